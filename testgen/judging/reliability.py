"""How far a list-wise judge can be trusted, from its own replies."""

import itertools
import statistics
from collections.abc import Iterable, Sequence

import numpy as np

from testgen.judging.formats import ANCHOR, PositionBias, Round

_LUCK = 0.02
_NEARLY_ALWAYS = 0.9
_POOR_PASS_RATE = 0.7
_POOR_AGREEMENT = 0.3
_STRONG_BIAS = 0.3


def mean(values: Iterable[float | None], digits: int = 4) -> float | None:
    """Of the values that exist."""
    present = [value for value in values if value is not None]
    return round(statistics.fmean(present), digits) if present else None


def kendall_tau(one: Sequence[str], other: Sequence[str]) -> float | None:
    """Over the items that both rankings hold."""
    shared = [other.index(item) for item in one if item in other]
    return mean(1 if a < b else -1 for a, b in itertools.combinations(shared, 2))


def agreement(rankings: Sequence[Sequence[str]]) -> float | None:
    return mean(itertools.starmap(kendall_tau, itertools.combinations(rankings, 2)))


def position_bias(rounds: Sequence[Round]) -> PositionBias | None:
    if not rounds:
        return None
    return PositionBias(
        first_shown_wins=mean(one.ranking[0] == next(iter(one.shown)) for one in rounds) or 0,
        expected=mean(1 / len(one.shown) for one in rounds) or 0,
        order_tau=mean(kendall_tau(_candidate_labels(one), one.ranking) for one in rounds) or 0,
    )


def finds_anchor(rounds: Sequence[Round]) -> bool:
    """Whether guessing would rank the anchor this high less than one time in fifty.

    Its rank counts, and not first places alone: a sound judge may well confuse it with a near-perfect candidate.
    """
    # Replacements are left out: their number depends on the outcome, and their places are not balanced.
    planned = [one for one in rounds if not one.replacement]
    chances = np.ones(1)  # Of each sum of ranks, for a judge that guesses.
    for one in planned:
        chances = np.convolve(chances, np.full(len(one.shown), 1 / len(one.shown)))
    ranks = sum([ANCHOR in one.shown[label] for label in one.ranking].index(True) for one in planned)
    return bool(chances[: ranks + 1].sum() < _LUCK)


def objection(rounds: Sequence[Round], bias: PositionBias | None) -> str | None:
    """Why no ranking should be taken from these rounds."""
    if bias and bias.first_shown_wins >= _NEARLY_ALWAYS:
        return f"the judge chose the first image shown in {bias.first_shown_wins:.0%} of rounds"
    return None if finds_anchor(rounds) else "the judge ranks the hidden reference no better than guessing could"


def doubts(pass_rate: float | None, tau: float | None, bias: PositionBias | None) -> list[str]:
    found = []
    if pass_rate is not None and pass_rate < _POOR_PASS_RATE:
        found.append(f"the judge put the hidden reference first in only {pass_rate:.0%} of rounds")
    if tau is not None and tau < _POOR_AGREEMENT:
        found.append(f"the judge's rounds hardly agree with each other (Kendall τ {tau:.2f})")
    if bias and abs(bias.order_tau) > _STRONG_BIAS:
        found.append(f"the judge follows the order in which images are shown (τ {bias.order_tau:.2f})")
    return found


def _candidate_labels(one: Round) -> list[str]:
    return [label for label, runs in one.shown.items() if ANCHOR not in runs]
