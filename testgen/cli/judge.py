"""`testgen eval`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from screenproof.cli_options import DryRun, Force, MaxCost, Offline, Resume, TrustProjects
from screenproof.errors import HarnessError
from screenproof.terminal import plain, say, warn
from testgen.cli.navigate import Cases, InputDir

if TYPE_CHECKING:
    from testgen.judging.formats import JudgeScores


def judge(
    nav_reports: Annotated[
        list[Path], typer.Option("--nav-report", "--report", help="A test_report.json. Repeat it to rank several runs.")
    ],
    input_dir: InputDir,
    cases: Cases = None,
    visual_report: Annotated[Path | None, typer.Option(help="[default: beside the navigation report]")] = None,
    model: Annotated[
        str | None, typer.Option("--visual-judge-model", "--vlm-model", metavar="MODEL", help="[default: local]")
    ] = None,
    judge_tag: Annotated[str | None, typer.Option(help="File the scores under this name.")] = None,
    workers: Annotated[int | None, typer.Option(min=1, max=256, help="Model calls at once.")] = None,
    resume: Resume = False,
    force: Force = False,
    offline: Offline = False,
    trust_projects: TrustProjects = False,
    dry_run: DryRun = False,
    max_cost: MaxCost = None,
) -> None:
    """Judge the screens that `run` found against the designs."""
    from screenproof.build import BuildOptions
    from screenproof.formats.results import Outcome
    from screenproof.interrupts import run_async
    from screenproof.llm.budget import Budget
    from screenproof.llm.notices import print_spending
    from testgen.cases import load_app
    from testgen.cli.settings import announced_config
    from testgen.standalone import judge_runs, original_report
    from testgen.workbench import choose_judge

    config = announced_config(original_report(report).resolve().parent.parent for report in nav_reports)
    config.testgen.eval_workers = workers or config.testgen.eval_workers
    budget = Budget(max_cost, dry_run)
    chosen = choose_judge(model, config, budget, judge_tag)
    options = BuildOptions(trust_projects=trust_projects, offline=offline)
    results = run_async(judge_runs(load_app(input_dir, cases), nav_reports, chosen, options, visual_report, force))
    for name, scores in results.items():
        say(plain(f"{name}: {_figures(scores)} (judge: {chosen.tag})"))
    for remark in dict.fromkeys(
        text for scores in results.values() for text in (scores.note, *scores.warnings) if text
    ):
        warn(plain(remark), "note")
    print_spending(budget, [chosen.client] if chosen.client else [])
    erred = any(scores.outcome == Outcome.ERROR for scores in results.values())
    raise typer.Exit(HarnessError.exit_status if erred else 0)


def _figures(scores: "JudgeScores") -> str:
    named = {"Borda": scores.borda, "likeness": scores.likeness, "point-wise": scores.pointwise}
    figures = [f"{name} {value:.3f}" for name, value in named.items() if value is not None]
    return ", ".join(figures) or f"{scores.outcome}: {scores.reason}"
