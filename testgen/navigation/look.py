"""What the page shows at one moment, as `scripts/look.js` reports it."""

import math
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Literal, NamedTuple

from pydantic import TypeAdapter

from screenproof.benchmark_app import Viewport
from screenproof.browser import ORIGIN, Tab
from screenproof.files import digest
from testgen.navigation.wording import fold, vocabulary, without_digits

SCRIPTS = Path(__file__).parent / "scripts"
Layer = Literal["front", "away", "dimmed", "hidden"]
"""In sight; a scroll away; behind a dialog's scrim; behind another screen."""
STATUS_BAR_HEIGHT = 44
_BAR_ZONE = 110


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def holds(self, point: tuple[float, float], margin: float = 0) -> bool:
        return self.gap_to(point) <= margin

    def gap_to(self, point: tuple[float, float]) -> float:
        x, y = point
        return math.hypot(max(self.x - x, 0, x - self.x - self.width), max(self.y - y, 0, y - self.y - self.height))


@dataclass(frozen=True)
class Part:
    selector: str
    box: Box
    layer: Layer

    @property
    def exposed(self) -> bool:
        return self.layer in ("front", "away")

    def is_within(self, selector: str) -> bool:
        return f"{self.selector}>".startswith(f"{selector}>")


@dataclass(frozen=True)
class Text(Part):
    text: str
    size: float
    heading: bool
    control: int | None = None


@dataclass(frozen=True)
class Control(Part):
    names: tuple[str, ...]
    icons: tuple[str, ...]
    shape: str
    """The same for the items of one list."""
    tappable: bool = False
    """False for an icon that only looks like a control."""
    wired: bool = False
    """False where a tap is known to do nothing."""
    outer: int | None = None
    link: str | None = None
    key: str | None = None
    submits: bool = False


@dataclass(frozen=True)
class RowItem:
    selector: str
    box: Box
    text: str
    style: str
    marked: bool
    control: int | None = None


@dataclass(frozen=True)
class Row:
    """Like items side by side: a tab bar, or a set of inner tabs."""

    box: Box
    pinned: bool
    declared: bool
    last: bool
    items: tuple[RowItem, ...]

    @property
    def selected(self) -> RowItem | None:
        marked = [item for item in self.items if item.marked]
        styles = [item.style for item in self.items]
        odd = [item for item in self.items if styles.count(item.style) == 1]
        return next((found[0] for found in (marked, odd) if len(found) == 1), None)


@dataclass(frozen=True, eq=False)
class Look:
    viewport: Viewport
    url: str
    html: str
    markup: str
    """Like `html` a hash, but of the tags alone."""
    texts: tuple[Text, ...]
    controls: tuple[Control, ...]
    rows: tuple[Row, ...]
    graphics: tuple[Box, ...]
    components: tuple[str, ...]
    skeleton: frozenset[str]
    errors: tuple[str, ...]
    dialogs: tuple[str, ...]
    windows: tuple[str, ...]
    navigations: tuple[str, ...]

    @cached_property
    def key(self) -> str:
        """The same for two looks at the same picture."""
        return digest(self.html, [(text.text, text.box, text.layer) for text in self.texts], self.graphics)

    @property
    def path(self) -> str:
        return self.url.removeprefix(ORIGIN)

    @property
    def left_the_app(self) -> bool:
        return not self.url.startswith(f"{ORIGIN}/")

    @cached_property
    def is_modal(self) -> bool:
        layers = [text.layer for text in self.texts]
        return layers.count("dimmed") >= 2 or set(layers) == {"dimmed"}

    @cached_property
    def bottom_rows(self) -> list[Row]:
        """The rows that could be the tab bar, likeliest first."""
        low = self.viewport.height - _BAR_ZONE
        rows = [
            row
            for row in self.rows
            if row.box.y + row.box.height > low
            and ((row.box.y < self.viewport.height and row.pinned) or row.last or row.declared)
            and (row.declared or row.pinned or sum(item.control is not None for item in row.items) > 1)
        ]
        return sorted(rows, key=lambda row: (not row.declared, not row.pinned, -len(row.items), -row.box.y))

    @cached_property
    def bar(self) -> Row | None:
        """The bottom row, if it is plainly a tab bar and not a page's own buttons."""
        return next((row for row in self.bottom_rows if _is_even(row, self.viewport.width)), None)

    def in_bar(self, part: Part) -> bool:
        return self.bar is not None and any(part.is_within(item.selector) for item in self.bar.items)

    @cached_property
    def content(self) -> list[Text]:
        """The screen's own words: what is exposed, less the tab bar and a drawn status bar."""
        return [text for text in self.texts if text.exposed and fold(text.text) and not self._is_chrome(text)]

    @cached_property
    def gist(self) -> tuple[str, ...]:
        """The content without its numbers, which clocks and counters change."""
        return tuple(filter(None, (without_digits(fold(text.text)) for text in self.content)))

    @cached_property
    def is_blank(self) -> bool:
        floor = self.bar.box.y if self.bar else math.inf
        pictures = [box for box in self.graphics if STATUS_BAR_HEIGHT < box.centre[1] < floor]
        return not pictures and not any(not self._is_chrome(text) for text in self.texts)

    def says(self, pattern: str) -> list[str]:
        return [text.text for text in self.content if vocabulary().says(pattern, text.text)]

    def label_of(self, control: Control) -> str:
        """What a person would call a control."""
        own = [text.text for text in self.texts if text.is_within(control.selector)]
        return next(iter([text for text in own if fold(text)] or control.names or own), "")

    def _is_chrome(self, text: Text) -> bool:
        at_the_top = 0 < text.box.centre[1] < STATUS_BAR_HEIGHT and text.size < 18
        return self.in_bar(text) or (at_the_top and len(without_digits(fold(text.text))) < 2 and text.text.isascii())


_LOOK = TypeAdapter(Look)


async def take_look(tab: Tab) -> Look:
    return _LOOK.validate_python({**await tab.call(SCRIPTS / "look.js"), "viewport": tab.viewport})


def _is_even(row: Row, width: int) -> bool:
    centres = [item.box.centre[0] for item in row.items]
    balanced = abs((centres[0] + centres[-1]) / 2 - width / 2) < width * 0.08
    return balanced and (row.declared or len(centres) > 2)
