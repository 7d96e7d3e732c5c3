"""Carrying out a case: locating its control on the source screen, and tapping it."""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from typing import Protocol

from screenproof.benchmark_app import Viewport
from screenproof.errors import HarnessError
from screenproof.formats.cases import Case
from testgen.navigation.explorer import Explorer, Visit, then
from testgen.navigation.formats import Failure
from testgen.navigation.gates import banner_button
from testgen.navigation.identify import Identifier
from testgen.navigation.locate_child import ChildLocator
from testgen.navigation.locate_tab import locate_tab
from testgen.navigation.look import Control, Look
from testgen.navigation.passage import Line
from testgen.navigation.search import likeliest_first, live_controls, owner_of, unclaimed
from testgen.navigation.spot import Spot, spot_of

_MAX_TIES = 8


class ClickModel(Protocol):
    @property
    def name(self) -> str: ...

    async def locate(self, screenshot: bytes, viewport: Viewport, description: str) -> tuple[float, float] | None: ...


@dataclass(frozen=True)
class Attempt:
    source: Visit
    spot: Spot | None = None
    landing: Visit | None = None
    searched: int = 0
    """How many controls were tried in vain, where none was named."""


class Attempts:
    def __init__(self, explorer: Explorer, identifier: Identifier, click_model: ClickModel | None) -> None:
        self._explorer = explorer
        self._identifier = identifier
        self._designs = identifier.designs
        self._click_model = click_model
        self._named: dict[tuple[int, str], list[Spot]] = {}
        self._pointed: dict[tuple[int, str], Spot | None] = {}
        self._started_early: set[str] = set()

    async def make(self, case: Case, source: Visit) -> Attempt:
        look = source.look
        if look is None or case.type == "page_exists":
            return Attempt(source)
        spots = self._spots_named(case, look)
        if len(spots) > 1:
            claimed = [owner_of(look, spot) for spot in self._claimed_by_others(case, look)]
            spots = [spot for spot in spots if not owner_of(look, spot) or owner_of(look, spot) not in claimed] or spots
        if not spots and (pointed := await self._ask_click_model(case, look)):
            spots = [pointed]
        if not spots:
            return await self._search(case, source, look) if case.type != "tab_navigation" else Attempt(source)

        first = await self._tap(source, look, spots[0], case)
        if self._arrived(case, first):
            return first
        # The trigger fits these equally well, so picking the one that works is a search.
        for spot in spots[1:_MAX_TIES]:
            other = await self._tap(source, look, Spot(spot.selector, spot.box, spot.label, "search"), case)
            if self._arrived(case, other):
                return other
        return first

    async def start_early(self, source: Visit) -> None:
        """Make one of the taps that this screen will be asked for while it is still fresh, which saves a load."""
        look = source.look
        opinion = look and self._identifier.opinion(look)
        if not (look and opinion and opinion.choices) or opinion.obstructed or not self._explorer.is_at(source):
            return
        page = opinion.choices[0].design.name
        if page in self._started_early:
            return
        self._started_early.add(page)
        cases = (case for case in self._designs.app.cases if case.from_page.page_name == page)
        named = (self._spots_named(case, look) for case in cases if case.type != "page_exists")
        if spot := next((spots[0] for spots in named if len(spots) == 1), None):
            # Its case meets the same fault again, and reports it.
            with suppress(HarnessError):
                await self._explorer.visit(then(source.recipe, spot.selector, spot.label))

    def _spots_named(self, case: Case, look: Look) -> list[Spot]:
        key = (id(case), look.key)
        if key not in self._named:
            if case.type == "tab_navigation":
                tab = locate_tab(look, self._designs, case.to_page.page_name)
                self._named[key] = [tab] if tab else []
            else:
                self._named[key] = ChildLocator(look, self._designs, case).locate()
        return self._named[key]

    def _claimed_by_others(self, case: Case, look: Look) -> list[Spot]:
        source, target = case.from_page.page_name, case.to_page.page_name
        others = [
            other
            for other in self._designs.app.cases
            if other.from_page.page_name == source and other.type != "page_exists" and other.to_page.page_name != target
        ]
        spots = [self._spots_named(other, look) for other in others]
        tabs = [locate_tab(look, self._designs, name) for name in self._designs.tabs if name != target]
        return [found[0] for found in spots if len(found) == 1] + [tab for tab in tabs if tab]

    async def _tap(self, source: Visit, look: Look, spot: Spot, case: Case) -> Attempt:
        landing = await self._explorer.visit(then(source.recipe, spot.selector, spot.label))
        button = banner_button(look, spot) if landing.failure == Failure.CONTROL_COVERED else None
        if button:
            cleared = await self._explorer.visit(then(source.recipe, button.selector, look.label_of(button)))
            still_there = self._identifier.identify().page(cleared) == case.from_page.page_name
            if cleared.look and still_there and (again := self._spots_named(case, cleared.look)):
                recipe = then(cleared.recipe, again[0].selector, again[0].label)
                return Attempt(cleared, again[0], await self._explorer.visit(recipe))
        return Attempt(source, spot, landing)

    def _arrived(self, case: Case, attempt: Attempt) -> bool:
        landing = attempt.landing
        return landing is not None and self._identifier.identify().page(landing) == case.to_page.page_name

    async def _search(self, case: Case, source: Visit, look: Look) -> Attempt:
        locator = ChildLocator(look, self._designs, case)
        controls = unclaimed(look, live_controls(look), self._claimed_by_others(case, look))
        controls = self._without_other_design_controls(case, look, locator, controls)
        candidates = likeliest_first(look, controls, self._designs[case.to_page.page_name], locator)
        for control in candidates:
            attempt = await self._tap(source, look, spot_of(look, control, "search"), case)
            if self._arrived(case, attempt):
                return attempt
        return Attempt(source, searched=len(candidates))

    def _without_other_design_controls(
        self, case: Case, look: Look, locator: ChildLocator, controls: list[Control]
    ) -> list[Control]:
        """If the design shows the named control and the project lacks it, another of the design's is no stand-in."""
        design = self._designs[case.from_page.page_name]

        def in_design(label: str) -> bool:
            return design.passage.holds(Line(label, controls[0].box, 0)) == 1

        if not controls or not any(map(in_design, locator.trigger.labels)):
            return controls
        shapes = Counter(control.shape for control in look.controls)
        return [control for control in controls if shapes[control.shape] > 1 or not in_design(look.label_of(control))]

    async def _ask_click_model(self, case: Case, look: Look) -> Spot | None:
        key = (id(case), look.key)
        if self._click_model and key not in self._pointed:
            screenshot = self._explorer.screenshot(look)
            point = await self._click_model.locate(screenshot, look.viewport, case.action.description)
            parts = [part for part in (*look.controls, *look.texts) if part.layer == "front"]
            under = [part for part in parts if point and part.box.holds(point, margin=4)]
            smallest = min(under, key=lambda part: part.box.width * part.box.height, default=None)
            self._pointed[key] = spot_of(look, smallest, "click_model") if smallest else None
        return self._pointed.get(key)
