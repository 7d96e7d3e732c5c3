"""`testgen eval`: judging from navigation reports, outside the evaluator."""

import os
import re
from collections.abc import Sequence
from pathlib import Path

from screenproof.benchmark_app import BenchmarkApp
from screenproof.browser import Browser, NetworkPolicy, PageFault, Site
from screenproof.build import BuildOptions, build_project
from screenproof.cache import recall, remember
from screenproof.errors import HarnessError, InputError
from screenproof.files import digest
from screenproof.formats.base import load
from screenproof.formats.results import Outcome
from screenproof.layout.formats import LAYOUT_FILE, LayoutResult, PageScore
from screenproof.provenance import code_fingerprint
from screenproof.result_store import read_result
from testgen.judging.entrants import Entrant, found_shots
from testgen.judging.formats import VISUAL_REPORT_FILE, JudgeScores
from testgen.judging.run import Judge, judge_app
from testgen.navigation.formats import SCREEN_MAP_FILE, NavigationReport, ScreenMap

_CACHE_KIND = "judged-layouts"
_CODE = ("screenproof", "testgen")


async def judge_reports(
    app: BenchmarkApp,
    nav_reports: Sequence[Path],
    judge: Judge,
    *,
    visual_report: Path | None = None,
    force: bool = False,
    build_options: BuildOptions | None = None,
) -> dict[str, JudgeScores]:
    """Rank the runs that these reports came from, or mark a lone one. Each visual report goes beside its own."""
    folders = list(dict.fromkeys(report.resolve().parent for report in nav_reports))
    if visual_report and len(folders) > 1:
        raise InputError("--visual-report names one file, but each of several runs gets its own: leave it out")
    screen_maps = {report.resolve().parent: _screen_map(report, app) for report in nav_reports}
    entrants = []
    for folder, name in zip(folders, _run_names(folders), strict=True):
        layout = await _layout(folder, app, screen_maps[folder], build_options or BuildOptions(), force)
        repeat = re.search(r"__run(\d+)$", name)
        entrants.append(
            Entrant(
                name=name,
                system=name[: repeat.start()] if repeat else name,
                report=visual_report or folder / VISUAL_REPORT_FILE,
                shots=found_shots(folder, screen_maps[folder], layout),
                repeat=int(repeat[1]) if repeat else 1,
            )
        )
    return await judge_app(app, entrants, judge, force=force)


def _run_names(folders: Sequence[Path]) -> list[str]:
    """Each run's folder name, with as much of its path as tells it from the others."""
    runs = [folder.parent if folder.name == "eval" else folder for folder in folders]
    shared = os.path.commonpath([run.parent for run in runs])
    return [run.relative_to(shared).as_posix() for run in runs]


def _screen_map(report: Path, app: BenchmarkApp) -> ScreenMap:
    load(report, NavigationReport)
    path = report.with_name(SCREEN_MAP_FILE)
    if not path.exists():
        raise InputError(f"{report}: has no {SCREEN_MAP_FILE} beside it. Make both with `python -m testgen run`.")
    screen_map = load(path, ScreenMap)
    if screen_map.outcome is Outcome.ERROR:
        raise HarnessError(f"{report}: navigation ended in an error ({screen_map.reason}). Run it again first.")
    if screen_map.screens.keys() != app.screens.keys():
        raise InputError(f"{path}: was made for other design screens than those in {app.folder}")
    return screen_map


async def _layout(
    folder: Path, app: BenchmarkApp, screen_map: ScreenMap, options: BuildOptions, force: bool
) -> LayoutResult:
    """The evaluator's result if it is current. Else the project is opened: only its pages show a pasted reference."""
    if not any(screen.found for screen in screen_map.screens.values()):
        return LayoutResult()
    stored = read_result(folder / LAYOUT_FILE, LayoutResult)
    if stored and stored.outcome is not Outcome.ERROR and stored.evaluated_at >= screen_map.evaluated_at:
        return stored
    key = digest(
        folder, screen_map.evaluated_at, screen_map.fingerprint, app.fingerprint, *map(code_fingerprint, _CODE)
    )
    layout = None if force else recall(_CACHE_KIND, key, LayoutResult)
    if layout is None:
        layout = await _measure_layout(folder, app, screen_map, options)
        remember(_CACHE_KIND, key, layout)
    return layout


async def _measure_layout(
    folder: Path, app: BenchmarkApp, screen_map: ScreenMap, options: BuildOptions
) -> LayoutResult:
    from screenproof.layout.compare import score_screen
    from testgen.navigation.run import visit_screens

    bundle = (await build_project(folder.parent, options)).bundle if folder.name == "eval" else None
    if bundle is None:
        raise InputError(f"{folder}: has no current {LAYOUT_FILE}, and is not the eval folder of a project that builds")
    screens = {}
    async with Browser(NetworkPolicy(offline=options.offline)) as browser:
        async for screen, tab in visit_screens(browser, Site(bundle.folder, bundle.base), app, screen_map):
            try:
                screens[screen.name] = await score_screen(tab, screen.image)
            except PageFault as fault:
                screens[screen.name] = PageScore(outcome=Outcome.FAIL, reason=str(fault), reward=0)
    return LayoutResult(screens=screens)
