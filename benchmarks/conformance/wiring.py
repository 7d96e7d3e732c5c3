"""What each control of a project really does, once its fault is put in."""

from dataclasses import dataclass, field
from random import Random

from benchmarks.conformance.design import Design
from benchmarks.conformance.factors import Factors

CONTROL_FAULTS = ("dead_control", "toggle_only", "alert", "new_window", "endless_loop")
PAGE_FAULTS = ("missing_redirect", "missing_placeholder", "missing_404", "crash")


@dataclass
class Wiring:
    """Controls are known by the screen that they should lead to."""

    misled: dict[str, str] = field(default_factory=dict)
    """The screen that a control leads to instead."""
    broken: str | None = None
    """A control that has the fault's effect in place of its own."""
    lost: tuple[str, ...] = ()
    """Pages that cannot be shown."""
    barless: str | None = None
    """The page whose tab bar is covered or missing."""
    dropped: str | None = None
    """A tab that the bar leaves out."""


def draw_wiring(design: Design, factors: Factors, random: Random) -> Wiring:
    fault, children = factors.fault, list(design.controls)
    pages = [name for name, screen in design.screens.items() if not screen.is_layer and name != design.tabs[0]]
    if fault == "swapped_tabs":
        one, other = random.sample(design.tabs, 2)
        return Wiring(misled={one: other, other: one})
    if fault == "wrong_child":
        return Wiring(misled=_wrong_child(design, random))
    if fault in CONTROL_FAULTS:
        parents = [name for name in children if any(by.parent == name for by in design.controls.values())]
        tabs = design.tabs[1:] if fault in ("dead_control", "alert") else []
        return Wiring(broken=random.choice(children + parents * 2 + tabs))
    if fault in PAGE_FAULTS:
        # A title above an empty page is too near a screen with little text for anyone to be sure.
        pages = [name for name in pages if fault != "missing_placeholder" or design.screens[name].role != "sparse"]
        return Wiring(lost=tuple(random.sample(pages, 1 if fault == "crash" else 2)))
    if fault in ("covered_bar", "missing_bar"):
        return Wiring(barless=random.choice(design.tabs))
    return Wiring(dropped=random.choice(design.tabs[1:]) if fault == "dropped_tab" else None)


def _wrong_child(design: Design, random: Random) -> dict[str, str]:
    twins = [name for name, screen in design.screens.items() if screen.role == "twin"]
    if twins and random.random() < 0.6:
        one, other = random.sample(twins, 2)
        return {one: other}
    pages = [name for name in design.controls if not design.screens[name].is_layer]
    other = random.choice([name for name in pages if design.screens[name].role != "detail"])
    return {random.choice([name for name, by in design.controls.items() if other not in (name, by.parent)]): other}
