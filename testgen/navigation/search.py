"""The order in which to try a screen's controls when nothing names the one that leads to a page."""

from collections import Counter
from collections.abc import Iterable

from testgen.navigation.designs import Design, name_words
from testgen.navigation.locate_child import ChildLocator
from testgen.navigation.look import Control, Look
from testgen.navigation.passage import Line
from testgen.navigation.spot import Spot, icon_signs, is_icon_only
from testgen.navigation.wording import fold, information, vocabulary

MAX_SEARCH_TAPS = 30
# After this many items of one list, the next is no likelier than anything else.
_FRESH_ITEMS = 2


def live_controls(look: Look) -> list[Control]:
    return [control for control in look.controls if control.exposed and control.wired]


def affinity(look: Look, control: Control, target: Design) -> float:
    """How much a control looks as though it leads to a page. 0 if nothing suggests it."""
    label, signs = look.label_of(control), icon_signs(look, control)
    folded = fold(label)
    said = name_words(f"{label} {signs} {(control.link or '').partition('localhost')[2]}")
    named = sum(weight for word, weight in target.name_words.items() if word in said)
    titled = information(folded) > 2 and any(folded in line.folded or line.folded in folded for line in target.title)
    shown = information(folded) > 5 and target.passage.holds(Line(label, control.box, 0)) > 0.7
    drawn = vocabulary().icons_in(signs) & vocabulary().icons_in(target.name)
    return 2 * min(named, 1) + 3 * titled + shown + 2 * bool(drawn)


def likeliest_first(
    look: Look, controls: Iterable[Control], target: Design, locator: ChildLocator | None = None
) -> list[Control]:
    seen: Counter[str] = Counter()
    scores = {}
    for control in controls:
        seen[control.shape] += 1
        score = affinity(look, control, target) + (_fit(look, control, locator) if locator else 0)
        scores[control] = score - (seen[control.shape] > _FRESH_ITEMS) - 0.3 * (control.layer != "front")
    return sorted(scores, key=lambda control: -scores[control])[:MAX_SEARCH_TAPS]


def unclaimed(look: Look, controls: Iterable[Control], claimed: Iterable[Spot]) -> list[Control]:
    """Without the controls that other cases name."""
    owners = {owner_of(look, spot) for spot in claimed}
    return [control for control in controls if control not in owners]


def owner_of(look: Look, spot: Spot) -> Control | None:
    around = [control for control in look.controls if f"{spot.selector}>".startswith(f"{control.selector}>")]
    return max(around, key=lambda control: (control.tappable, len(control.selector)), default=None)


def _fit(look: Look, control: Control, locator: ChildLocator) -> float:
    trigger, label = locator.trigger, fold(look.label_of(control))
    mentioned = information(label) > 3 and label in fold(trigger.prose)
    drawn = trigger.icons & vocabulary().icons_in(icon_signs(look, control))
    in_place = bool(trigger.places) and locator.is_in_place(control)
    of_the_kind = trigger.wants_icon == is_icon_only(look, control)
    return 3 * mentioned + 3 * bool(drawn) + 2 * in_place + of_the_kind - min(locator.nearness(control) / 100, 3)
