"""Scoring what an open tab shows against a reference. This may resize the tab and hide its text."""

import asyncio
from collections.abc import Callable
from pathlib import Path

from screenproof.browser import Tab
from screenproof.layout.canvas import Canvas
from screenproof.layout.dom import SCRIPTS, Survey, capture, read_painted, survey_page
from screenproof.layout.elements import MAX_PAGE_HEIGHT, Layout
from screenproof.layout.formats import Bars, Box, PageScore
from screenproof.layout.framing import Insets, find_insets, frame
from screenproof.layout.pasted import could_be_pasted, grey, shows_reference
from screenproof.layout.reference import Reference, image_reference
from screenproof.layout.scoring import score_layouts, score_nothing

PASTED = "shows the reference image in place of a page"
# A reference this much taller than the viewport is a long screenshot of a scrolled page.
_SCROLLED = 1.2
# A generated page is read down to this many times the height of its reference.
_LONGEST_PAGE = 3


async def score_screen(tab: Tab, image: Path, keep: Callable[[bytes], str] | None = None) -> PageScore:
    """Against a phone screenshot. If the viewport is resized, `keep` stores a JPEG of it and returns its name."""
    return await score_as_screen(tab, await asyncio.to_thread(image_reference, image), keep)


async def score_as_screen(tab: Tab, reference: Reference, keep: Callable[[bytes], str] | None = None) -> PageScore:
    """As much of the page as the reference has room for, with the system's bars left out."""
    height, usual = round(reference.layout.height), tab.viewport.height
    is_scrolled = height > usual * _SCROLLED

    async def survey_at(room: int) -> Survey:
        if room != tab.viewport.height:
            await tab.resize(room)
        if is_scrolled:
            await tab.call(SCRIPTS / "unroll.js", {}, isolated=True)
        return await survey_page(tab)

    survey = await survey_at(height)
    insets = find_insets(reference.layout, survey)
    if insets.top + insets.bottom:
        survey = await survey_at(max(1, height - insets.top - insets.bottom))
    generated, canvas = await read_painted(tab, survey)
    if await _is_pasted(tab, reference, survey, canvas):
        return score_nothing(reference.layout, PASTED, pasted=True)
    score = await asyncio.to_thread(_score_framed, reference.layout, generated, insets)
    if keep and survey.height != usual:
        score.screenshot = await asyncio.to_thread(lambda: keep(canvas.jpeg()))
    return score


async def score_as_page(tab: Tab, reference: Reference) -> PageScore:
    """The whole page."""
    longest = min(MAX_PAGE_HEIGHT, max(tab.viewport.height, round(reference.layout.height * _LONGEST_PAGE)))
    is_image = reference.layout.source == "screenshot"
    if is_image and reference.layout.height <= tab.viewport.height:
        # A shot of one window says nothing of what lies below it.
        longest = tab.viewport.height
    survey = await survey_page(tab, whole_page=True, max_height=longest)
    if is_image and survey.height * _SCROLLED < reference.layout.height and await _unroll(tab, reference.layout.height):
        survey = await survey_page(tab)
    generated, canvas = await read_painted(tab, survey)
    if await _is_pasted(tab, reference, survey, canvas):
        return score_nothing(reference.layout, PASTED, pasted=True)
    return await asyncio.to_thread(score_layouts, reference.layout, generated)


async def _unroll(tab: Tab, height: float) -> bool:
    """Show this much of a page that scrolls inside a frame. False if it has no such frame."""
    if not await tab.call(SCRIPTS / "unroll.js", {"onlyLook": True}, isolated=True):
        return False
    await tab.resize(round(height))
    await tab.call(SCRIPTS / "unroll.js", {}, isolated=True)
    return True


async def _is_pasted(tab: Tab, reference: Reference, survey: Survey, canvas: Canvas) -> bool:
    if not could_be_pasted(reference.layout, survey.images):
        return False
    original = await asyncio.to_thread(reference.pixels)

    def shows(page: Canvas) -> bool:
        return original is not None and shows_reference(reference.layout, original, grey(page), survey.images)

    if not await asyncio.to_thread(shows, canvas):
        return False
    # Real text over a backdrop looks the same, until it is taken away.
    await tab.call(SCRIPTS / "hide_text.js", isolated=True)
    return await asyncio.to_thread(shows, await capture(tab, survey.height))


def _score_framed(reference: Layout, generated: Layout, insets: Insets) -> PageScore:
    wanted, offered, bars = frame(reference, generated, insets)
    score = score_layouts(wanted, offered)
    score.reference_bars = bars
    score.generated_bars = Bars(top=bars.top - insets.top, bottom=bars.bottom - insets.bottom)

    def as_shown(box: Box) -> Box:
        """In the coordinates of the generated page."""
        return box[0], round(box[1] - insets.top, 1), box[2], box[3]

    for pair in score.pairs:
        pair.generated = as_shown(pair.generated)
    for mark in score.invented:
        mark.box = as_shown(mark.box)
    return score
