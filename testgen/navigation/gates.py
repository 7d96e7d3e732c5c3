"""Getting past what stands in a person's way: a splash screen, a first-visit dialog, a banner."""

from testgen.navigation.explorer import Explorer, Visit, then
from testgen.navigation.identify import Identifier
from testgen.navigation.look import Control, Look
from testgen.navigation.search import live_controls
from testgen.navigation.spot import Spot, icon_signs
from testgen.navigation.wording import vocabulary

_MAX_STEPS = 6
_TRIES_A_STEP = 4
_BANNER_REACH = 200
_FAINT = 0.3


async def pass_gates(explorer: Explorer, identifier: Identifier, visit: Visit) -> Visit:
    """Where a person gets to by skipping whatever is in the way; `visit` itself if nothing is, or nothing helps."""
    current = visit
    for _ in range(_MAX_STEPS):
        if current.look is None or not _is_gate(identifier, current.look):
            return current if current.look else visit
        for control in ways_out(current.look)[:_TRIES_A_STEP]:
            beyond = await explorer.visit(then(current.recipe, control.selector, current.look.label_of(control)))
            if beyond.look and beyond.look.gist != current.look.gist:
                current = beyond
                break
        else:
            break
    return visit if current.look is None or _is_gate(identifier, current.look) else current


def banner_button(look: Look, covered: Spot) -> Control | None:
    """What dismisses a banner that lies over a control."""
    near = [
        control
        for control in live_controls(look)
        if control.layer == "front" and control.box.gap_to(covered.box.centre) < _BANNER_REACH
    ]
    return next((control for control in near if _gentleness(look, control) and not look.in_bar(control)), None)


def _is_gate(identifier: Identifier, look: Look) -> bool:
    if look.is_modal:
        return True
    opinion = identifier.opinion(look)
    has_bar = any(look.in_bar(control) and control.exposed for control in look.controls)
    if opinion.no_screen in ("error_page", "not_found", "outside") or has_bar:
        return False
    return not opinion.choices or opinion.choices[0].text < _FAINT


def ways_out(look: Look) -> list[Control]:
    controls = live_controls(look)
    # A dialog's backdrop, or a splash that is one big button.
    covers = [c for c in look.controls if c.wired and c.box.height > look.viewport.height * 0.8 and c not in controls]
    return sorted([*controls, *covers], key=lambda control: -_gentleness(look, control))


def _gentleness(look: Look, control: Control) -> int:
    words = vocabulary()
    if control.box.height > look.viewport.height / 2:
        return 0
    label = look.label_of(control)
    if words.says("skip", label) or "close" in words.icons_in(icon_signs(look, control)):
        return 2
    return int(words.says("proceed", label))
