"""A Playwright trace of one case."""

from pathlib import Path

from screenproof.browser import Tab
from screenproof.errors import InputError
from testgen.navigation.explorer import Explorer, then
from testgen.navigation.formats import CaseResult, Failure, Recipe


async def record_trace(tab: Tab, result: CaseResult, archive: Path) -> None:
    """One step for the page load and one for each tap, each with a snapshot of the screen that it led to."""
    recipe = result.recipe or Recipe(url=tab.gateway.site.base)
    await tab.start_page()
    tracing, explorer = tab.page.context.tracing, Explorer(tab)
    await tracing.start(title=result.test_id, screenshots=True, snapshots=True)
    so_far = Recipe(url=recipe.url, memory_route=recipe.memory_route)
    steps = [(f"Open {recipe.memory_route or recipe.url}", so_far)]
    for step in recipe.taps:
        so_far = then(so_far, step.selector, step.label)
        steps.append((f"Tap {step.label or step.selector}", so_far))
    for title, until_here in steps:
        await tracing.group(title)
        if (await explorer.visit(until_here)).failure in (Failure.TIMEOUT, Failure.CRASHED):
            raise InputError(f"{result.test_id} cannot be traced, as it takes the page down: {result.error}")
        await tab.page.screenshot()
        await tracing.group_end()
    await tracing.stop(path=archive)
