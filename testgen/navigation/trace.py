"""A Playwright trace of one case."""

from pathlib import Path

from screenproof.benchmark_app import Viewport
from screenproof.browser import BLANK_PATH, Browser, NetworkPolicy, Origin
from screenproof.errors import InputError
from testgen.navigation.explorer import Explorer, then
from testgen.navigation.formats import CaseResult, Failure, Recipe


async def record_trace(policy: NetworkPolicy, site: Origin, viewport: Viewport, case: CaseResult, file: Path) -> None:
    """One step for the page load and one for each tap. Playwright looks on, through a port on loopback."""
    from playwright.async_api import async_playwright

    async with (
        Browser(policy, "--remote-debugging-port=0") as browser,
        browser.tab(site, viewport) as tab,
        async_playwright() as playwright,
    ):
        await tab.open(BLANK_PATH)
        port = ((await browser.running()).profile / "DevToolsActivePort").read_text().split()[0]
        context = (await playwright.chromium.connect_over_cdp(f"http://127.0.0.1:{port}")).contexts[0]
        await context.tracing.start(title=case.test_id, screenshots=True, snapshots=True)
        explorer = Explorer(tab)
        for title, until_here in _steps(case.recipe or Recipe(url=site.base)):
            await context.tracing.group(title)
            if (await explorer.visit(until_here)).failure in (Failure.TIMEOUT, Failure.CRASHED):
                raise InputError(f"{case.test_id} cannot be traced, as it takes the page down: {case.error}")
            await context.pages[0].screenshot()
            await context.tracing.group_end()
        await context.tracing.stop(path=file)


def _steps(recipe: Recipe) -> list[tuple[str, Recipe]]:
    so_far = Recipe(url=recipe.url, memory_route=recipe.memory_route)
    steps = [(f"Open {recipe.memory_route or recipe.url}", so_far)]
    for step in recipe.taps:
        so_far = then(so_far, step.selector, step.label)
        steps.append((f"Tap {step.label or step.selector}", so_far))
    return steps
