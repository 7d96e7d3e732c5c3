"""What varies between the projects of an app, and how a seed chooses it."""

from dataclasses import dataclass
from random import Random

from benchmarks.conformance.design import Design

PROJECTS_PER_APP = 5
# Routers and faults are taken in turn. Their counts share no factor, so 208 seeds in a row hold every pair.
ROUTERS = (
    *("data", "state", "jsx", "hash", "html", "memory", "nested"),
    *("wouter", "index", "lazy", "tanstack", "basename", "array"),
)
FAULTS = (
    *("swapped_tabs", "dead_control", "leaves_state", "missing_placeholder", "wrong_child", "crash", "covered_bar"),
    *("toggle_only", "none", "missing_redirect", "alert", "missing_bar", "new_window", "missing_404"),
    *("endless_loop", "dropped_tab"),
)
CHOICES = {
    "naming": ("meaningful", "numbered", "pinyin"),
    "controls": ("link", "button", "div"),
    "fidelity": ("faithful", "loose", "hasty"),
    "scrolling": ("in_view", "below_fold", "inner_scroller"),
    "arrival": ("instant", "instant", "fade", "skeleton"),
    "obstacle": ("none", "none", "none", "timed_splash", "start_button", "first_visit_dialog"),
}


@dataclass(frozen=True)
class Factors:
    router: str
    fault: str
    """`leaves_state` is no fault of the project: it fails only if state passes between cases."""
    bar: str
    detail: str
    """How a detail page learns which item to show."""
    naming: str
    controls: str
    fidelity: str
    scrolling: str
    arrival: str
    obstacle: str

    @property
    def has_routes(self) -> bool:
        return self.router not in ("state", "html")


def draw_factors(seed: int, design: Design) -> Factors:
    random = Random(f"factors {seed}")
    router, fault = ROUTERS[seed % len(ROUTERS)], FAULTS[seed % len(FAULTS)]
    # Without labels on both sides, only a bar with the design's own places says which tab is which.
    bars = ["as_designed", "as_designed", "icon_only"]
    if design.labelled_tabs:
        bars += ["tab_more"] + ["tab_fewer"] * 2 * (len(design.bar) > len(design.tabs))
    details = ("router_state",) if router in ("state", "html") else ("router_state", "parameter", "fixed")
    chosen = {name: random.choice(options) for name, options in CHOICES.items()}
    return Factors(router=router, fault=fault, bar=random.choice(bars), detail=random.choice(details), **chosen)
