"""`evaluator run`."""

from pathlib import Path
from typing import Annotated

import typer

from evaluator.cli.evaluate import Judge, Only, Skip, check_axes
from screenproof.cli_options import ClickModel, MaxCost, NoClickModel, Offline
from screenproof.terminal import plain, say, warn

_TRUST = "Run harnesses and builds without a sandbox. They can then read the test cases, and all else that you can."


def run(
    file: Annotated[Path, typer.Option("--config", "-c", help="The experiment's config, such as exp_config.yaml.")],
    resume: Annotated[bool, typer.Option("--resume", help="Go on with this config's latest experiment.")] = False,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Print the plan. Call nothing and write nothing.")] = False,
    max_cost: MaxCost = None,
    only: Only = None,
    skip: Skip = None,
    force: Annotated[bool, typer.Option("--force", help="Evaluate again. No run is generated again.")] = False,
    judge: Judge = None,
    click_model: ClickModel = None,
    no_click_model: NoClickModel = False,
    offline: Offline = False,
    trust_projects: Annotated[bool, typer.Option("--trust-projects", help=_TRUST)] = False,
    no_plot: Annotated[bool, typer.Option("--no-plot", help="Leave the figures out of the report.")] = False,
    x_axis: Annotated[str | None, typer.Option(hidden=True)] = None,  # MobileForge's, as in `eval`.
) -> None:
    """Generate apps × models × harnesses × repeats, evaluate them, and write the report."""
    check_axes("--only", only)
    check_axes("--skip", skip)

    from evaluator import report
    from evaluator.cli import run_output
    from evaluator.experiments.forecast import forecast
    from evaluator.experiments.plan import make_plan
    from evaluator.experiments.runner import evaluation_options, run_experiment
    from evaluator.matrix import find_experiment
    from evaluator.pipeline.batch import BatchOptions
    from evaluator.runs import discover_runs
    from screenproof.interrupts import run_async
    from testgen.cli.settings import announced_config, click_model_name
    from testgen.workbench import Settings

    plan, config = make_plan(file), announced_config()
    if unused := list(plan.config.unused_keys()):
        warn(plain(f"{file}: these keys are not used: {', '.join(unused)}"), "note")
    settings = Settings(config, offline, trust_projects, click_model_name(click_model, no_click_model, config))
    given = BatchOptions(only=only or (), skip=skip or (), force=force, judge=judge, max_cost=max_cost)
    options, latest = evaluation_options(plan, given), find_experiment(file, plan.config)
    if resume != bool(latest):
        instead = f"Add --resume to go on with {latest} instead." if latest else "There is none to resume."
        warn(plain(f"this starts a new experiment. {instead}"), "note")
    resumed = latest if resume else None
    if dry_run:
        run_output.print_plan(plan, options, config, run_async(forecast(plan, options, settings, resumed)))
        return

    work = run_experiment(plan, options, settings, resumed, run_output.listener())
    result = run_async(work, way_on="run the command with --resume")
    folder = result.experiment.folder
    run_output.print_ending(result)
    if result.evaluation:
        runs = discover_runs(folder)
        report.print_leaderboard(runs)
        say(plain(f"\nReport: {report.write_report(folder, runs, figures=not no_plot)}"))
    else:
        say(plain(f"Runs: {folder / 'runs'}"))
    raise typer.Exit(result.exit_status)
