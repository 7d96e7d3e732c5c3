"""The right verdict of each case, worked out from a project's wiring alone.

A case passes when a tap on the named control, from the source screen in a fresh state, shows the target screen.
"""

from dataclasses import dataclass, replace
from random import Random

from benchmarks.conformance.design import Design
from benchmarks.conformance.factors import PROJECTS_PER_APP, Factors, draw_factors
from benchmarks.conformance.invent import invent_app
from benchmarks.conformance.wiring import Wiring, draw_wiring
from testgen.navigation.formats import Failure

Failures = frozenset[Failure]
"""The names that truly describe why a case fails. A case that should pass has none."""
Way = tuple[str, ...]
"""The screen to open, and then the controls to tap."""

_LOST_PAGE = {
    "missing_redirect": {Failure.WRONG_SCREEN},
    "missing_placeholder": set(),
    "missing_404": {Failure.BLANK},
    "crash": {Failure.CRASHED},
}


@dataclass(frozen=True)
class Plan:
    """Everything that a seed decides."""

    seed: int
    design: Design
    factors: Factors
    wiring: Wiring

    def expected(self, source: str, target: str) -> Failures:
        """For a tap, or for a page's existence if the two screens are one."""
        ways = self.ways()
        if source not in ways:
            crashed = {Failure.CRASHED} if self.factors.fault == "crash" and source in self.wiring.lost else set()
            absent = set() if target in ways else {Failure.TARGET_MISSING}
            return frozenset({Failure.SOURCE_MISSING} | crashed | absent)
        if source == target or self._lands_on(source, target) == target:
            return frozenset()
        return frozenset(self._symptoms(source, target) | (set() if target in ways else {Failure.TARGET_MISSING}))

    def ways(self, generous: bool = False) -> dict[str, Way]:
        """How to reach each screen that can be reached. `generous` also counts routes that nobody could type."""
        design = self.design
        ways: dict[str, Way] = {
            name: (name,) for name in design.screens if name == design.tabs[0] or self._has_address(name, generous)
        }
        queue = list(ways)
        for source in queue:
            children = [name for name, control in design.controls.items() if control.parent == source]
            for control in children + (design.tabs if source in design.tabs else []):
                reached = self._lands_on(source, control)
                if reached and reached not in ways:
                    ways[reached] = (*ways[source], control)
                    queue.append(reached)
        return ways

    def is_beyond_dispute(self) -> bool:
        """No case starts from a screen that only a route in memory, or a guessed parameter, would show."""
        sources = {*self.design.tabs, *(control.parent for control in self.design.controls.values())}
        return sources & self.ways().keys() == sources & self.ways(generous=True).keys()

    def _has_address(self, name: str, generous: bool) -> bool:
        screen, factors = self.design.screens[name], self.factors
        if not factors.has_routes or screen.is_layer or name in self.wiring.lost:
            return False
        detail = factors.detail if screen.role == "detail" else "fixed"
        return detail != "router_state" and (generous or (factors.router != "memory" and detail == "fixed"))

    def _lands_on(self, source: str, control: str) -> str | None:
        wiring = self.wiring
        if control in (wiring.broken, wiring.dropped) or (source == wiring.barless and control in self.design.tabs):
            return None
        reached = wiring.misled.get(control, control)
        return None if reached in wiring.lost else reached

    def _symptoms(self, source: str, control: str) -> set[Failure]:
        wiring, fault = self.wiring, self.factors.fault
        if control in wiring.misled:
            return {Failure.NO_EFFECT if wiring.misled[control] == source else Failure.WRONG_SCREEN}
        if control == wiring.broken:
            return {Failure.TIMEOUT if fault == "endless_loop" else Failure.NO_EFFECT}
        if control == wiring.dropped:
            # With its label gone, the tab that now stands in its place may fairly be tried.
            return {Failure.CONTROL_NOT_FOUND, Failure.WRONG_SCREEN, Failure.NO_EFFECT}
        if source == wiring.barless:
            return {Failure.CONTROL_COVERED if fault == "covered_bar" else Failure.CONTROL_NOT_FOUND}
        if fault == "missing_redirect" and source == self.design.tabs[0]:
            return {Failure.NO_EFFECT}
        return set(_LOST_PAGE[fault])


def plan_project(seed: int) -> Plan:
    design = invent_app(seed // PROJECTS_PER_APP)
    factors, random = draw_factors(seed, design), Random(f"wiring {seed}")
    plans = (Plan(seed, design, factors, draw_wiring(design, factors, random)) for _ in range(100))
    sound = Plan(seed, design, replace(factors, fault="none"), Wiring())
    return next((plan for plan in plans if plan.is_beyond_dispute()), sound)
