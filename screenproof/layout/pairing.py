"""Which generated element stands for which reference element, one to one."""

from collections import Counter
from collections.abc import Iterable

import numpy as np
from rapidfuzz.distance import Hamming, Indel
from rapidfuzz.process import cdist

from screenproof.layout.elements import Element, Layout, fold
from screenproof.layout.paragraphs import paragraphs
from screenproof.layout.proximity import Floats, Indices, near_pairs

TEXT_LIKENESS = 0.8
SIZE_TOLERANCE = 10
# How far an element without text may be from its partner, as a share of the page's width.
SHAPE_REACH = 0.125
_CANDIDATES = 12
# On a huge page, inexact text is sought only among this many lines at about the same height.
_BLOCK, _WINDOW = 250, 1000
_FEWEST_PARAGRAPH_LETTERS, _PARAGRAPH_LETTERS = 12, 256
_MISREAD_REACH = 8
_FAR = 1e8

Candidate = tuple[float, int, int]


class _Side:
    def __init__(self, elements: list[Element]) -> None:
        self.elements = elements
        self.texts = [fold(element.text) or element.text for element in elements]
        self.boxes = boxes_of(elements)
        self.free = np.ones(len(elements), bool)
        self.is_text = np.array([element.kind == "text" for element in elements], bool)

    def free_texts(self) -> Indices:
        """From the top down."""
        indices = np.flatnonzero(self.free & self.is_text)
        return indices[np.argsort(self.boxes[indices, 1], kind="stable")]


def boxes_of(elements: list[Element]) -> Floats:
    return np.array([(each.x, each.y, each.width, each.height) for each in elements], float).reshape(-1, 4)


def pair_elements(reference: Layout, generated: Layout) -> dict[int, int]:
    """The index of each paired reference element's partner. Within each rule, the nearest pair first."""
    ours, theirs = _Side(reference.elements), _Side(generated.elements)
    partners: dict[int, int] = {}

    def take(candidates: Iterable[Candidate]) -> None:
        for _, one, other in sorted(candidates):
            if ours.free[one] and theirs.free[other]:
                ours.free[one] = theirs.free[other] = False
                partners[one] = other

    take(_equal_texts(ours, theirs))
    take(_like_texts(ours, theirs))
    take(_rewrapped(ours, theirs))
    take(_like_shapes(ours, theirs, max(SHAPE_REACH * reference.width, 1)))
    if "screenshot" in (reference.source, generated.source):
        take(_misread(ours, theirs))
    return dict(sorted(partners.items()))


def surplus_copies(paired: list[Element], invented: list[Element]) -> Counter[str]:
    """For each paired text, folded, how many invented lines could have stood for it too."""
    ours, theirs = _Side(paired), _Side(invented)
    originals = {other: ours.texts[one] for _, other, one in sorted(_like_texts(theirs, ours), reverse=True)}
    known = set(ours.texts) - {""}
    originals.update({other: text for other, text in enumerate(theirs.texts) if text in known})
    return Counter(originals.values())


def _nearest(
    ours: Indices, here: Floats, theirs: Indices, there: Floats, limit: float, euclidean: bool = False
) -> list[Candidate]:
    """The pairs of points within the limit, each of ours with its nearest few."""
    distances, ones, others = near_pairs(here, there, limit, _CANDIDATES, euclidean)
    return list(zip(distances.tolist(), ours[ones].tolist(), theirs[others].tolist(), strict=True))


def _equal_texts(ours: _Side, theirs: _Side) -> list[Candidate]:
    # Each distinct text lies on a plane of its own, far from the others.
    planes = {text: index * _FAR for index, text in enumerate(dict.fromkeys(ours.texts + theirs.texts))}

    def points(side: _Side) -> tuple[Indices, Floats]:
        indices = side.free_texts()
        return indices, np.column_stack([[planes[side.texts[index]] for index in indices], side.boxes[indices, :2]])

    return _nearest(*points(ours), *points(theirs), _FAR / 2, euclidean=True)


def _like_texts(ours: _Side, theirs: _Side) -> Iterable[Candidate]:
    wanted, offered = ours.free_texts(), theirs.free_texts()
    for start in range(0, len(wanted) if len(offered) else 0, _BLOCK):
        block = wanted[start : start + _BLOCK]
        middle = int(np.searchsorted(theirs.boxes[offered, 1], ours.boxes[block[len(block) // 2], 1]))
        window = offered[max(0, min(middle - _WINDOW // 2, len(offered) - _WINDOW)) :][:_WINDOW]
        likeness = cdist(
            [ours.texts[index] for index in block],
            [theirs.texts[index] for index in window],
            scorer=Indel.normalized_similarity,
            score_cutoff=TEXT_LIKENESS,
        )
        here, there = ours.boxes[block], theirs.boxes[window]
        distances = np.hypot(here[:, :1] - there[:, 0], here[:, 1:2] - there[:, 1])
        distances[likeness <= TEXT_LIKENESS + 1e-6] = np.inf
        count = min(_CANDIDATES, len(window))
        for row, columns in enumerate(np.argpartition(distances, count - 1, axis=1)[:, :count]):
            near = zip(distances[row, columns].tolist(), window[columns].tolist(), strict=True)
            yield from ((distance, int(block[row]), other) for distance, other in near if distance < np.inf)


def _rewrapped(ours: _Side, theirs: _Side) -> Iterable[Candidate]:
    """Lines left over in two paragraphs that are alike as wholes pair in their order."""
    if not len(ours.free_texts()) or not len(theirs.free_texts()):
        return
    (wanted, one), (offered, other) = _open_paragraphs(ours), _open_paragraphs(theirs)
    for distance, mine, its in sorted(_like_texts(one, other)):
        if one.free[mine] and other.free[its]:
            one.free[mine] = other.free[its] = False
            yield from ((distance, *lines) for lines in zip(wanted[mine], offered[its], strict=False))


def _open_paragraphs(side: _Side) -> tuple[list[list[int]], _Side]:
    """The free lines of each long paragraph that has any, and those paragraphs as elements."""
    free, wholes = [], []
    for lines in paragraphs(side.elements):
        text = "".join(side.texts[index] for index in lines)[:_PARAGRAPH_LETTERS]
        if len(text) >= _FEWEST_PARAGRAPH_LETTERS and side.free[lines].any():
            free.append([index for index in lines if side.free[index]])
            wholes.append(side.elements[lines[0]].model_copy(update={"text": text}))
    return free, _Side(wholes)


def _like_shapes(ours: _Side, theirs: _Side, reach: float) -> list[Candidate]:
    """Kinds may differ: a grey box is a fair stand-in for a photograph, and loses on style alone."""
    units = np.array([reach, reach, SIZE_TOLERANCE, SIZE_TOLERANCE])
    one, other = (np.flatnonzero(~side.is_text) for side in (ours, theirs))
    found = _nearest(one, ours.boxes[one] / units, other, theirs.boxes[other] / units, 1 + 1e-9)
    if not found:
        return []
    _, ones, others = map(list, zip(*found, strict=True))
    distances = np.abs(ours.boxes[ones] - theirs.boxes[others]).sum(axis=1)
    return list(zip(distances.tolist(), ones, others, strict=True))


def _misread(ours: _Side, theirs: _Side) -> Iterable[Candidate]:
    """OCR's slips, forgiven only in the same place: one wrong character, or a glyph and an icon confused."""
    one, other = np.flatnonzero(ours.free), np.flatnonzero(theirs.free)
    for candidate in _nearest(one, ours.boxes[one], other, theirs.boxes[other], _MISREAD_REACH):
        wanted, offered = ours.texts[candidate[1]], theirs.texts[candidate[2]]
        kinds = {ours.elements[candidate[1]].kind, theirs.elements[candidate[2]].kind}
        one_slip = len(wanted) == len(offered) > 1 and Hamming.distance(wanted, offered) == 1
        if (kinds == {"text"} and one_slip) or (kinds == {"text", "icon"} and len(wanted + offered) <= 2):
            yield candidate
