import itertools
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import stats

from testgen.judging.borda import borda_scores, min_max, odds_from_rankings
from testgen.judging.formats import ANCHOR, Round
from testgen.judging.reliability import finds_anchor, kendall_tau
from testgen.judging.schedule import MAX_SHOWN, plan_rounds

quick = settings(derandomize=True, database=None, deadline=None, max_examples=40)


@quick
@given(st.integers(2, 30), st.text(max_size=4))
def test_rounds_are_balanced_over_candidates_pairs_and_the_anchors_places(count, seed):
    plan = plan_rounds(count, seed)
    shown = Counter(candidate for one in plan for candidate in one.order)
    before = Counter(pair for one in plan for pair in itertools.combinations(one.order, 2))
    places = Counter(one.anchor_places[0] for one in plan)
    size = min(count, MAX_SHOWN)
    assert plan == plan_rounds(count, seed)
    assert {len(set(one.order)) for one in plan} == {size}
    assert len(shown) == count and max(shown.values()) - min(shown.values()) <= 2
    assert all(before[b, a] == times for (a, b), times in before.items())
    assert max(places.values()) - min(places[place] for place in range(size + 1)) <= 1


def test_screens_get_different_orders():
    assert len({plan_rounds(6, str(screen))[0].order for screen in range(10)}) > 7


@quick
@given(st.lists(st.permutations("abcde"), min_size=1, max_size=5))
def test_with_whole_rankings_borda_is_the_classic_count(rankings):
    scores = borda_scores({run: run for run in "abcde"}, odds_from_rankings(rankings), absent=0)
    for run, score in scores.items():
        points = sum(4 - ranking.index(run) for ranking in rankings)
        assert score == pytest.approx(points / 4 / len(rankings), abs=1e-4)


def test_candidates_that_never_met_are_ordered_through_those_they_did():
    odds = odds_from_rankings([["a", "b"], ["b", "c"]] * 2)
    assert odds["a", "c"] > 0.9
    assert odds["a", "c"] + odds["c", "a"] == pytest.approx(1)


def test_min_max_follows_mobileforge():
    assert min_max({"a": 0.8, "b": 0.5, "c": 0.4}) == {"a": 1, "b": 0.25, "c": 0}
    assert min_max({"a": 0.5, "b": 0.5}) == {"a": 0, "b": 0}
    assert min_max({"a": 1}) == {}


@quick
@given(st.permutations(range(7)))
def test_kendall_tau_agrees_with_scipy(order):
    assert kendall_tau(range(7), order) == pytest.approx(stats.kendalltau(range(7), order).statistic, abs=1e-4)


@quick
@given(st.lists(st.integers(0, 2), max_size=7))
def test_the_anchor_test_agrees_with_counting_every_possible_guess(ranks):
    shown = {"A": [ANCHOR], "B": ["b"], "C": ["c"]}
    rounds = [Round(shown=shown, ranking=[*"BC"[:rank], "A", *"BC"[rank:]]) for rank in ranks]
    guesses = [sum(guess) <= sum(ranks) for guess in itertools.product(range(3), repeat=len(ranks))]
    assert finds_anchor(rounds) == (sum(guesses) / len(guesses) < 0.02)
