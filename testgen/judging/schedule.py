"""Which candidates each round shows, and in what order. Candidates are numbered from 0."""

import itertools
import math
import random
from collections import Counter
from dataclasses import dataclass

MAX_SHOWN = 7
"""Candidates in one round, the anchor apart."""
REPLACEMENTS = 2
"""How often a discarded round is tried again."""
_SUBSETS_FOR_EACH_CANDIDATE = 3


@dataclass(frozen=True)
class PlannedRound:
    order: tuple[int, ...]
    anchor_places: tuple[int, ...]
    """Where the anchor goes in that order: at first, and then in each replacement."""


def plan_rounds(count: int, seed: str) -> list[PlannedRound]:
    """Every order comes with its mirror image, so each pair is shown equally often both ways round."""
    if count < 2:
        return []
    chance = random.Random(seed)
    if count <= MAX_SHOWN:
        order = chance.sample(range(count), count)
        orders = [order, order[count // 2 :] + order[: count // 2]]
    else:
        orders = _balanced_subsets(count, chance)
    places = range(min(count, MAX_SHOWN) + 1)
    first_places = itertools.cycle(chance.sample(places, len(places)))
    # A replacement's place is drawn afresh: stepping through the places would hand a judge that always picks
    # the first one a valid round sooner or later.
    return [
        PlannedRound(tuple(shown), (next(first_places), *chance.choices(places, k=REPLACEMENTS)))
        for order in orders
        for shown in (order, order[::-1])
    ]


def _balanced_subsets(count: int, chance: random.Random) -> list[list[int]]:
    """Each seat goes to whoever has been shown least, and then to whoever has met the others least."""
    shown: Counter[int] = Counter()
    met: Counter[frozenset[int]] = Counter()
    subsets = []
    for _ in range(math.ceil(count * _SUBSETS_FOR_EACH_CANDIDATE / MAX_SHOWN)):
        waiting, subset = chance.sample(range(count), count), list[int]()
        while len(subset) < MAX_SHOWN:
            claims = {one: (shown[one], sum(met[frozenset((one, other))] for other in subset)) for one in waiting}
            subset.append(min(claims, key=claims.__getitem__))
            waiting.remove(subset[-1])
        shown.update(subset)
        met.update(map(frozenset, itertools.combinations(subset, 2)))
        subsets.append(chance.sample(subset, MAX_SHOWN))
    return subsets
