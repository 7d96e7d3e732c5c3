"""A screenshot's text as elements: each recognised line is cut into labels, trimmed to its ink and sized."""

import math
import statistics
import unicodedata
from collections.abc import Iterator
from itertools import pairwise

import cv2
import numpy as np

from screenproof.layout.canvas import Canvas, Rect, colour_gap
from screenproof.layout.elements import Element, fold
from screenproof.layout.ink import FAINTEST_INK, Ink, find_ink, runs
from screenproof.layout.recogniser import Glyph, find_lines, read_line

# Ink further apart than this many font sizes belongs to two labels. scripts/visible.js has the same rule.
_LABEL_GAP = 0.85
# Wider than a space: a magnifying glass before "Search" is read as Q.
_ICON_GAP = 0.5
_WIDE_PUNCTUATION = "，。、：；！？（）《》「」【】,:;!?()"
_ICON_LOOKALIKES = frozenset([*"QqOoCcDVvXxⅡⅢ〇口三二一十回个目日白品田国区门凸合丫中米", "II", "ll"])
# In canvas pixels. The hole in a smaller zero may have filled in.
_SMALLEST_OPEN_RING = 24


def read_labels(canvas: Canvas) -> list[Element]:
    labels = []
    for line in _rejoined(canvas, find_lines(canvas)):
        ink = find_ink(canvas, line, is_line=True)
        if ink is None:
            continue
        for glyphs, left, right in _split(read_line(canvas, line), ink):
            label = _label(canvas, glyphs, Rect(left - 1, line.top, right + 1, line.bottom))
            if label:
                labels.append(label)
    return sorted(labels, key=lambda label: (label.y, label.x))


def _rejoined(canvas: Canvas, pieces: list[Rect]) -> list[Rect]:
    """The detector breaks some lines at a thin character. Where labels really end is decided from the ink."""
    lines: list[Rect] = []
    for piece in sorted(pieces):
        index = next((index for index, line in enumerate(lines) if _continues(canvas, line, piece)), None)
        if index is None:
            lines.append(piece)
        else:
            lines[index] = lines[index].joined(piece)
    return lines


def _continues(canvas: Canvas, line: Rect, piece: Rect) -> bool:
    shared = min(line.bottom, piece.bottom) - max(line.top, piece.top)
    if shared < 0.7 * max(line.height, piece.height) or piece.left > line.right + 0.7 * shared:
        return False
    one, other = (find_ink(canvas, rect, is_line=True) for rect in (line, piece))
    if one is None or other is None or colour_gap(one.background, other.background) >= FAINTEST_INK:
        return False
    between = Rect(one.rect.right, one.rect.top, other.rect.left, one.rect.bottom)
    stroke = find_ink(canvas, between)
    # What stands between them from top to bottom is a border.
    return between.width < 0.4 * shared if stroke is None else stroke.rect.height < between.height / 2


def font_size(text: str, ink_height: float) -> float:
    """From the height of the ink and the reach of these characters in common interface fonts."""
    if any(map(_is_ideograph, text)):
        return ink_height / 0.95
    above = 0.55 if all(letter in "acegmnopqrsuvwxyz.,:-+= " for letter in text) else 0.75
    below = 0.2 if any(letter in "gjpqy()[]@|" for letter in text) else 0.11 if {*",;Q$"} & {*text} else 0
    return ink_height / (above + below)


def _is_ideograph(character: str) -> bool:
    return character.isalpha() and unicodedata.east_asian_width(character) == "W"


def _split(glyphs: list[Glyph], ink: Ink) -> Iterator[tuple[list[Glyph], int, int]]:
    """The glyphs of each label in a line, with the left and right of their ink."""
    text = "".join(glyph.character for glyph in glyphs)
    size = font_size(text, ink.rect.height)
    strokes = [(ink.rect.left + start, ink.rect.left + end) for start, end in runs(ink.mask.max(axis=0))]
    chinese = any(map(_is_ideograph, text))
    # These marks fill a corner of a whole square, so the room beside them is no gap.
    airy = [glyph.x for glyph in glyphs if chinese and glyph.character in _WIDE_PUNCTUATION]
    parts = [[strokes[0]]]
    for start, end in strokes[1:]:
        last = parts[-1][-1][1]
        before = "".join(glyph.character for glyph in glyphs if glyph.x < start).strip()
        gap = _ICON_GAP if before in _ICON_LOOKALIKES else _LABEL_GAP
        if start - last > gap * size and not any(last - size / 2 < x < start + size / 2 for x in airy):
            parts.append([])
        parts[-1].append((start, end))
    cuts = [(before[-1][1] + after[0][0]) / 2 for before, after in pairwise(parts)]
    for part, low, high in zip(parts, [-1, *cuts], [*cuts, math.inf], strict=True):
        words = _without_ornaments([glyph for glyph in glyphs if low < glyph.x <= high])
        if words:
            # Ink beyond the first and last glyph is an icon beside the label.
            low, high = words[0].x - _reach(words[0]) * size, words[-1].x + _reach(words[-1]) * size
            own = [(start, end) for start, end in part if end > low and start < high]
            if own:
                yield words, own[0][0], own[-1][1]


def _reach(glyph: Glyph) -> float:
    return 0.5 if _is_ideograph(glyph.character) or glyph.character == "%" else 0.3


def _without_ornaments(glyphs: list[Glyph]) -> list[Glyph]:
    """Without the bullets, arrows and stars at either end, which count as icons."""
    letters = [index for index, glyph in enumerate(glyphs) if glyph.character.isalnum()]
    if not letters:
        return []
    start, end = letters[0], letters[-1] + 1
    while start and _clings(glyphs[start - 1].character):
        start -= 1
    while end < len(glyphs) and _clings(glyphs[end].character):
        end += 1
    return glyphs[start:end]


def _clings(character: str) -> bool:
    return character in "°+" or unicodedata.category(character).startswith(("P", "Sc", "M"))


def _least_confidence(text: str) -> float:
    """Many icons are read as one character, with some confidence."""
    if text in _ICON_LOOKALIKES:
        return 0.999 if _is_ideograph(text[0]) else math.inf
    return 0.6 if len(fold(text)) > 1 else 0.9 if text.isdigit() else 0.98


def _is_solid_dots(text: str, ink: Ink) -> bool:
    """The bars of a level meter and the dots of a pager are read as zeros, but have no holes."""
    if not {*text} <= {*"0Oo "} or ink.rect.height < _SMALLEST_OPEN_RING:
        return False
    # The ink has one label, and the ground round it another.
    return cv2.connectedComponents(np.pad(~ink.mask, 1, constant_values=True).view(np.uint8), connectivity=4)[0] <= 2


def _label(canvas: Canvas, glyphs: list[Glyph], rect: Rect) -> Element | None:
    text = "".join(glyph.character for glyph in glyphs)
    confidence = statistics.fmean(glyph.confidence for glyph in glyphs if glyph.character != " ")
    if confidence < _least_confidence(text):
        return None
    ink = find_ink(canvas, rect, is_line=True)
    if ink is None or _is_solid_dots(text, ink):
        return None
    size = round(font_size(text, ink.rect.height) / canvas.scale, 1)
    return canvas.element("text", ink.rect, text=text, colour=ink.colour, background=ink.background, font_size=size)
