"""A page's reference, as HTML or an image: the viewport that it calls for, and its elements, read once."""

import statistics
from dataclasses import dataclass
from pathlib import Path

from evaluator.pages.documents import Document, DocumentSite
from screenproof.benchmark_app import VIEWPORT_WIDTH, Viewport, scaled_height, viewport_for
from screenproof.browser import PageFault, Tab
from screenproof.cache import recall, remember
from screenproof.errors import InputError
from screenproof.formats.base import Record
from screenproof.images import image_size
from screenproof.layout.dom import read_painted, survey_page
from screenproof.layout.elements import MAX_PAGE_HEIGHT, WIDEST_PHONE, Layout
from screenproof.layout.ocr import captured_layout, read_text_lines
from screenproof.layout.pasted import grey
from screenproof.layout.reference import Reference, image_reference, recall_pixels, remember_pixels

# WebRenderBench's.
DESKTOP = Viewport(1920, 1080)
_CACHE = "html-references"
_PHONE_SHAPE = 1.3
# Shrunk to a phone's width, a desktop page's text is far smaller than this, and a phone's is larger.
_SMALLEST_PHONE_FONT = 9


@dataclass(frozen=True)
class Target:
    """A reference, and how a page is shown to be compared with it."""

    reference: Reference
    viewport: Viewport
    is_screen: bool = False
    """A phone screenshot, which shows one screenful and the system's bars."""
    assets: tuple[str, ...] = ()


class _Reading(Record):
    layout: Layout
    assets: list[str]
    fingerprint: str


def image_target(image: Path, viewport: Viewport | None) -> Target:
    viewport = viewport or _viewport_of(image)
    return Target(image_reference(image, viewport.width), viewport, is_screen=viewport.width <= WIDEST_PHONE)


async def recall_html_target(document: Document, key: str, viewport: Viewport) -> Target | None:
    reading = recall(_CACHE, key, _Reading)
    # The cache may have dropped the pixels alone, and without them a pasted reference would pass.
    if reading is None or recall_pixels(key) is None:
        return None
    if reading.fingerprint != await document.fingerprint(reading.assets):
        return None
    return _target(reading, key, viewport)


async def read_html_target(document: Document, key: str, tab: Tab) -> Target:
    site = DocumentSite(document)
    try:
        await site.show(tab)
        layout, canvas = await read_painted(tab, await survey_page(tab, whole_page=True))
    except PageFault as fault:
        raise InputError(f"The reference cannot be rendered: {fault}") from fault
    assets = sorted(site.assets)
    reading = _Reading(layout=layout, assets=assets, fingerprint=await document.fingerprint(assets))
    remember_pixels(key, grey(canvas))
    remember(_CACHE, key, reading)
    return _target(reading, key, tab.viewport)


def _target(reading: _Reading, key: str, viewport: Viewport) -> Target:
    return Target(Reference(reading.layout, lambda: recall_pixels(key)), viewport, assets=tuple(reading.assets))


def _viewport_of(image: Path) -> Viewport:
    """The window in which the screenshot was most likely taken."""
    columns, rows = image_size(image)
    captured = captured_layout(image)
    if captured.width <= WIDEST_PHONE if captured else _is_phone(image, columns, rows):
        return Viewport(
            round(captured.width) if captured else VIEWPORT_WIDTH, viewport_for([scaled_height(image)]).height
        )
    # Anything wider than a desktop window was taken at twice the density.
    width = (
        round(captured.width) if captured else columns if columns <= DESKTOP.width else min(columns // 2, DESKTOP.width)
    )
    return Viewport(width, max(1, min(round(rows * width / columns), width * DESKTOP.height // DESKTOP.width)))


def _is_phone(image: Path, columns: int, rows: int) -> bool:
    if rows < columns * _PHONE_SHAPE or scaled_height(image) > MAX_PAGE_HEIGHT:
        return False
    sizes = [line.font_size or 0 for line in read_text_lines(image)]
    return columns <= WIDEST_PHONE or (bool(sizes) and statistics.median(sizes) >= _SMALLEST_PHONE_FONT)
