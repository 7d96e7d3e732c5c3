"""The marks inside a box, told from what is behind them. Both readers measure text with this."""

from dataclasses import dataclass

import cv2
import numpy as np

from screenproof.layout.canvas import Canvas, Pixels, Rect, median_colour, strongest_channel
from screenproof.layout.elements import Colour

# Of 255, in the channel that differs most. Nobody reads fainter marks than this.
FAINTEST_INK = 16
# A line may mix black with light grey, so a mark counts from well under the strongest one's contrast.
_INK_SHARE = 0.35


@dataclass(frozen=True)
class Ink:
    rect: Rect
    mask: Pixels
    """Which pixels of `rect` are marked."""
    colour: Colour
    background: Colour


def find_ink(canvas: Canvas, rect: Rect, is_line: bool = False) -> Ink | None:
    """The ink in a box, or None if there is none to see. A line is cleared of its neighbours and its underline."""
    rect = canvas.clipped(rect)
    if rect.width < 2 or rect.height < 2:
        return None
    crop = canvas.pixels[rect.slices]
    step = 1 + rect.width // 64
    around = [crop[0, ::step], crop[-1, ::step], crop[:, 0], crop[:, -1]]
    # A line's box may reach beyond a tight button, but most of it is not ink. An icon may fill its box.
    inside = [crop[:: 1 + rect.height // 16, ::step].reshape(-1, 3)] if is_line else []
    background = median_colour(np.concatenate(around + inside))
    contrast = strongest_channel(cv2.absdiff(crop, np.array([*background, 0], float)))
    peak = int(contrast.max())
    if peak < FAINTEST_INK:
        return None
    mask = contrast > peak * _INK_SHARE
    if is_line:
        _clear_strays(mask)
    left, top, width, height = cv2.boundingRect(mask.view(np.uint8))
    if not width:
        return None
    inner = Rect(left, top, left + width, top + height).slices
    strength = contrast[inner]
    # Only the core of a stroke has the ink's own colour.
    core = crop[inner][strength >= int(strength.max()) * 0.85]
    found = Rect(rect.left + left, rect.top + top, rect.left + left + width, rect.top + top + height)
    return Ink(found, mask[inner], median_colour(core[:: 1 + len(core) // 64]), background)


def runs(marked: Pixels) -> list[tuple[int, int]]:
    """The start and end of each stretch of true values."""
    padded = np.zeros(len(marked) + 2, bool)
    padded[1:-1] = marked
    changes = np.flatnonzero(padded[1:] != padded[:-1]).tolist()
    return list(zip(changes[::2], changes[1::2], strict=True))


def _clear_strays(mask: Pixels) -> None:
    height, width = mask.shape
    counts = mask.sum(axis=1)
    if width > 2 * height:
        ruled = counts > 0.85 * width
        mask[ruled], counts[ruled] = False, 0
    if mask[0].any() or mask[-1].any():
        _clear_frame(mask)
        counts = mask.sum(axis=1)
    bands = runs(counts > 0)
    for start, end in bands:
        if len(bands) > 1 and (start == 0 or end == height) and end - start < height / 3:
            mask[start:end] = False


def _clear_frame(mask: Pixels) -> None:
    """Whatever holds a corner of the box lies round the text."""
    marks = mask.view(np.uint8)
    for y, x in ((0, 0), (0, -1), (-1, 0), (-1, -1)):
        if marks[y, x]:
            cv2.floodFill(marks, None, (x % mask.shape[1], y % mask.shape[0]), 0)
