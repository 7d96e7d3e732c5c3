"""The two stages that axes draw on: a run's bundle, and its screens as found and tapped. Each happens at most once."""

import asyncio
import contextlib
import logging
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from screenproof.benchmark_app import BenchmarkApp, Viewport
from screenproof.browser import Site
from screenproof.build import Build, build_project, project_fingerprint, toolchain_fingerprint
from screenproof.files import digest, read_bytes
from screenproof.formats.base import save
from screenproof.formats.results import Outcome
from screenproof.llm.budget import NotSent
from screenproof.llm.calls import total_spending
from screenproof.provenance import browser_version, code_fingerprint, library_versions
from screenproof.result_store import is_current, read_result
from screenproof.retry import retry_once
from testgen.click_model import VisionClickModel
from testgen.navigation.formats import PINS_FILE, SCREEN_MAP_FILE, NavigationReport, ScreenMap
from testgen.workbench import Workbench

TAPS_FILE = "evidence/taps.json"
"""What was seen of each case. It is kept even when no navigation report was asked for."""

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Explored:
    screen_map: ScreenMap
    report: NavigationReport

    @property
    def erred(self) -> bool:
        return Outcome.ERROR in (self.screen_map.outcome, self.report.outcome)

    def screenshots(self) -> Iterator[str]:
        yield from (screen.screenshot for screen in self.screen_map.screens.values() if screen.screenshot)
        yield from case_screenshots(self.report)


def case_screenshots(report: NavigationReport) -> Iterator[str]:
    return (name for case in report.details for name in (case.screenshot_before, case.screenshot_after) if name)


class Stages:
    """Whoever uses one holds `result_store.exclusive` on its `eval_dir`."""

    def __init__(self, run_dir: Path, eval_dir: Path, bench: Workbench) -> None:
        self.run_dir, self.eval_dir, self.bench = run_dir, eval_dir, bench
        self._building: asyncio.Future[Build] | None = None

    @cached_property
    def sources(self) -> str:
        return project_fingerprint(self.run_dir)

    @cached_property
    def bundle_fingerprint(self) -> str:
        options = self.bench.settings.build
        return digest(self.sources, toolchain_fingerprint(options), code_fingerprint("screenproof"))

    async def build(self) -> Build:
        """Its failure too is the same for all who ask."""
        if self._building is None:
            _log.debug("%s: building", self.run_dir.name)
            options, compilers = self.bench.settings.build, self.bench.compilers
            self._building = asyncio.ensure_future(retry_once(lambda: build_project(self.run_dir, options, compilers)))
        return await self._building

    async def site(self) -> Site | None:
        bundle = (await self.build()).bundle
        return Site(bundle.folder, bundle.base) if bundle else None

    def recall(self, app: BenchmarkApp) -> Explored | None:
        """The stored evidence, if it is current."""
        screen_map = read_result(self.eval_dir / SCREEN_MAP_FILE, ScreenMap)
        report = read_result(self.eval_dir / TAPS_FILE, NavigationReport)
        if not (screen_map and report):
            return None
        stored, fingerprint = Explored(screen_map, report), self._fingerprint(app)
        current = is_current(screen_map, fingerprint, self.eval_dir, stored.screenshots())
        return stored if current and is_current(report, fingerprint, self.eval_dir) else None

    async def explore(self, app: BenchmarkApp) -> Explored:
        """Find the screens, make the taps, and store the evidence."""
        from screenproof.layout.ocr import design_text

        fingerprint = self._fingerprint(app)
        designs_read = self.bench.read_designs(app, design_text)
        if await self.site():
            await designs_read
        _log.debug("%s: navigating", self.run_dir.name)
        explored = await retry_once(lambda: self._navigate(app), lambda it: it.erred and not self.bench.budget.stopped)
        rehearsal = self.bench.budget.dry_run and self.bench.click_client
        for name, result in ((TAPS_FILE, explored.report), (SCREEN_MAP_FILE, explored.screen_map)):
            result.fingerprint = None if rehearsal or explored.erred else fingerprint
            save(self.eval_dir / name, result)
        return explored

    async def _navigate(self, app: BenchmarkApp) -> Explored:
        from testgen.navigation.run import NavigationOptions, navigate, unbuilt

        site, client, dry_run = await self.site(), self.bench.click_client, self.bench.budget.dry_run
        if site is None:
            found = unbuilt(app, (await self.build()).result.reason or "there is no bundle")
        else:
            click_model = (_Rehearsal if dry_run else VisionClickModel)(client) if client else None
            options = NavigationOptions(self._pins, click_model)
            found = await navigate(self.bench.browser, site, app, self.eval_dir, options)
            found.report.click_model_spending = total_spending(click_model.calls) if click_model else None
        found.report.vlm_click_model = client.name if client and not dry_run else None
        return Explored(found.screen_map, found.report)

    @property
    def _pins(self) -> Path | None:
        return self.run_dir / PINS_FILE if (self.run_dir / PINS_FILE).exists() else None

    def _fingerprint(self, app: BenchmarkApp) -> str:
        client = self.bench.click_client
        return digest(
            self.bundle_fingerprint,
            app.fingerprint,
            read_bytes(self._pins) if self._pins else None,
            (client.name, client.settings) if client else None,
            self.bench.settings.network.cdns,
            (browser_version(), library_versions(), code_fingerprint("testgen")),
        )


class _Rehearsal(VisionClickModel):
    """In a dry run each call is counted, and navigation goes on as it would with no model."""

    async def locate(self, screenshot: bytes, viewport: Viewport, description: str) -> tuple[float, float] | None:
        with contextlib.suppress(NotSent):
            await super().locate(screenshot, viewport, description)
        return None
