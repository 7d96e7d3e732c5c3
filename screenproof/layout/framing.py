"""Lining a generated screen up with a phone screenshot, whether or not it draws the system's bars.

A project that leaves out the status bar sits higher than its design, and has room for more. So its viewport is cut to
the room that the design gave the app, and what it shows is moved down into that room.
"""

import statistics
from collections import Counter
from dataclasses import dataclass

from screenproof.layout.dom import Survey
from screenproof.layout.elements import WIDEST_PHONE, Element, Layout, fold
from screenproof.layout.formats import Bars
from screenproof.layout.system_bars import bars_of, status_bar_height

# The most room that a phone keeps for its bars, in CSS pixels. A bar's height is known only roughly from its clock.
_STATUS_ROOM_SLACK, _HOME_ROOM = 14, 34
_NEGLIGIBLE = 3
_TOP_LINES = 5


@dataclass(frozen=True)
class Insets:
    """How much more room the design keeps at each end than the generated screen does. Negative for less."""

    top: int = 0
    bottom: int = 0


def find_insets(reference: Layout, survey: Survey) -> Insets:
    if reference.width > WIDEST_PHONE:
        return Insets()
    generated = _outline(survey, reference.width)
    wanted, drawn = bars_of(reference), status_bar_height(generated)
    most, least = (bar + _STATUS_ROOM_SLACK if bar else 0 for bar in (wanted.top, drawn))
    if wanted.top and drawn:
        most, least = most - drawn, least - wanted.top
    drop = _drop(reference, generated, wanted.top, drawn)
    top = _within(wanted.top - drawn if drop is None else drop, -least, most)
    room = _foot_room(reference, wanted.bottom) - _foot_room(generated, 0)
    return Insets(top, _within(room, -_HOME_ROOM if drawn else 0, _HOME_ROOM if wanted.top or wanted.bottom else 0))


def frame(reference: Layout, generated: Layout, insets: Insets) -> tuple[Layout, Layout, Bars]:
    """Both layouts in the reference's coordinates, cut to the room that both give the app, and what was cut from it."""
    wanted, drawn = bars_of(reference), bars_of(generated)
    top = max(wanted.top, drawn.top + insets.top)
    bottom = max(wanted.bottom, drawn.bottom + insets.bottom)
    if not (top or bottom or insets.top):
        return reference, generated, Bars()
    foot = reference.height - bottom
    return _cut(reference, 0, top, foot), _cut(generated, insets.top, top, foot), Bars(top=top, bottom=bottom)


def _outline(survey: Survey, width: float) -> Layout:
    """The text and small images of a screen, roughly where their ink will be."""
    elements = [
        Element.model_construct(
            kind="text",
            text=line.text,
            x=line.box[0],
            y=line.box[1] + line.size * 0.27,
            width=line.box[2],
            height=line.size * 0.8,
        )
        for line in survey.lines
        if line.size < survey.height
    ]
    for x, y, wide, tall in survey.images:
        if max(wide, tall) <= 48:
            elements.append(Element(kind="icon", x=x, y=y + tall * 0.1, width=wide, height=tall * 0.8))
    return Layout.model_construct(width=width, height=survey.height, elements=elements)


def _drop(reference: Layout, generated: Layout, wanted_bar: float, drawn_bar: float) -> float | None:
    """How much lower the design's first lines are than the same lines of the generated screen."""
    wanted, offered = _unique_lines(reference, wanted_bar), _unique_lines(generated, drawn_bar)
    drops = [y - offered[text] for text, y in wanted.items() if text in offered]
    return statistics.median(drops[:_TOP_LINES]) if drops else None


def _unique_lines(layout: Layout, below: float) -> dict[str, float]:
    """From the top down. The lower part of a screen may hang from its foot, and says nothing about the top."""
    lines = sorted((line.y, fold(line.text)) for line in layout.texts if below <= line.centre_y < layout.height * 0.6)
    counts = Counter(text for _, text in lines)
    return {text: y for y, text in lines if counts[text] == 1}


def _foot_room(layout: Layout, bar: float) -> float:
    marks = [each for each in layout.elements if each.kind in ("text", "icon") and each.centre_y < layout.height - bar]
    return layout.height - max((mark.y + min(mark.height, mark.font_size or mark.height) for mark in marks), default=0)


def _within(value: float, low: float, high: float) -> int:
    kept = round(min(max(value, low), high))
    return kept if abs(kept) > _NEGLIGIBLE else 0


def _cut(layout: Layout, drop: float, top: float, foot: float) -> Layout:
    kept = []
    for element in layout.elements:
        y, bottom = element.y + drop, element.bottom + drop
        if element.kind in ("text", "icon") or element.height <= 8:
            if top <= (y + bottom) / 2 <= foot:
                kept.append(element.model_copy(update={"y": y}))
        elif min(bottom, foot) - max(y, top) > 8:
            kept.append(element.model_copy(update={"y": max(y, top), "height": min(bottom, foot) - max(y, top)}))
    return layout.model_copy(update={"elements": kept})
