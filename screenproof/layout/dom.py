"""The DOM reader: exact text from the document, checked against what the browser paints.

Boxes, icons and pictures come from the painted pixels. Markup can draw one look in endless ways, and only the
paint is the same for all of them.
"""

import asyncio
from dataclasses import dataclass
from pathlib import Path

from screenproof.browser import Tab
from screenproof.layout.canvas import Canvas, colour_gap
from screenproof.layout.elements import MAX_ELEMENTS, MAX_PAGE_HEIGHT, Colour, Element, Layout
from screenproof.layout.formats import Box
from screenproof.layout.ink import FAINTEST_INK, find_ink
from screenproof.layout.shapes import with_shapes

SCRIPTS = Path(__file__).parent / "scripts"
_MAX_WORDS = 2 * MAX_ELEMENTS


@dataclass(frozen=True)
class Line:
    text: str
    box: Box
    """Round the glyphs, with a little room above and below."""
    size: float
    colour: Colour | None
    """As styled, under whatever dims it. None where that cannot be told, as for a gradient."""


@dataclass(frozen=True)
class Survey:
    """What the document says is on show."""

    height: int
    lines: list[Line]
    images: list[Box]


async def read_dom(tab: Tab, whole_page: bool = False) -> Layout:
    """What the tab shows in its viewport, or down to the foot of the page."""
    survey = await survey_page(tab, whole_page)
    layout, _ = await read_painted(tab, survey)
    return layout


async def survey_page(tab: Tab, whole_page: bool = False, max_height: int = MAX_PAGE_HEIGHT) -> Survey:
    options = {"wholePage": whole_page, "maxHeight": max_height, "maxWords": _MAX_WORDS}
    found = await tab.call(SCRIPTS / "visible.js", options, isolated=True, patience=4)
    return Survey(found["height"], [Line(**line) for line in found["lines"]], found["images"])


async def read_painted(tab: Tab, survey: Survey) -> tuple[Layout, Canvas]:
    canvas = await capture(tab, survey.height)
    return await asyncio.to_thread(lambda: with_shapes(canvas, _inked(survey.lines, canvas), "dom")), canvas


async def capture(tab: Tab, height: int) -> Canvas:
    png = await tab.screenshot(height if height > tab.viewport.height else None)
    return await asyncio.to_thread(Canvas.of_capture, png, tab.viewport.width)


def _inked(lines: list[Line], canvas: Canvas) -> list[Element]:
    """The lines that leave a mark, measured as the screenshot reader measures them."""
    texts = []
    for line in lines:
        x, y, width, height = line.box
        ink = find_ink(canvas, canvas.rect(x - 0.5, y, width + 1, height), is_line=True)
        if ink and (line.colour is None or colour_gap(line.colour, ink.background) >= FAINTEST_INK):
            looks = {"colour": ink.colour, "background": ink.background, "font_size": round(line.size, 1)}
            texts.append(canvas.element("text", ink.rect, text=line.text, **looks))
    return texts
