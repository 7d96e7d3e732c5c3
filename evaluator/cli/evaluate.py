"""`evaluator eval`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from screenproof.cli_options import (
    ClickModel,
    DryRun,
    Force,
    MaxCost,
    NoClickModel,
    Offline,
    RayAddress,
    Resume,
    TrustProjects,
)
from screenproof.errors import InputError
from screenproof.terminal import plain, say, warn

if TYPE_CHECKING:
    from evaluator.runs import Run

_AXES = "build, navigation_test, navigation_visual, layout, project_quality, efficiency, trajectory, accessibility"
Only = Annotated[list[str] | None, typer.Option(metavar="A,B", help=f"These axes, and what they need. Of: {_AXES}.")]
Skip = Annotated[list[str] | None, typer.Option(metavar="A,B", help="All axes but these.")]
Judge = Annotated[
    str | None, typer.Option("--visual-judge-model", metavar="MODEL", help="The visual judge. [default: local]")
]


def evaluate(
    folder: Annotated[Path | None, typer.Option("--dir", "-d", help="A run, or with --batch a folder of runs.")] = None,
    experiment: Annotated[
        Path | None, typer.Option("--config", "-c", help="In place of --dir: this config's latest experiment.")
    ] = None,
    input_dir: Annotated[
        Path | None, typer.Option("--input", "-i", help="Ground truth: one app's folder, or a folder of apps.")
    ] = None,
    batch: Annotated[bool, typer.Option("--batch", help="Evaluate every run in --dir, and write the report.")] = False,
    only: Only = None,
    skip: Skip = None,
    force: Force = False,
    resume: Resume = False,
    offline: Offline = False,
    trust_projects: TrustProjects = False,
    workers: Annotated[int | None, typer.Option(min=1, max=64, help="Runs at once. [default: cores + 1]")] = None,
    ray: RayAddress = None,
    judge: Judge = None,
    click_model: ClickModel = None,
    no_click_model: NoClickModel = False,
    dry_run: DryRun = False,
    max_cost: MaxCost = None,
    fail_under: Annotated[
        list[str] | None, typer.Option(metavar="SCORE=VALUE", help="Exit with 4 below this, as in navigation=0.9.")
    ] = None,
    junit: Annotated[Path | None, typer.Option(metavar="FILE", help="Also write the verdicts as JUnit XML.")] = None,
    # MobileForge's flags for its token charts, which are part of the report here.
    no_plot: Annotated[bool, typer.Option("--no-plot", hidden=True)] = False,
    x_axis: Annotated[str | None, typer.Option(hidden=True)] = None,
) -> None:
    """Score one run or a batch, and print the leaderboard."""
    if (folder is None) == (experiment is None):
        raise typer.BadParameter("give exactly one of --dir and --config")
    check_axes("--only", only)
    check_axes("--skip", skip)

    from evaluator import report
    from evaluator.cli.progress import print_problems, progress_of
    from evaluator.experiments.result_file import record_scores
    from evaluator.pipeline import batch as pipeline
    from evaluator.runs import discover_runs, packed_runs, single_run
    from screenproof.cache_limit import prune_now_and_then
    from screenproof.interrupts import run_async
    from screenproof.llm.notices import print_spending
    from testgen.cli.settings import announced_config, click_model_name
    from testgen.workbench import Settings

    if folder is None:
        assert experiment
        folder, runs, usually_skipped = _selection(experiment)
        batch, skip = True, skip or usually_skipped
    else:
        for archive in packed_runs(folder) if batch else ():
            warn(plain(f"{archive} is not evaluated. Unpack it, or file it with `evaluator ingest`."))
        runs = discover_runs(folder) if batch else [single_run(folder)]
    config = announced_config(run.folder for run in runs)
    settings = Settings(config, offline, trust_projects, click_model_name(click_model, no_click_model, config))
    options = pipeline.BatchOptions(input_dir, only or (), skip or (), force, workers, judge, max_cost, dry_run, ray)
    thresholds = report.parse_thresholds(fail_under or ())
    for threshold in thresholds:
        if threshold.axis not in options.axes:
            raise typer.BadParameter(f"{threshold.name} needs the axis {threshold.axis}", param_hint="--fail-under")

    with progress_of(len(runs)) as on_run:
        result = run_async(pipeline.evaluate(runs, options, settings, on_run))
    prune_now_and_then()
    print_problems(result)
    if not dry_run:
        report.print_leaderboard(runs)
    print_spending(result.budget, result.clients)
    if dry_run:
        raise typer.Exit(result.exit_status)
    record_scores(runs)
    if junit:
        report.write_junit(junit, runs, thresholds)
    if batch and runs[0].folder != folder.resolve():
        say(plain(f"\nReport: {report.write_report(folder, discover_runs(folder) if experiment else runs)}"))
    else:
        say(plain(f"\nResults: {runs[0].eval_dir}"))
    misses = report.check_thresholds(runs, thresholds)
    for miss in misses:
        warn(plain(miss), "fail-under")
    raise typer.Exit(result.exit_status or (report.BELOW_THRESHOLD if misses else 0))


def check_axes(flag: str, names: list[str] | None) -> None:
    from evaluator.axes.registry import axis_names

    try:
        if names is not None and not axis_names(names):
            raise InputError("It names no axis.")
    except InputError as error:
        raise typer.BadParameter(str(error), param_hint=flag) from None


def _selection(config_file: Path) -> "tuple[Path, list[Run], list[str]]":
    """The latest experiment of a config, the runs that it selects, and the axes that it skips."""
    from evaluator.matrix import latest_experiment
    from evaluator.runs import discover_runs
    from screenproof.formats.base import load
    from screenproof.formats.experiment import ExperimentConfig
    from screenproof.formats.models import model_tag

    config = load(config_file, ExperimentConfig)
    folder, selection = latest_experiment(config_file, config), config.evaluation.selection
    tags = set(map(model_tag, selection.models))
    runs = [run for run in discover_runs(folder) if not tags or run.model in tags]
    if not runs:
        raise InputError(f"{config_file}: evaluation.selection.models matches no run in {folder}")
    return folder, runs, selection.skip_modules
