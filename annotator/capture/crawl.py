"""Walking an app that has no design yet: its tabs, then what each screen's controls open."""

from collections import Counter
from dataclasses import dataclass, field

from screenproof.errors import InputError
from screenproof.formats.metadata import PageType
from testgen.navigation.explorer import Explorer, Visit, then
from testgen.navigation.formats import Recipe
from testgen.navigation.gates import ways_out
from testgen.navigation.look import Control, Look
from testgen.navigation.search import live_controls
from testgen.navigation.wording import vocabulary

MAX_TAPS_A_SCREEN = 40
_MAX_GATES = 4
# After this many items of a list have shown nothing new, the rest are not tried.
_FRUITLESS_ITEMS = 3
_SAME_WORDS = 0.8
_SAME_TEMPLATE = 0.8
_FEW_PIECES = 8


@dataclass(frozen=True, eq=False)
class Screen:
    recipe: Recipe
    look: Look
    kind: PageType
    parent: "Screen | None" = None
    control: Control | None = None
    """The one on the parent that opens it."""
    tab_position: int | None = None
    tab_label: str = ""


@dataclass
class Crawl:
    explorer: Explorer
    max_screens: int
    screens: list[Screen] = field(default_factory=list)

    async def walk(self, base: str, source: str) -> None:
        start = await self._past_gates(await self.explorer.visit(Recipe(url=base)))
        if start.look is None or not _is_a_screen(start.look):
            raise InputError(f"{source}: its first page is blank or an error, so there is nothing to capture")
        await self._find_tabs(start.recipe, start.look)
        if not self._known(start.look):
            self.screens.insert(0, Screen(start.recipe, start.look, "main_page"))
        # The list grows as it is walked: breadth first.
        for screen in self.screens:
            await self._find_children(screen)

    async def _past_gates(self, visit: Visit) -> Visit:
        """A splash screen or a first-visit dialog is in the way, and is no screen of the app."""
        for _ in range(_MAX_GATES):
            look = visit.look
            if look is None or not (look.is_modal or (len(look.content) < 5 and len(live_controls(look)) == 1)):
                break
            for control in [control for control in ways_out(look) if not control.submits][:1]:
                beyond = await self.explorer.visit(then(visit.recipe, control.selector))
                visit = beyond if beyond.look and beyond.look.gist != look.gist else visit
        return visit

    async def _find_tabs(self, recipe: Recipe, look: Look) -> None:
        for position, item in enumerate(look.bar.items if look.bar else (), start=1):
            if item.control is None or look.controls[item.control].submits:
                continue
            visit = await self.explorer.visit(then(recipe, look.controls[item.control].selector))
            after = visit.look
            if after and after.bar and not after.is_modal and _is_a_screen(after) and not self._known(after):
                route = recipe if after.gist == look.gist else visit.recipe
                label = look.label_of(look.controls[item.control])
                self.screens.append(Screen(route, after, "main_page", tab_position=position, tab_label=label))

    async def _find_children(self, screen: Screen) -> None:
        look, fruitless = screen.look, Counter[str]()
        # The bar is tried once more from the first screen, for a centre button that is no tab.
        controls = [
            c for c in live_controls(look) if not c.submits and (screen is self.screens[0] or not look.in_bar(c))
        ]
        for control in controls[:MAX_TAPS_A_SCREEN]:
            if len(self.screens) >= self.max_screens:
                return
            if fruitless[control.shape] >= _FRUITLESS_ITEMS:
                continue
            visit = await self.explorer.visit(then(screen.recipe, control.selector, look.label_of(control)))
            after = visit.look
            if (
                after
                and _is_a_screen(after)
                and not self._known(after)
                and not self._is_sibling(screen, control, after)
            ):
                self.screens.append(Screen(visit.recipe, after, _kind(look, control, after), screen, control))
            elif after and after.gist != look.gist:
                fruitless[control.shape] += 1

    def _known(self, look: Look) -> bool:
        return any(
            screen.look.key == look.key
            or (screen.look.is_modal == look.is_modal and _overlap(set(screen.look.gist), set(look.gist)) > _SAME_WORDS)
            for screen in self.screens
        )

    def _is_sibling(self, parent: Screen, control: Control, look: Look) -> bool:
        """The page of another item in a list: one template, filled with other data, is one screen."""
        return any(
            _overlap(screen.look.skeleton, look.skeleton) > _SAME_TEMPLATE
            and _overlap(set(screen.look.gist), set(look.gist)) > 0.15
            and screen.kind == _kind(parent.look, control, look) == "sub_page"
            and screen.look.components == look.components
            for screen in self.screens
        )


def _kind(before: Look, control: Control, after: Look) -> PageType:
    if after.is_modal and not before.is_modal:
        return "overlay"
    if before.gist[:1] != after.gist[:1] or _overlap(before.skeleton, after.skeleton) < 0.15:
        return "sub_page"
    in_a_row = any(control.is_within(item.selector) for row in before.rows for item in row.items)
    return "sub_tab" if in_a_row else "state_variant"


def _is_a_screen(look: Look) -> bool:
    signs = ("error_page", "not_found", "placeholder")
    admits = any(vocabulary().says(sign, text.text) for sign in signs for text in look.content)
    return not (look.left_the_app or look.is_blank or (admits and len(look.content) < _FEW_PIECES))


def _overlap(first: set[str] | frozenset[str], second: set[str] | frozenset[str]) -> float:
    return len(first & second) / (len(first | second) or 1)
