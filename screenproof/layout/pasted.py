"""Whether a page shows the reference image, whole or in slices, in place of building it.

The sign is the reference's own words, pixel for pixel, inside an image. A photograph cut from the reference holds few
of them and is allowed.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import cv2
import numpy as np

from screenproof.layout.canvas import Canvas, Pixels, Rect, resized
from screenproof.layout.elements import Element, Layout
from screenproof.layout.formats import Box

PASTED_SHARE = 1 / 3
_FEWEST_LINES = 3
_SAMPLED_LINES = 18
_LIKENESS = 0.8
# How much of a line must lie on images. Slices may have gaps between them.
_ON_IMAGES = 0.6
# How far, in CSS pixels, a slice may be from where it was cut.
_SIDEWAYS, _UP_OR_DOWN = 24, 72


@dataclass(frozen=True)
class _Placement:
    """Where the reference's point (x, y) would be: (left + x * across, top + y * down)."""

    left: float = 0
    top: float = 0
    across: float = 1
    down: float = 1


def grey(canvas: Canvas) -> Pixels:
    """One byte to a CSS pixel."""
    return resized(cv2.cvtColor(canvas.pixels, cv2.COLOR_RGB2GRAY), 1 / canvas.scale)


def could_be_pasted(reference: Layout, images: list[Box]) -> bool:
    """Whether images lie where enough of the reference's words would be. This needs no pixels."""
    marks = _telltales(reference)
    return any(
        len(_covered(marks, placement, images)) >= _needed(marks) for placement in _placements(reference, images)
    )


def shows_reference(reference: Layout, original: Pixels, page: Pixels, images: list[Box]) -> bool:
    """Whether the page's images hold the reference's words. Both pictures are from `grey`."""
    marks, drawn = _telltales(reference), _drawn(images, page)
    for placement in _placements(reference, images):
        covered = _covered(marks, placement, images)
        missing = 0
        for mark in covered:
            missing += not _is_there(mark, placement, original, page, drawn)
            if len(covered) - missing < _needed(marks):
                break
        if len(covered) - missing >= _needed(marks):
            return True
    return False


def _telltales(reference: Layout) -> list[Element]:
    """An even sample of the longer lines, or of whatever else there is on a screen without words."""
    lines = [line for line in reference.texts if line.width >= 2 * line.height]
    marks = lines if len(lines) >= _FEWEST_LINES else reference.texts or reference.elements
    return marks[:: len(marks) // _SAMPLED_LINES + 1]


def _needed(marks: list[Element]) -> float:
    return max(1, min(_FEWEST_LINES, len(marks)), PASTED_SHARE * len(marks))


def _placements(reference: Layout, images: list[Box]) -> Iterator[_Placement]:
    """Where it was, or fitted to the largest image or to all of them together, in each way that CSS fits."""
    if not images:
        return
    yield _Placement()
    corners = np.array([(x, y, x + width, y + height) for x, y, width, height in images])
    (left, top), (right, bottom) = corners[:, :2].min(axis=0), corners[:, 2:].max(axis=0)
    seen = {(1.0, 1.0, 0)}
    for x, y, width, height in (max(images, key=lambda box: box[2] * box[3]), (left, top, right - left, bottom - top)):
        wide, tall = width / reference.width, height / reference.height
        for across, down, centred in ((wide, tall, 0), (wide, wide, 0), (wide, wide, 1), (tall, tall, 1)):
            drop = y + centred * (height - reference.height * down) / 2
            key = round(across, 2), round(down, 2), round(drop / _UP_OR_DOWN)
            if key not in seen and 0.5 <= min(across, down) <= max(across, down) <= 3:
                seen.add(key)
                yield _Placement(x + (width - reference.width * across) / 2, drop, across, down)


def _covered(marks: list[Element], at: _Placement, images: list[Box]) -> list[Element]:
    x, y, width, height = np.array(images).T

    def is_covered(mark: Element) -> bool:
        across, down = at.left + mark.centre_x * at.across, at.top + mark.centre_y * at.down
        near = (np.abs(x + width / 2 - across) <= width / 2) & (
            np.abs(y + height / 2 - down) <= height / 2 + _UP_OR_DOWN
        )
        return bool(width[near].sum() >= mark.width * at.across * 0.9)

    return list(filter(is_covered, marks))


def _drawn(images: list[Box], page: Pixels) -> Pixels:
    """255 where the page has an image."""
    drawn = np.zeros_like(page)
    for x, y, width, height in images:
        drawn[Rect(math.floor(x), math.floor(y), math.ceil(x + width), math.ceil(y + height)).slices] = 255
    return drawn


def _is_there(mark: Element, at: _Placement, original: Pixels, page: Pixels, drawn: Pixels) -> bool:
    left, top = max(0, round(mark.x) - 2), max(0, round(mark.y) - 2)
    patch = original[top : top + min(round(mark.height) + 4, 64), left : left + min(round(mark.width) + 4, 96)]
    if min(patch.shape) < 4 or patch.std() < 4:
        return False
    patch = cv2.resize(patch, None, fx=at.across, fy=at.down)
    x, y = round(at.left + left * at.across), round(at.top + top * at.down)
    rows, columns = patch.shape
    around = Rect(x - _SIDEWAYS, y - _UP_OR_DOWN, x + columns + _SIDEWAYS, y + rows + _UP_OR_DOWN).slices
    window = page[around]
    if window.shape[0] < rows or window.shape[1] < columns or cv2.meanStdDev(window)[1][0, 0] < 1:
        return False
    # The page's own text beside an image is as like the reference as a copy would be.
    cover = cv2.blur(drawn[around], (columns, rows), anchor=(0, 0))
    places = cover[: window.shape[0] - rows + 1, : window.shape[1] - columns + 1] >= 255 * _ON_IMAGES
    if not places.any():
        return False
    # A slight blur forgives resampling.
    window, patch = (cv2.GaussianBlur(pixels, (3, 3), 0.6) for pixels in (window, patch))
    return bool(cv2.matchTemplate(window, patch, cv2.TM_CCOEFF_NORMED)[places].max() >= _LIKENESS)
