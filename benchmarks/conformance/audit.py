"""Checking the known answers by driving each project with plain Playwright, and none of the navigation code."""

from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from pathlib import Path
from urllib.parse import urlsplit

from playwright.async_api import Browser, Error, Locator, Page, Route, async_playwright

from benchmarks.conformance.content import Content
from benchmarks.conformance.measure import bundle_of
from benchmarks.conformance.reference import cases_of
from benchmarks.conformance.truth import Plan, plan_project
from benchmarks.conformance.vocabulary import word
from screenproof.build import Bundle
from screenproof.machine import browser_environment, browser_executable

# Every request is answered from the bundle: nothing listens here.
_ORIGIN = "http://localhost"
_PATIENCE_MS = 5000


async def audit(seeds: Iterable[int], work: Path) -> tuple[int, list[str]]:
    """How many cases were driven, and a line for each that did not do as its plan says."""
    checked, disputes = 0, []
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=browser_executable(), env={**browser_environment()})
        for plan in map(plan_project, seeds):
            bundle = await bundle_of(plan, work)
            for source, target in _pairs(plan):
                checked += 1
                passed = await _drive(browser, plan, bundle, source, target)
                if passed == bool(plan.expected(source, target)):
                    disputes.append(f"seed {plan.seed}, {source} to {target}: {'passed' if passed else 'failed'}")
        await browser.close()
    return checked, disputes


def _pairs(plan: Plan) -> list[tuple[str, str]]:
    return list(dict.fromkeys((c.from_page.page_name, c.to_page.page_name) for c in cases_of(plan.design).cases))


async def _drive(browser: Browser, plan: Plan, bundle: Bundle, source: str, target: str) -> bool:
    context = await browser.new_context(viewport={"width": 390, "height": 844})
    context.set_default_timeout(_PATIENCE_MS)
    await context.route("**/*", partial(_serve, bundle))
    page = await context.new_page()
    # Where the plan knows no way to the source, the way that the design intends is tried, to see it fail.
    start, *taps = plan.ways().get(source) or _intended_way(plan, source)
    passed = False
    with suppress(Error):
        path = "/" if start == plan.design.tabs[0] else Content(plan).path(start)
        await page.goto(_ORIGIN + ("/#" if plan.factors.router == "hash" else bundle.base.rstrip("/")) + path)
        if button := {"start_button": "start", "first_visit_dialog": "dismiss"}.get(plan.factors.obstacle):
            await page.get_by_text(word(button, plan.design.language)).click()
        for control in taps:
            await _control(page, plan, control).click()
        await _wait_for_screen(page, plan, source)
        if target != source:
            await _control(page, plan, target).click()
            await _wait_for_screen(page, plan, target)
        passed = True
    await context.close()
    return passed


def _intended_way(plan: Plan, name: str) -> tuple[str, ...]:
    parent = plan.design.controls[name].parent if name in plan.design.controls else plan.design.tabs[0]
    return (*(plan.ways().get(parent) or _intended_way(plan, parent)), name)


def _control(page: Page, plan: Plan, name: str) -> Locator:
    control = plan.design.screens[name].control
    if control is None:
        places = [slot.screen for slot in Content(plan).bar()]
        return page.locator(".dock > *").nth(places.index(name) if name in places else len(places))
    if control.kind == "icon":
        return page.locator("header .round").last
    return page.locator(".app").get_by_text(control.label, exact=True).last


async def _wait_for_screen(page: Page, plan: Plan, name: str) -> None:
    """A screen is known by its page's title, and by text of its own."""
    design = plan.design
    screen = design.screens[name]
    own = word("hold" if screen.role == "sparse" else "select_all", design.language)
    await page.locator(".title").get_by_text(design.screens[design.host(name)].title, exact=True).wait_for()
    await page.get_by_text(screen.sections[0].heading if screen.sections else own, exact=True).wait_for()


async def _serve(bundle: Bundle, route: Route) -> None:
    file = bundle.folder / urlsplit(route.request.url).path.removeprefix(bundle.base).lstrip("/")
    await route.fulfill(path=file if file.is_file() else bundle.folder / "index.html")
