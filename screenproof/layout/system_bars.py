"""A phone's status bar and home indicator, which belong to the system and not to the app."""

import re

from screenproof.layout.elements import WIDEST_PHONE, Element, Layout
from screenproof.layout.formats import Bars

_CLOCK = re.compile(r"(?<![\d:])([01]?\d|2[0-3])\s?[:：]\s?[0-5]\d(?!:)")
_LOWEST_CLOCK = 38
_TALLEST_STATUS_BAR = 54


def status_bar_height(layout: Layout) -> float:
    """In CSS pixels, or 0 if there is none. A status bar is known by a small clock at the very top."""
    if layout.width > WIDEST_PHONE:
        return 0
    for line in layout.texts:
        if line.centre_y <= _LOWEST_CLOCK and line.height <= 20 and len(line.text) <= 20 and _CLOCK.search(line.text):
            return min(2 * line.centre_y, line.bottom + 14, _TALLEST_STATUS_BAR)
    return 0


def home_indicator_height(layout: Layout) -> float:
    """The strip at the foot in which the home indicator is centred, or 0 if there is none."""
    bars = [element for element in layout.elements if _is_home_indicator(element, layout)]
    return 2 * (layout.height - bars[0].centre_y) if bars else 0


def bars_of(layout: Layout) -> Bars:
    return Bars(top=status_bar_height(layout), bottom=home_indicator_height(layout))


def without_status_bar(layout: Layout) -> Layout:
    height = status_bar_height(layout)
    return layout.model_copy(update={"elements": [each for each in layout.elements if each.centre_y >= height]})


def _is_home_indicator(element: Element, layout: Layout) -> bool:
    return (
        layout.width <= WIDEST_PHONE
        and element.kind != "text"
        and element.height <= 8
        and 60 <= element.width <= 170
        and abs(element.centre_x - layout.width / 2) <= 6
        and 0 < layout.height - element.centre_y <= 22
    )
