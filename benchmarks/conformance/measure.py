"""Running navigation on seeded projects, and setting each verdict beside the right one."""

import asyncio
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import asdict, dataclass
from functools import partial
from itertools import groupby
from pathlib import Path

from benchmarks.conformance.factors import PROJECTS_PER_APP
from benchmarks.conformance.project import write_project
from benchmarks.conformance.reference import write_app
from benchmarks.conformance.truth import Failures, Plan, plan_project
from screenproof.browser import Browser, Site
from screenproof.build import Bundle, build_project
from screenproof.errors import HarnessError
from screenproof.formats.base import save
from screenproof.formats.results import Outcome
from testgen.cases import load_app
from testgen.navigation.formats import SCREEN_MAP_FILE, TEST_REPORT_FILE, CaseResult
from testgen.navigation.run import navigate


@dataclass(frozen=True)
class Trial:
    """One case of one project."""

    seed: int
    factors: dict[str, str]
    expected: Failures
    results: tuple[CaseResult, ...]
    """One for each repeat. The first is the one that is scored."""
    evidence: Path
    reference: Path

    @property
    def result(self) -> CaseResult:
        return self.results[0]

    @property
    def is_error(self) -> bool:
        return self.result.outcome == Outcome.ERROR

    @property
    def is_wrong(self) -> bool:
        return not self.is_error and self.result.passed == bool(self.expected)

    @property
    def is_misnamed(self) -> bool:
        return bool(self.expected) and self.result.outcome == Outcome.FAIL and self.result.failure not in self.expected

    @property
    def is_unstable(self) -> bool:
        return len({(result.outcome, result.failure) for result in self.results}) > 1


def measure(seeds: Sequence[int], work: Path, workers: int = 1, repeats: int = 1) -> Iterator[list[Trial]]:
    """The trials of each app in turn. One process takes all of an app's projects, so that it is read only once."""
    groups = [list(group) for _, group in groupby(seeds, lambda seed: seed // PROJECTS_PER_APP)]
    run = partial(_measure_app, work=work, repeats=repeats)
    if workers == 1:
        yield from map(run, groups)
        return
    with ProcessPoolExecutor(workers) as pool:
        yield from pool.map(run, groups)


async def bundle_of(plan: Plan, work: Path) -> Bundle:
    folder = write_project(plan, work)
    build = await build_project(folder)
    if build.bundle is None:
        raise HarnessError(f"{folder} did not build: {build.result.reason} {build.result.vite_errors}")
    return build.bundle


def _measure_app(seeds: list[int], work: Path, repeats: int) -> list[Trial]:
    async def run() -> list[Trial]:
        async with Browser() as browser:
            return [trial for seed in seeds for trial in await _trials(browser, plan_project(seed), work, repeats)]

    return asyncio.run(run())


async def _trials(browser: Browser, plan: Plan, work: Path, repeats: int) -> list[Trial]:
    folder = await write_app(plan.design, work)
    app, bundle = load_app(folder), await bundle_of(plan, work)
    evidence = work / "results" / f"seed-{plan.seed}"
    runs = []
    for repeat in range(1, repeats + 1):
        found = await navigate(browser, Site(bundle.folder, bundle.base), app, evidence / str(repeat))
        save(evidence / str(repeat) / SCREEN_MAP_FILE, found.screen_map)
        save(evidence / str(repeat) / TEST_REPORT_FILE, found.report)
        if found.report.excluded_cases:
            raise HarnessError(f"{folder}: cases were left out: {found.report.excluded_cases}")
        runs.append(found.report.details)
    return [
        Trial(
            seed=plan.seed,
            factors=_factors(plan, results[0]),
            expected=plan.expected(case.from_page.page_name, case.to_page.page_name),
            results=tuple(results),
            evidence=evidence / "1",
            reference=folder / case.to_page.reference_screenshot,
        )
        for case, *results in zip(app.cases, *runs, strict=True)
    ]


def _factors(plan: Plan, result: CaseResult) -> dict[str, str]:
    design = plan.design
    return asdict(plan.factors) | {
        "language": f"{design.language} app, {design.trigger_language} triggers",
        "theme": "dark" if design.dark else "light",
        "design_tabs": "labelled" if design.labelled_tabs else "icon_only",
        "case": result.type,
        "target": design.screens[result.to_page].role,
    }
