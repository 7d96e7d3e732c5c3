"""`testgen run`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from screenproof.cli_options import ClickModel, DryRun, Force, MaxCost, NoClickModel, Offline, TrustProjects
from screenproof.errors import HarnessError
from screenproof.terminal import plain, say

if TYPE_CHECKING:
    from testgen.navigation.formats import NavigationReport

InputDir = Annotated[Path, typer.Option("--input-dir", help="The app's folder of screenshots and metadata.")]
Cases = Annotated[Path | None, typer.Option("--cases", help="Taken as named. [default: the app's own, reviewed first]")]


def navigate(
    run_dir: Annotated[Path, typer.Option("--run-dir", help="The generated project.")],
    input_dir: InputDir,
    cases: Cases = None,
    report: Annotated[Path | None, typer.Option(help="[default: <run>/eval/test_report.json]")] = None,
    case: Annotated[str | None, typer.Option(metavar="ID", help="Show this case alone.")] = None,
    trace: Annotated[bool, typer.Option("--trace", help="Save a Playwright trace of --case.")] = False,
    click_model: ClickModel = None,
    no_click_model: NoClickModel = False,
    force: Force = False,
    offline: Offline = False,
    trust_projects: TrustProjects = False,
    dry_run: DryRun = False,
    max_cost: MaxCost = None,
) -> None:
    """Build one project, find its screens, and make every case's tap."""
    if trace and not case:
        raise typer.BadParameter("--trace needs --case")

    from screenproof.interrupts import run_async
    from screenproof.llm.budget import Budget
    from screenproof.llm.notices import print_spending
    from testgen.cases import load_app
    from testgen.cli.settings import announced_config, click_model_name
    from testgen.standalone import check_case, navigate_run
    from testgen.workbench import Settings, Workbench

    config = announced_config([run_dir])
    app = load_app(input_dir, cases)
    if case:
        check_case(app, case)
    settings = Settings(config, offline, trust_projects, click_model_name(click_model, no_click_model, config))
    bench = Workbench(settings, Budget(max_cost, dry_run))
    done = run_async(navigate_run(run_dir, app, bench, report_file=report, force=force, trace=case if trace else None))
    _print_verdicts(done.report, case)
    print_spending(bench.budget, [bench.click_client] if bench.click_client else [])
    say(plain(f"Report: {done.report_file}"))
    if done.trace_file:
        say(plain(f"Trace: {done.trace_file}  (open it with `python -m playwright show-trace`)"))
    raise typer.Exit(HarnessError.exit_status if done.report.errors else 0)


def _print_verdicts(report: "NavigationReport", only: str | None) -> None:
    for case in report.details:
        if only in (None, case.test_id):
            say(plain(f"{case.outcome.upper():5} {case.test_id}" + (f": {case.error}" if case.error else "")))
    if only:
        return
    for excluded in report.excluded_cases:
        say(plain(f"Left out: {excluded.test_id}: {excluded.reason}"))
    rates = (report.pass_rate, report.strict_pass_rate)
    rate, strict = ("n/a" if value is None else f"{value:.1%}" for value in rates)
    say(f"{report.passed} passed, {report.failed} failed, {report.errors} errors. Pass rate {rate} (strict {strict}).")
