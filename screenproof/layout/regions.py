"""A page cut along its edges into regions of even colour, and which of those are boxes."""

import math
from dataclasses import dataclass
from itertools import pairwise

import cv2
import numpy as np

from screenproof.layout.canvas import Canvas, Pixels, Rect, colour_gap, median_colour
from screenproof.layout.elements import Colour, Element

# Of 255, across three pixels. A white card on an off-white page is just above it; gradients and shadows are below.
_EDGE = 4
# JPEG and WebP smear colour much further than brightness.
_COLOUR_EDGE = 16
_SAME_COLOUR = 3
_FAINTEST_BAR = 8
# Lengths in CSS pixels.
_SMALLEST_BOX, _SMALLEST_BADGE = 18, 12
_SHORTEST_BAR = 24
_LARGEST_OUTLINED_ICON = 28
_LARGEST_LABELLED_SHAPE = 160
_THICKEST_BORDER = 3
# A corner of radius r is this many r's from the square corner, going across and then down.
_CORNER_INSET = 2 - math.sqrt(2)


@dataclass(frozen=True)
class Box:
    rect: Rect
    outline: Pixels
    fill: Colour
    radius: float
    """In canvas pixels."""
    holds_text: bool
    holds_marks: bool


@dataclass(frozen=True)
class Regions:
    boxes: list[Box]
    figure: Pixels
    """At half the canvas's size: 1 wherever there is something other than plain ground."""


def find_regions(canvas: Canvas, texts: list[Element]) -> Regions:
    even = _even_pixels(canvas.pixels)
    count, labels = cv2.connectedComponents(even, connectivity=8)
    hosts = _hosts(canvas, labels, texts)
    page = median_colour(canvas.pixels[::4, [0, -1]].reshape(-1, 3))
    grounds = {text.background for text in texts if text.background}
    is_figure = np.ones(count, np.uint8)
    boxes: list[Box] = []
    for outline, rect, has_holes in _outlines(even, canvas.scale):
        label = int(labels[outline[0, 0, 1], outline[0, 0, 0]])
        fill = _fill(canvas, labels, label, rect, outline)
        is_page = colour_gap(fill, page) <= _SAME_COLOUR
        is_margin = is_page and sum(mine == its for mine, its in zip(rect, canvas.bounds, strict=True)) >= 2
        box = None if is_margin else _as_box(canvas, outline, rect, fill, label in hosts, has_holes)
        is_large = rect.area > (40 * canvas.scale) ** 2
        # Text on a small shape that is no box is a label on a drawing, such as a slice of a pie chart.
        is_written_on = label in hosts and max(rect.width, rect.height) > _LARGEST_LABELLED_SHAPE * canvas.scale
        is_ground = is_written_on if label in hosts else is_large and fill in grounds
        if box or is_ground or is_margin or (is_large and is_page):
            is_figure[label] = 0
        # A thick border is a region of its own, just outside the box's.
        if box and not any(_is_twin(box, other, canvas.scale) for other in boxes[-8:]):
            boxes.append(box)
    return Regions(boxes, is_figure.take(np.asarray(labels[::2, ::2], np.intp)))


def _even_pixels(pixels: Pixels) -> Pixels:
    """Nonzero where there is no edge."""
    around = np.ones((3, 3), np.uint8)
    brightness = cv2.morphologyEx(cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY), cv2.MORPH_GRADIENT, around)
    colour = cv2.morphologyEx(pixels, cv2.MORPH_GRADIENT, around)
    return cv2.bitwise_and(cv2.inRange(colour, (0, 0, 0), (_COLOUR_EDGE,) * 3), (brightness <= _EDGE).view(np.uint8))


def _is_twin(box: Box, other: Box, scale: int) -> bool:
    return all(abs(mine - its) <= _THICKEST_BORDER * scale for mine, its in zip(box.rect, other.rect, strict=True))


def _outlines(even: Pixels, scale: int) -> list[tuple[Pixels, Rect, bool]]:
    """The outer outline of each region that is large enough to matter."""
    contours, hierarchy = cv2.findContours(even, cv2.RETR_CCOMP, cv2.CHAIN_APPROX_SIMPLE)
    if hierarchy is None:
        return []
    found = []
    for index in np.flatnonzero(hierarchy[0, :, 3] < 0).tolist():
        x, y, width, height = cv2.boundingRect(contours[index])
        if min(width, height) >= _SMALLEST_BADGE * scale or max(width, height) >= _SHORTEST_BAR * scale:
            found.append((contours[index], Rect(x, y, x + width, y + height), bool(hierarchy[0, index, 2] >= 0)))
    return found


def _hosts(canvas: Canvas, labels: Pixels, texts: list[Element]) -> set[int]:
    """The regions that text is written on."""
    hosts = set()
    for text in texts:
        around = labels[canvas.rect_of(text).grown(canvas.scale + 1).slices]
        if around.size:
            ring = [*around[0, ::4].tolist(), *around[-1, ::4].tolist(), *around[::2, [0, -1]].ravel().tolist()]
            hosts.add(max(set(ring) - {0}, key=ring.count, default=0))
    return hosts - {0}


def _fill(canvas: Canvas, labels: Pixels, label: int, rect: Rect, outline: Pixels) -> Colour:
    grid = slice(rect.top, rect.bottom, 1 + rect.height // 12), slice(rect.left, rect.right, 1 + rect.width // 12)
    samples = canvas.pixels[grid][labels[grid] == label]
    return median_colour(samples if len(samples) else canvas.pixels[outline[:, 0, 1], outline[:, 0, 0]])


def _as_box(canvas: Canvas, outline: Pixels, inner: Rect, fill: Colour, has_text: bool, has_holes: bool) -> Box | None:
    radius = _corner_radius(outline, inner, has_text)
    if radius is None:
        return None
    rect, beyond = _outer_edges(canvas, inner)
    short, long = sorted((rect.width / canvas.scale, rect.height / canvas.scale))
    contrasts = [*sorted(colour_gap(fill, colour) for colour in beyond), 255, 255]
    is_hollow = contrasts[1] <= _SAME_COLOUR
    if not has_text:
        is_bar = long >= max(_SHORTEST_BAR, 3 * short) and short >= 2.5 and contrasts[1] >= _FAINTEST_BAR
        if (short < _SMALLEST_BOX and not is_bar) or (is_hollow and long <= _LARGEST_OUTLINED_ICON):
            return None
    if radius > 1:
        radius = min(radius + min(rect.width - inner.width, rect.height - inner.height) / 4, short * canvas.scale / 2)
    return Box(rect, outline, fill, radius, has_text, has_holes)


def _corner_radius(outline: Pixels, rect: Rect, has_text: bool) -> float | None:
    """None unless the outline is a rectangle with square or round corners. Text vouches for a bitten one."""
    x, y = outline[:, 0, 0] - rect.left, outline[:, 0, 1] - rect.top
    width, height = rect.width - 1, rect.height - 1
    insets = (x + y).min(), width + (y - x).min(), height + (x - y).min(), width + height - (x + y).max()
    radii = sorted(min(float(inset) / _CORNER_INSET, min(width, height) / 2) for inset in insets)
    expected = width * height - (1 - math.pi / 4) * sum(radius**2 for radius in radii)
    area = cv2.contourArea(outline)
    slack = (width + height) / 2
    if area + slack >= 0.94 * expected and max(insets) <= 0.35 * min(width, height) + 2:
        return radii[2]
    if has_text and area >= 0.4 * expected and cv2.contourArea(cv2.convexHull(outline)) + slack >= 0.88 * expected:
        return radii[1]
    return None


def _outer_edges(canvas: Canvas, inner: Rect) -> tuple[Rect, list[Colour]]:
    """The box with its border, and the colour just beyond each side."""
    depth = _THICKEST_BORDER * canvas.scale + 2
    rows = slice(inner.top + inner.height // 3, inner.bottom - inner.height // 3, 1 + inner.height // 24)
    columns = slice(inner.left + inner.width // 3, inner.right - inner.width // 3, 1 + inner.width // 24)
    across, down = canvas.pixels[rows].swapaxes(0, 1), canvas.pixels[:, columns]
    strips = (
        across[inner.left :: -1],
        down[inner.top :: -1],
        across[inner.right - 1 :],
        down[inner.bottom - 1 :],
    )
    reaches, beyond = [], []
    for strip in strips:
        profile = np.sort(strip[: depth + 1], axis=1)[:, strip.shape[1] // 2].tolist()
        steps = [colour_gap(one, other) for one, other in pairwise(profile)]
        # A border has two steps, and the box ends at the outer one. A shadow's steps are slight beside either.
        sharp = [index for index, step in enumerate(steps) if step >= max(0.55 * max(steps), 2)]
        reaches.append(sharp[-1] if sharp else 0)
        if steps:
            beyond.append(profile[-1])
    left, top, right, bottom = reaches
    return Rect(inner.left - left, inner.top - top, inner.right + right, inner.bottom + bottom), beyond
