"""Navigation's entry points: judge a project's cases, revisit its screens, trace one case."""

import asyncio
from collections.abc import AsyncGenerator
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path

from screenproof.benchmark_app import BenchmarkApp, DesignScreen
from screenproof.browser import Browser, Origin, PageFault, Tab
from screenproof.errors import HarnessError, InputError
from screenproof.formats.results import Outcome
from testgen.navigation.attempt import ClickModel
from testgen.navigation.designs import read_designs
from testgen.navigation.explorer import Explorer
from testgen.navigation.formats import Failure, MappedScreen, NavigationReport, ScreenMap
from testgen.navigation.reporting import Album, case_result, report_of, results_of, screen_map_of
from testgen.navigation.survey import Survey
from testgen.navigation.trace import record_trace
from testgen.navigation.verdict import Verdict

__all__ = ["ClickModel", "Navigation", "NavigationOptions", "navigate", "trace_case", "unbuilt", "visit_screens"]


@dataclass(frozen=True)
class NavigationOptions:
    pins: Path | None = None
    click_model: ClickModel | None = None


@dataclass(frozen=True)
class Navigation:
    screen_map: ScreenMap
    report: NavigationReport


async def navigate(
    browser: Browser, site: Origin, app: BenchmarkApp, eval_dir: Path, options: NavigationOptions | None = None
) -> Navigation:
    """Find the project's screens and judge every case. Screenshots are written under `eval_dir`."""
    options = options or NavigationOptions()
    designs = await asyncio.to_thread(read_designs, app)
    async with browser.tab(site, app.viewport) as tab:
        survey = Survey(Explorer(tab), designs, site.base, options.click_model)
        await survey.carry_out(options.pins)
    album = Album(eval_dir)
    screen_map, report = screen_map_of(survey, album), report_of(app, results_of(survey, album))
    album.remove_others()
    report.vlm_click_model = options.click_model.name if options.click_model else None
    report.pinned_pages = list(survey.identifier.pinned)
    if report.errors:
        # A tap that we could not make may have been the way to a screen.
        screen_map.outcome, screen_map.reason = Outcome.ERROR, report.reason
    for result in (screen_map, report):
        result.versions["chromium"] = await browser.version()
        result.settings["viewport"] = [app.viewport.width, app.viewport.height]
    return Navigation(screen_map, report)


def unbuilt(app: BenchmarkApp, reason: str) -> Navigation:
    """Every case fails, and no screen is found, for a project that gave no bundle."""
    verdict = Verdict(Failure.NOT_BUILT, f"The project did not build: {reason}")
    report = report_of(app, [case_result(case, verdict) for case in app.cases])
    if app.cases:
        report.outcome, report.reason = Outcome.FAIL, reason
    screens = {name: MappedScreen(found=False) for name in app.screens}
    return Navigation(ScreenMap(outcome=Outcome.FAIL, reason=reason, screens=screens), report)


async def visit_screens(
    browser: Browser, site: Origin, app: BenchmarkApp, screen_map: ScreenMap
) -> AsyncGenerator[tuple[DesignScreen, Tab], None]:
    """Open each screen that was found, in a fresh state."""
    async with browser.tab(site, app.viewport) as tab:
        explorer = Explorer(tab)
        for name, screen in app.screens.items():
            recipe = screen_map.screens[name].recipe
            if recipe is None:
                continue
            try:
                arrived = await explorer.follow(recipe)
            except PageFault as fault:
                raise HarnessError(f"{name} opened before, but this time {fault}") from fault
            if not arrived:
                raise HarnessError(f"{name} opened before, but this time a tap on the way could not be made")
            yield screen, tab


async def trace_case(
    browser: Browser, site: Origin, app: BenchmarkApp, report: NavigationReport, case_id: str, archive: Path
) -> None:
    """Make a judged case's taps again, under a Playwright trace."""
    results = {result.test_id: result for result in reversed(report.details)}
    if case_id not in results:
        similar = get_close_matches(case_id, results, n=1)
        raise InputError(f"There is no case '{case_id}'." + (f" Did you mean '{similar[0]}'?" if similar else ""))
    await record_trace(browser.policy, site, app.viewport, results[case_id], archive)
