"""From rankings of images to each run's Borda score."""

import itertools
from collections import Counter
from collections.abc import Mapping, Sequence

Odds = dict[tuple[str, str], float]
"""For each ordered pair of images, the share of comparisons that the first wins."""

_FITTING_STEPS = 200
# Each image also draws this many games with an average one, so that one that never lost has a finite strength.
_PRIOR_GAMES = 0.5


def odds_from_rankings(rankings: Sequence[Sequence[str]]) -> Odds:
    """Pairs that met get their record. Pairs that never shared a subset get what the other records imply."""
    wins = Counter(pair for ranking in rankings for pair in itertools.combinations(ranking, 2))
    images = sorted({image for ranking in rankings for image in ranking})
    games = {(a, b): wins[a, b] + wins[b, a] for a, b in itertools.permutations(images, 2)}
    strength = {} if all(games.values()) else _bradley_terry(images, wins)
    return {
        (a, b): wins[a, b] / played if played else strength[a] / (strength[a] + strength[b])
        for (a, b), played in games.items()
    }


def odds_from_scores(scores: Mapping[str, float]) -> Odds:
    return {
        (a, b): 0.5 if scores[a] == scores[b] else float(scores[a] > scores[b])
        for a, b in itertools.permutations(scores, 2)
    }


def borda_scores(images: Mapping[str, str], odds: Odds, absent: int) -> dict[str, float]:
    """By run, the share of the other runs that its image beats. `absent` more runs have no real screen."""
    others = len(images) + absent - 1
    if others < 1:
        return {}

    def beaten(run: str) -> float:
        rivals = (image for rival, image in images.items() if rival != run)
        return absent + sum(0.5 if image == images[run] else odds[images[run], image] for image in rivals)

    return {run: round(beaten(run) / others, 4) for run in images}


def min_max(scores: Mapping[str, float]) -> dict[str, float]:
    """MobileForge's scale: from the worst real screen to the best, all 0 if they tie, and none for fewer than two."""
    if len(scores) < 2:
        return {}
    low, high = min(scores.values()), max(scores.values())
    return {run: round((score - low) / (high - low), 4) if high > low else 0.0 for run, score in scores.items()}


def _bradley_terry(images: Sequence[str], wins: Counter[tuple[str, str]]) -> dict[str, float]:
    """Strengths by Zermelo's iteration."""
    won = dict.fromkeys(images, _PRIOR_GAMES / 2)
    for (winner, _), count in wins.items():
        won[winner] += count
    strength = dict.fromkeys(images, 1.0)
    for _ in range(_FITTING_STEPS):
        exposure = {image: _PRIOR_GAMES / (strength[image] + 1) for image in images}
        for (a, b), count in wins.items():
            share = count / (strength[a] + strength[b])
            exposure[a] += share
            exposure[b] += share
        strength = {image: won[image] / exposure[image] for image in images}
    return strength
