"""`testgen run` and `testgen eval`: one project's navigation, and the judging of it, without the evaluator."""

import contextlib
import os
from collections.abc import Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path

from screenproof.benchmark_app import BenchmarkApp
from screenproof.build import BuildOptions
from screenproof.errors import InputError
from screenproof.files import file_stem
from screenproof.formats.base import load, save
from screenproof.result_store import exclusive
from testgen.judging.formats import VISUAL_REPORT_FILE, JudgeScores
from testgen.judging.run import Judge
from testgen.navigation.formats import TEST_REPORT_FILE, NavigationReport
from testgen.stages import Stages
from testgen.workbench import Workbench

_ORIGINAL = "original_report"


@dataclass(frozen=True)
class Navigated:
    report: NavigationReport
    report_file: Path
    trace_file: Path | None = None


async def navigate_run(
    run_dir: Path,
    app: BenchmarkApp,
    bench: Workbench,
    *,
    report_file: Path | None = None,
    force: bool = False,
    trace: str | None = None,
) -> Navigated:
    """The evidence and the report go under `<run>/eval/`, and a copy to `report_file`. `trace` is a case's id."""
    if not run_dir.is_dir():
        raise InputError(f"{run_dir}: no such folder")
    stages = Stages(run_dir, run_dir / "eval", bench)
    original = stages.eval_dir / TEST_REPORT_FILE
    async with bench, exclusive(stages.eval_dir):
        report = ((None if force else stages.recall(app)) or await stages.explore(app)).report
        save(original, report)
        if report_file and report_file.resolve() != original.resolve():
            save(report_file, _as_seen_from(report_file.resolve().parent, original.resolve(), report))
        archive = await _trace(stages, app, report, trace) if trace else None
    return Navigated(report, report_file or original, archive)


def check_case(app: BenchmarkApp, case_id: str) -> None:
    ids = [case.test_id for case in app.cases]
    if case_id not in ids:
        left_out = [f" It is left out: {case.reason}." for case in app.excluded if case.test_id == case_id]
        hints = left_out or [f" Did you mean '{close}'?" for close in get_close_matches(case_id, ids, n=1)]
        raise InputError(f"{app.id} has no case '{case_id}'.{''.join(hints[:1])}")


async def judge_runs(
    app: BenchmarkApp,
    nav_reports: Sequence[Path],
    judge: Judge,
    options: BuildOptions,
    visual_report: Path | None = None,
    force: bool = False,
) -> dict[str, JudgeScores]:
    from testgen.judging.standalone import judge_reports

    if len(nav_reports) == 1:
        visual_report = visual_report or nav_reports[0].with_name(VISUAL_REPORT_FILE)
    originals = list(map(original_report, nav_reports))
    async with contextlib.AsyncExitStack() as turns:
        for folder in sorted({report.resolve().parent for report in originals}):
            if folder.name == "eval":
                await turns.enter_async_context(exclusive(folder))
        if judge.client:
            await turns.enter_async_context(judge.client)
        return await judge_reports(
            app, originals, judge, visual_report=visual_report, force=force, build_options=options
        )


def original_report(report_file: Path) -> Path:
    """The report that lies beside its evidence, for a copy that `--report` put elsewhere."""
    original = load(report_file, NavigationReport).settings.get(_ORIGINAL)
    return report_file.resolve().parent / original if isinstance(original, str) else report_file


def _as_seen_from(folder: Path, original: Path, report: NavigationReport) -> NavigationReport:
    def relative(name: str | None) -> str | None:
        return name and Path(os.path.relpath(original.parent / name, folder)).as_posix()

    copy = report.model_copy(deep=True)
    copy.settings[_ORIGINAL] = relative(original.name)
    for case in copy.details:
        case.screenshot_before, case.screenshot_after = map(relative, (case.screenshot_before, case.screenshot_after))
    return copy


async def _trace(stages: Stages, app: BenchmarkApp, report: NavigationReport, case_id: str) -> Path:
    from testgen.navigation.run import trace_case

    site = await stages.site()
    if site is None:
        raise InputError(f"{stages.run_dir}: gave no bundle, so there is nothing to trace: {report.reason}")
    archive = stages.eval_dir / "traces" / f"{file_stem(case_id)}.zip"
    await trace_case(stages.bench.browser, site, app, report, case_id, archive)
    return archive
