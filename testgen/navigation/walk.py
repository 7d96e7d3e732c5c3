"""A bounded walk over tabs and controls, for the screens that no route and no case has shown."""

from collections.abc import Iterator
from dataclasses import dataclass

from testgen.navigation.designs import Design
from testgen.navigation.explorer import Explorer, Visit, then
from testgen.navigation.identify import Identifier, Identities
from testgen.navigation.look import Control, Look
from testgen.navigation.search import affinity, likeliest_first, live_controls

MAX_WALK_TAPS = 60
_TAPS_A_SCREEN_IN_DESIGN = 4
_MAX_RECIPE_TAPS = 7
_SURE_SIGN = 2


@dataclass
class Walk:
    explorer: Explorer
    identifier: Identifier
    taps: int = 0

    async def find_more(self) -> bool:
        """Tap on until another design screen turns up. False once there is nothing left worth trying."""
        identities = self.identifier.identify()
        found = set(identities.best)
        designs = self.identifier.designs
        missing = [designs[name] for name in designs.app.screens if name not in found]
        limit = max(MAX_WALK_TAPS, _TAPS_A_SCREEN_IN_DESIGN * len(designs.app.screens))
        for start, look, control in self._moves(identities, missing):
            recipe = then(start.recipe, control.selector, look.label_of(control))
            opened = {visit.look.url for visit in self.explorer.visits if visit in identities.of and visit.look}
            if self.explorer.known(recipe) or (control.link in opened and not control.link.endswith("#")):
                continue
            if self.taps >= limit:
                break
            self.taps += 1
            await self.explorer.visit(recipe)
            if self.identifier.identify().best.keys() - found:
                return True
        return False

    def _moves(self, identities: Identities, missing: list[Design]) -> Iterator[tuple[Visit, Look, Control]]:
        if not missing:
            return
        known = [(visit, visit.look) for visit in identities.best.values() if visit.look]
        screens = known + list(self._strangers(identities))
        # Every tab, from the first screen that has a bar.
        for visit, look in [(visit, look) for visit, look in screens if look.bar][:1]:
            yield from ((visit, look, control) for control in live_controls(look) if look.in_bar(control))
        # Controls that look the part, anywhere; then all of each missing page's parents.
        for target in missing:
            for visit, look in screens:
                controls = [control for control in _own_controls(look) if affinity(look, control, target) >= _SURE_SIGN]
                yield from ((visit, look, control) for control in likeliest_first(look, controls, target)[:2])
        for target in missing:
            for visit, look in known:
                if identities.page(visit) in target.parents:
                    yield from ((visit, look, c) for c in likeliest_first(look, _own_controls(look), target))
        # A page that the design does not place could be anywhere, also behind a menu that is no design screen.
        orphans = [
            target for target in missing if not target.parents and target.name not in self.identifier.designs.tabs
        ]
        if orphans or not known:
            for visit, look in screens:
                yield from ((visit, look, c) for c in likeliest_first(look, _own_controls(look), missing[0]))
        for visit, look in self._strangers(identities):
            for target in missing:
                controls = [control for control in _own_controls(look) if affinity(look, control, target)]
                yield from ((visit, look, control) for control in likeliest_first(look, controls, target)[:2])

    def _strangers(self, identities: Identities) -> Iterator[tuple[Visit, Look]]:
        """Sound screens of the project that are not in the design, once each."""
        seen = set()
        for visit in self.explorer.visits:
            look = visit.look
            if look is None or look.gist in seen or len(visit.recipe.taps) >= _MAX_RECIPE_TAPS:
                continue
            opinion = self.identifier.opinion(look)
            if opinion.obstructed or (visit not in identities.of and opinion.no_screen in (None, "placeholder")):
                seen.add(look.gist)
                yield visit, look


def _own_controls(look: Look) -> list[Control]:
    return [control for control in live_controls(look) if not look.in_bar(control)]
