"""The design's tab bar: which label, and which place, each tab's page has in it."""

import statistics
from dataclasses import dataclass

from screenproof.benchmark_app import BenchmarkApp
from testgen.navigation.passage import Line
from testgen.navigation.pixels import highlighted_columns

_BAR_ZONE = 95
_SAME_ROW = 7
_SAME_SLOT = 22


@dataclass(frozen=True)
class DesignTab:
    position: int
    """As annotated, from 1."""
    label: str | None
    x: float | None
    """Where the design shows it, in CSS pixels."""
    bar_labels: tuple[str, ...]
    """Every label of the bar, left to right."""


def bar_lines(lines: list[Line], height: int) -> list[Line]:
    """The lowest row of short labels on a screenshot, left to right."""
    low = [line for line in lines if line.box.y > height - _BAR_ZONE and line.information < 20]
    low = [line for line in low if not line.folded.isdigit()]
    for anchor in sorted(low, key=lambda line: -line.box.centre[1]):
        row = [line for line in low if abs(line.box.centre[1] - anchor.box.centre[1]) < _SAME_ROW]
        if len(row) > 1:
            return sorted(row, key=lambda line: line.box.x)
    return []


def read_tabs(app: BenchmarkApp, text: dict[str, list[Line]]) -> dict[str, DesignTab]:
    positions = _positions(app)
    slots = agreed_slots([bar_lines(text[name], app.screens[name].height) for name in positions])
    labels = tuple(label for _, label in slots)
    # Annotators differ on whether a centre button, or a tab with no screenshot, has a position.
    plainly_numbered = sorted(positions.values()) == list(range(1, len(slots) + 1))
    lit = {} if plainly_numbered else highlighted_columns({name: app.screens[name].image for name in positions})
    numbered = _with_unlabelled_centre(slots) if max(positions.values(), default=0) > len(slots) else slots
    tabs = {}
    for name, position in positions.items():
        x, label = numbered[position - 1] if 0 < position <= len(numbered) else (None, None)
        if name in lit:
            near = [slot for slot in slots if abs(slot[0] - lit[name]) < _SAME_SLOT]
            x, label = near[0] if near else (x, label) if label else (lit[name], None)
        tabs[name] = DesignTab(position, label or None, x, labels)
    return tabs


def _positions(app: BenchmarkApp) -> dict[str, int]:
    order = [name for name in app.metadata.tab_structure if name in app.screens]
    targets = {case.to_page.page_name: case.action.tab_position for case in app.cases if case.type == "tab_navigation"}
    return {
        name: targets.get(name) or app.screens[name].page.structural_features.tab_position or place
        for place, name in enumerate(dict.fromkeys([*order, *targets]), start=1)
    }


def agreed_slots(rows: list[list[Line]]) -> list[tuple[float, str]]:
    """The labels that most of the tabs' screenshots agree on, each with its centre."""
    columns: list[list[Line]] = []
    for line in sorted((line for row in rows for line in row), key=lambda line: line.box.centre[0]):
        if columns and line.box.centre[0] - columns[-1][0].box.centre[0] < _SAME_SLOT:
            columns[-1].append(line)
        else:
            columns.append([line])
    slots = []
    for column in columns:
        label = statistics.mode(line.folded for line in column)
        agreeing = [line for line in column if line.folded == label]
        if len(agreeing) * 2 >= len(rows) and len(agreeing) >= min(2, len(rows)):
            slots.append((agreeing[0].box.centre[0], agreeing[0].raw))
    return slots if len(slots) > 1 else []


def _with_unlabelled_centre(slots: list[tuple[float, str]]) -> list[tuple[float, str]]:
    half = len(slots) // 2
    if not slots or len(slots) % 2:
        return slots
    return [*slots[:half], ((slots[half - 1][0] + slots[half][0]) / 2, ""), *slots[half:]]
