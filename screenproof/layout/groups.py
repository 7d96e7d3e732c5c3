"""Alignment groups and race groups, from the six axes of each element: four edges and two centre lines."""

from bisect import bisect_right
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from screenproof.layout.elements import Element, Layout
from screenproof.layout.pairing import boxes_of
from screenproof.layout.proximity import Floats, Indices, components, near_pairs

# Axes this close, in CSS pixels, are shared, and axes further apart than the second figure are not. Between the two,
# measuring from pixels cannot tell.
SURELY_ALIGNED, POSSIBLY_ALIGNED = 1.0, 2.0
_KINDS = ("text", "box", "icon", "picture")
# Elements repeat one pattern if they differ by no more than these.
_SAME_FONT, _SAME_SIZE, _SAME_COLOUR = 0.1, 4, 32
_BUCKET_BREAKS = (50, 100, 150, 200, 400)
BUCKETS = (*(f"{low}-{high - 1}" for low, high in pairwise((0, *_BUCKET_BREAKS))), f"{_BUCKET_BREAKS[-1]}+")


def group_count(layout: Layout) -> int:
    """The number of race groups: a page's complexity."""
    return int(race_groups(layout.elements).max()) + 1 if layout.elements else 0


def bucket_of(count: int) -> str:
    return BUCKETS[bisect_right(_BUCKET_BREAKS, count)]


def group_sizes(elements: list[Element], tolerance: float) -> NDArray[np.int64]:
    """For each element, how many share an axis with it, itself included."""
    count = len(elements)
    # A set of elements is a row of bits, so the elements in any stretch of an axis are one XOR of two rows.
    members = np.zeros((count, count // 64 + 1), np.uint64)
    for axis in _axes(elements):
        order = np.argsort(axis)
        up_to = np.zeros((count + 1, members.shape[1]), np.uint64)
        up_to[np.arange(1, count + 1), order // 64] = np.uint64(1) << (order % 64).astype(np.uint64)
        np.bitwise_or.accumulate(up_to, out=up_to)
        low = np.searchsorted(axis[order], axis - tolerance - 1e-6)
        high = np.searchsorted(axis[order], axis + tolerance + 1e-6)
        members |= up_to[high] ^ up_to[low]
    return np.asarray(np.bitwise_count(members).sum(axis=1), np.int64)


def race_groups(elements: list[Element]) -> Indices:
    """Each element's race group, numbered from 0: the elements that look alike and are linked by shared axes."""
    looks = np.array([_look(element) for element in elements])
    links = []
    for axis in _axes(elements):
        # Rounding merges the many identical points of a long list, which would otherwise all be linked in pairs.
        points = np.round(np.column_stack([axis / POSSIBLY_ALIGNED, looks]) * 4) / 4
        distinct, first, which = np.unique(points.astype(np.float32), axis=0, return_index=True, return_inverse=True)
        _, ones, others = near_pairs(distinct, distinct, 1.125)
        links += [(first[ones], first[others]), (np.arange(len(elements)), first[which])]
    return components(len(elements), *map(np.concatenate, zip(*links, strict=True)))


def _axes(elements: list[Element]) -> list[Floats]:
    x, y, width, height = boxes_of(elements).T
    return [x, x + width / 2, x + width, y, y + height / 2, y + height]


def _look(element: Element) -> list[float]:
    """What stands in for tag and class, which a screenshot lacks. Alike is within 1 in every place."""
    if element.kind == "text":
        size = [np.log(max(element.font_size or element.height, 1)) / _SAME_FONT, 0]
    else:
        size = [element.width / _SAME_SIZE, element.height / _SAME_SIZE]
    # The photographs in a list differ in colour and are still one pattern.
    colour = (element.kind != "picture" and (element.colour or element.background)) or (0, 0, 0)
    return [2 * _KINDS.index(element.kind), *size, *(channel / _SAME_COLOUR for channel in colour)]
