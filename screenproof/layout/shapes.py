"""Boxes, icons and pictures, from pixels. Both readers end here, once they know where the text is."""

from collections.abc import Iterator
from typing import Literal

import cv2
import numpy as np

from screenproof.layout.canvas import Canvas, Pixels, Rect, colour_gap, median_colour
from screenproof.layout.elements import MAX_ELEMENTS, Element, Layout
from screenproof.layout.ink import find_ink
from screenproof.layout.regions import Box, find_regions

# Lengths in CSS pixels.
_SMALLEST_ICON, _LARGEST_ICON = 7, 64
_SMALLEST_PICTURE = 36
_SMALLEST_BUTTON, _LARGEST_BUTTON = 28, 56
_SHORTEST_RULE, _THICKEST_RULE = 24, 3
# Of 255. What compression and shadows leave behind is fainter.
_FAINTEST_ICON = 28
_FAINTEST_RULE = 6
# The share of a picture that a clock or a caption may take.
_STRAY_WORDS = 0.008
_MOST_ARTWORK = 500


def with_shapes(canvas: Canvas, texts: list[Element], source: Literal["dom", "screenshot"]) -> Layout:
    """The whole layout of a page whose text is known."""
    regions = find_regions(canvas, texts)
    figure = regions.figure
    written = np.zeros_like(figure)
    for text in texts:
        written[_halved(canvas.rect_of(text).grown(canvas.scale + 1)).slices] = 1
    figure[written > 0] = 0
    pictures = _solid_pictures(canvas, figure)
    pictures = _merged(pictures + _artwork(regions.boxes, pictures, written, canvas.scale))
    boxes = [box for box in regions.boxes if _stands_alone(box, pictures, written, canvas.scale)]
    _clear_explained(figure, pictures, boxes, canvas.scale)
    marks = list(_marks(canvas, figure, written))
    pictures = _merged(pictures + [canvas.rect_of(mark) for mark in marks if mark.kind == "picture"])
    shapes = [
        *(canvas.element("box", box.rect, background=box.fill, radius=_css(box.radius, canvas)) for box in boxes),
        *(_picture(canvas, rect) for rect in pictures),
        *(mark for mark in marks if mark.kind != "picture"),
    ]
    elements = sorted([*texts, *shapes], key=lambda element: (element.y, element.x))
    return Layout(width=canvas.size[0], height=canvas.size[1], elements=elements[:MAX_ELEMENTS], source=source)


def _css(length: float, canvas: Canvas) -> float:
    return round(length / canvas.scale, 1)


def _halved(rect: Rect) -> Rect:
    return Rect(rect.left // 2, rect.top // 2, (rect.right + 1) // 2, (rect.bottom + 1) // 2)


def _square(side: int) -> Pixels:
    return np.ones((side, side), np.uint8)


def _blobs(mask: Pixels) -> list[tuple[Rect, float]]:
    """Each connected part of a half-size mask, in canvas pixels, with the share of its box that it fills."""
    _, _, stats, _ = cv2.connectedComponentsWithStats(mask)
    return [(Rect(2 * x, 2 * y, 2 * (x + w), 2 * (y + h)), area / (w * h)) for x, y, w, h, area in stats.tolist()[1:]]


def _solid_pictures(canvas: Canvas, figure: Pixels) -> list[Rect]:
    """Photographs and illustrations: large stretches with no ground in them."""
    solid = cv2.morphologyEx(figure, cv2.MORPH_OPEN, _square(4 * canvas.scale + 1))
    found = []
    for rect, filled in _blobs(solid):
        short, long = sorted((rect.width / canvas.scale, rect.height / canvas.scale))
        # A small shape that does not fill its box is an icon, and is measured with its thin parts.
        if short >= _SMALLEST_PICTURE and filled >= (0.45 if long > _LARGEST_ICON else 0.75):
            # Edges are marked on both of their sides.
            found.append(canvas.clipped(rect).grown(-1))
    return found


def _artwork(boxes: list[Box], pictures: list[Rect], written: Pixels, scale: int) -> list[Rect]:
    """Large boxes without words that a picture runs into, or that nest: the flat parts of an illustration."""
    wordless = [
        box.rect
        for box in boxes
        if min(box.rect.width, box.rect.height) > _LARGEST_BUTTON * scale
        and written[_halved(box.rect).slices].mean() < _STRAY_WORDS
    ][:_MOST_ARTWORK]
    parts = [rect.grown(-2 * scale) for rect in pictures]
    return [
        rect
        for rect in wordless
        if any(map(rect.overlaps, parts)) or any(rect != other and rect.holds(other) for other in wordless)
    ]


def _merged(rects: list[Rect]) -> list[Rect]:
    """Parts of a picture that overlap are one picture."""
    merged: list[Rect] = []
    for rect in rects:
        while overlapping := [other for other in merged if rect.overlaps(other)]:
            merged = [other for other in merged if other not in overlapping]
            rect = rect.joined(*overlapping)
        merged.append(rect)
    return merged


def _stands_alone(box: Box, pictures: list[Rect], written: Pixels, scale: int) -> bool:
    """False for a stroke of a large letter, or a patch of colour in a picture. A button on a picture stands alone."""
    if box.holds_text:
        return not any(picture.holds(box.rect) and box.rect.area > picture.area / 4 for picture in pictures)
    if written[_halved(box.rect).slices].all():
        return False
    is_button = box.holds_marks and _SMALLEST_BUTTON * scale <= box.rect.height <= _LARGEST_BUTTON * scale
    return is_button or not any(picture.grown(2 * scale).holds(box.rect) for picture in pictures)


def _clear_explained(figure: Pixels, pictures: list[Rect], boxes: list[Box], scale: int) -> None:
    """Take pictures and the borders of boxes out of the figure, but not what is drawn on a box."""
    before = figure.copy()
    for picture in pictures:
        figure[_halved(picture.grown(2 * scale)).slices] = 0
        for box in boxes:
            if picture.holds(box.rect):
                inside = _halved(box.rect.grown(-round(box.radius * 0.3))).slices
                figure[inside] = before[inside]
    cv2.polylines(figure, [box.outline // 2 for box in boxes], isClosed=True, color=0, thickness=2 * scale + 2)


def _picture(canvas: Canvas, rect: Rect) -> Element:
    red, green, blue = (round(value) for value in cv2.mean(canvas.pixels[rect.slices])[:3])
    return canvas.element("picture", rect, background=(red, green, blue), radius=_picture_radius(canvas, rect))


def _picture_radius(canvas: Canvas, rect: Rect) -> float:
    """From how far the colour outside reaches in along each diagonal."""
    crop = canvas.pixels[rect.slices]
    steps = np.arange(min(crop.shape[:2]) // 5 + 1)
    reaches = []
    for corner in (crop, crop[::-1], crop[:, ::-1], crop[::-1, ::-1]):
        diagonal = corner[steps, steps].astype(int)
        reaches.append(int(np.argmax(np.abs(diagonal - diagonal[0]).max(axis=1) > 8)))
    reach = sorted(reaches)[1] if rect.width < canvas.bounds.width - 4 else 0
    return _css(min(reach / (1 - 0.5**0.5), min(crop.shape[:2]) / 2), canvas) if reach > 1 else 0


def _marks(canvas: Canvas, figure: Pixels, written: Pixels) -> Iterator[Element]:
    """Icons, rules and line drawings: whatever is still unexplained."""
    joined = cv2.morphologyEx(figure, cv2.MORPH_CLOSE, _square(3)) if canvas.scale > 1 else figure
    taken = np.zeros_like(figure)
    for loose, filled in sorted(_blobs(joined), key=lambda blob: -blob[0].area):
        rect = canvas.clipped(loose)
        cell = _halved(rect).slices
        if max(rect.width, rect.height) < _SMALLEST_ICON * canvas.scale or taken[cell].all():
            continue
        mark = _rule(canvas, rect) or _drawing(canvas, rect, filled, bool(written[cell].mean() > 0.02))
        if mark:
            taken[cell] = mark.kind != "box"
            yield mark


def _rule(canvas: Canvas, rect: Rect) -> Element | None:
    short, long = sorted((rect.width, rect.height))
    if long < _SHORTEST_RULE * canvas.scale or short > _THICKEST_RULE * canvas.scale + 4:
        return None
    around = canvas.clipped(rect.grown(1))
    crop = canvas.pixels[around.slices]
    level = rect.width > rect.height
    profile = [median_colour(row[:: 1 + long // 16]) for row in (crop if level else crop.swapaxes(0, 1))]
    # A line differs from both of its sides, which a mere change of colour does not.
    contrast = [min(colour_gap(colour, profile[0]), colour_gap(colour, profile[-1])) for colour in profile]
    if max(contrast) < _FAINTEST_RULE:
        return None
    inked = [index for index, value in enumerate(contrast) if value > max(contrast) / 2]
    if level:
        rect = rect._replace(top=around.top + inked[0], bottom=around.top + inked[-1] + 1)
    else:
        rect = rect._replace(left=around.left + inked[0], right=around.left + inked[-1] + 1)
    return canvas.element("box", rect, background=profile[contrast.index(max(contrast))], radius=0)


def _drawing(canvas: Canvas, rect: Rect, filled: float, has_text: bool) -> Element | None:
    around = rect.grown(2)
    ink = find_ink(canvas, around)
    if ink is None or colour_gap(ink.colour, ink.background) < _FAINTEST_ICON:
        return None
    short, long = sorted((ink.rect.width / canvas.scale, ink.rect.height / canvas.scale))
    if long <= _LARGEST_ICON:
        # What runs on beyond the marked place is the corner of something larger.
        open_sides = sum(mine == its for mine, its in zip(ink.rect, around, strict=True))
        is_icon = long >= _SMALLEST_ICON and short >= 2 and filled >= 0.2 and open_sides < 2
        return canvas.element("icon", ink.rect, colour=ink.colour, background=ink.background) if is_icon else None
    sides = ink.mask[:3], ink.mask[-3:], ink.mask[:, :3].T, ink.mask[:, -3:].T
    if (
        short >= _SMALLEST_ICON * 2
        and sum(side.any(axis=0).mean() > 0.6 for side in sides) >= 3
        and ink.mask.mean() < 0.3
    ):
        # A frame with a gap in it, such as a field with its label set into the border.
        return canvas.element("box", ink.rect, background=ink.background)
    # A sparse strip is what a shadow leaves along a card.
    least = 0.5 if short < _SHORTEST_RULE else 0.3 if has_text else 0.04
    is_drawing = filled >= least and short >= _SMALLEST_ICON
    return canvas.element("picture", ink.rect) if is_drawing else None
