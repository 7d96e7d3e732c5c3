"""RDA, GDA, SDA and the reward, from two layouts. docs/layout.md defines them."""

from collections import Counter

import numpy as np
from numpy.typing import NDArray

from screenproof.formats.results import Outcome
from screenproof.layout.elements import Element, Layout, fold
from screenproof.layout.formats import Box, Mark, PageScore, Pair
from screenproof.layout.groups import POSSIBLY_ALIGNED, SURELY_ALIGNED, group_sizes, race_groups
from screenproof.layout.pairing import boxes_of, pair_elements, surplus_copies
from screenproof.layout.proximity import Floats
from screenproof.layout.style import style_likeness

SCORER_VERSION = 1
ALISA_WEIGHTS = (0.6, 0.2, 0.2)


def score_layouts(reference: Layout, generated: Layout) -> PageScore:
    """Compare two layouts as they are. `compare.score_screen` first takes a phone's system bars out of them."""
    if not reference.elements:
        return PageScore(outcome=Outcome.NOT_APPLICABLE, reason="the reference shows nothing", group_count=0)
    races = race_groups(reference.elements)
    sizes = np.bincount(races)
    partners = pair_elements(reference, generated)
    ours, theirs = list(partners), list(partners.values())
    wanted, offered = [reference.elements[index] for index in ours], [generated.elements[index] for index in theirs]
    weights = (1 / (sizes[races] * len(sizes)))[ours]
    earned = np.column_stack(
        [
            _position(boxes_of(wanted), boxes_of(offered), reference),
            _same_group_size(reference, generated, partners),
            style_likeness(wanted, offered),
        ]
    )
    rda, gda, sda = (round(100 * float(total), 2) for total in weights @ earned)
    credit = weights * (earned @ ALISA_WEIGHTS)
    invented = _others(generated, theirs)
    kept = credit.sum() - _cancelled(wanted, credit, surplus_copies(wanted, invented))
    return PageScore(
        rda=rda,
        gda=gda,
        sda=sda,
        alisa=round(float(credit.sum()), 4),
        reward=round(max(0, float(kept)) * len(races) / (len(races) + len(invented)), 4),
        invented_share=round(len(invented) / max(len(generated.elements), 1), 4),
        group_count=len(sizes),
        pairs=list(map(_pair, wanted, offered, weights.round(5).tolist(), earned.round(3).tolist())),
        missed=[_mark(element) for element in _others(reference, ours)],
        invented=[_mark(element) for element in invented],
    )


def score_nothing(reference: Layout, reason: str, pasted: bool = False) -> PageScore:
    """The score of a page that is missing or does not count, by the project's own fault."""
    score = score_layouts(reference, Layout(width=reference.width, height=reference.height, elements=[]))
    if score.outcome is Outcome.NOT_APPLICABLE:
        return score
    changes = {"outcome": Outcome.FAIL, "reason": reason, "pasted_reference": pasted}
    return score.model_copy(update={**changes, "missed": [], "invented_share": None})


def _position(wanted: Floats, offered: Floats, page: Layout) -> Floats:
    size = np.array([page.width, page.height])
    here, there = (boxes[:, :2] + boxes[:, 2:] / 2 for boxes in (wanted, offered))
    cells = [np.floor(3 * centres / size).clip(0, 2) for centres in (here, there)]
    # An element that sits on a line of the grid is in the same place as its twin just across it.
    same_cell = ((cells[0] == cells[1]) | (np.abs(here - there) <= POSSIBLY_ALIGNED)).all(axis=1)
    nearness = (1 - np.abs(wanted[:, :2] - offered[:, :2]) / (size / 2)).clip(0, 1)
    return np.asarray(same_cell * nearness.prod(axis=1))


def _same_group_size(reference: Layout, generated: Layout, partners: dict[int, int]) -> NDArray[np.bool_]:
    """Each group's size is known to lie in a range. Two sizes are the same if their ranges meet."""
    ours, theirs = list(partners), list(partners.values())
    least, most = (group_sizes(reference.elements, limit)[ours] for limit in (SURELY_ALIGNED, POSSIBLY_ALIGNED))
    low, high = (group_sizes(generated.elements, limit)[theirs] for limit in (SURELY_ALIGNED, POSSIBLY_ALIGNED))
    return (least <= high) & (low <= most)


def _cancelled(paired: list[Element], credit: Floats, copies: Counter[str]) -> float:
    """Each surplus copy of a text takes back the best pair of that text, so guessing twice never pays."""
    lost = 0.0
    for index in np.argsort(-credit, kind="stable").tolist() if copies else []:
        text = fold(paired[index].text)
        if copies[text] > 0:
            copies[text] -= 1
            lost += credit[index]
    return lost


def _others(layout: Layout, paired: list[int]) -> list[Element]:
    taken = set(paired)
    return [element for index, element in enumerate(layout.elements) if index not in taken]


def _box(element: Element) -> Box:
    return round(element.x, 1), round(element.y, 1), round(element.width, 1), round(element.height, 1)


def _mark(element: Element) -> Mark:
    return Mark(kind=element.kind, text=element.text, box=_box(element))


def _pair(wanted: Element, offered: Element, weight: float, earned: list[float]) -> Pair:
    return Pair(
        kind=wanted.kind,
        text=wanted.text,
        reference=_box(wanted),
        generated=_box(offered),
        weight=weight,
        position=earned[0],
        same_group_size=bool(earned[1]),
        style=earned[2],
    )
