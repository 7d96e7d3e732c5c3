"""Following recipes in a browser tab, each from a fresh state and each only once."""

from dataclasses import dataclass, replace
from typing import Any

from screenproof.browser import PageFault, Tab
from testgen.navigation.formats import Failure, Recipe, Step, TapPoint
from testgen.navigation.look import SCRIPTS, Look, take_look

_OWN_SELECTOR = "body>:nth-child"


@dataclass(frozen=True, eq=False)
class Visit:
    """Where a recipe ended."""

    recipe: Recipe
    look: Look | None = None
    failure: Failure | None = None
    """Why there is no look."""
    tap_point: TapPoint | None = None
    scrolled_before: bytes | None = None
    """The screen just before the last tap, if it had to be scrolled."""


@dataclass(frozen=True)
class _Tapped:
    point: TapPoint | None = None
    failure: Failure | None = None
    scrolled: bytes | None = None


def then(recipe: Recipe, selector: str, label: str = "") -> Recipe:
    step = Step(selector=selector, label=label[:60])
    return Recipe(url=recipe.url, memory_route=recipe.memory_route, taps=(*recipe.taps, step))


def before_last_tap(recipe: Recipe) -> Recipe:
    return Recipe(url=recipe.url, memory_route=recipe.memory_route, taps=recipe.taps[:-1])


class Explorer:
    def __init__(self, tab: Tab) -> None:
        self.tab = tab
        self._visits: dict[tuple[object, ...], Visit] = {}
        self._screenshots: dict[str, bytes] = {}
        self._at: Recipe | None = None
        """The recipe that the tab has followed, with nothing done since."""

    @property
    def visits(self) -> list[Visit]:
        return list(self._visits.values())

    def known(self, recipe: Recipe) -> Visit | None:
        return self._visits.get(_identity(recipe))

    def is_at(self, visit: Visit) -> bool:
        return self._at == visit.recipe

    def screenshot(self, look: Look) -> bytes:
        return self._screenshots[look.key]

    async def visit(self, recipe: Recipe) -> Visit:
        if _identity(recipe) not in self._visits:
            visit = await self._make_visit(recipe)
            if visit.failure in (Failure.CONTROL_NOT_FOUND, Failure.SOURCE_MISSING):
                # These controls were seen on an earlier visit, so the page did not come up as it did then.
                visit = await self._make_visit(recipe)
            self._visits[_identity(recipe)] = visit
        return self._visits[_identity(recipe)]

    async def ask(self, recipe: Recipe, script: str) -> Any:
        """Run one of the scripts that only read, on the screen that a recipe leads to. None if the page fails."""
        try:
            if self._at != recipe:
                await self.follow(recipe)
            return await self.tab.call(SCRIPTS / script)
        except PageFault:
            self._at = None
            return None

    async def follow(self, recipe: Recipe) -> bool:
        """Bring the tab to the end of a recipe. False if one of its taps could not be made."""
        self._at = None
        await self.tab.open(recipe.url)
        if recipe.memory_route:
            await self.tab.call(SCRIPTS / "router.js", recipe.memory_route)
            await self.tab.settle()
        for step in recipe.taps:
            if (await self._tap(step)).failure:
                return False
        self._at = recipe
        return True

    async def _make_visit(self, recipe: Recipe) -> Visit:
        visit = Visit(recipe)
        try:
            source = before_last_tap(recipe)
            if not (recipe.taps and self._at == source) and not await self.follow(source):
                return replace(visit, failure=Failure.SOURCE_MISSING)
            if recipe.taps:
                self._at = None
                tapped = await self._tap(recipe.taps[-1], keep_picture=True)
                visit = replace(visit, tap_point=tapped.point, scrolled_before=tapped.scrolled)
                if tapped.failure:
                    return replace(visit, failure=tapped.failure)
            look = await take_look(self.tab)
            if look.key not in self._screenshots:
                self._screenshots[look.key] = await self.tab.screenshot()
        except PageFault as fault:
            self._at = None
            return replace(visit, failure=Failure(fault.kind))
        self._at = recipe
        return replace(visit, look=look)

    async def _tap(self, step: Step, keep_picture: bool = False) -> _Tapped:
        selector = step.selector
        if not selector.startswith(_OWN_SELECTOR):
            selector = await self.tab.call(SCRIPTS / "selector.js", selector)
        aim = selector and await self.tab.call(SCRIPTS / "aim.js", selector)
        if aim and aim["scrolled"]:
            await self.tab.settle()
            aim = await self.tab.call(SCRIPTS / "aim.js", selector)
            scrolled = await self.tab.screenshot() if keep_picture else None
        else:
            scrolled = None
        if not aim or not aim["point"]:
            return _Tapped(failure=Failure.CONTROL_COVERED if aim else Failure.CONTROL_NOT_FOUND, scrolled=scrolled)
        point = TapPoint(x=round(aim["point"]["x"], 1), y=round(aim["point"]["y"], 1))
        try:
            await self.tab.tap(**aim["point"])
        except PageFault as fault:
            return _Tapped(point, Failure(fault.kind), scrolled)
        return _Tapped(point, scrolled=scrolled)


def _identity(recipe: Recipe) -> tuple[object, ...]:
    return recipe.url, recipe.memory_route, *(step.selector for step in recipe.taps)
