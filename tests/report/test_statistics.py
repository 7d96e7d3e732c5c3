import random
from statistics import fmean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import stats

from benchmarks.report.intervals import build_coverage, false_findings, paired_coverage, pairs, scenarios, simulate
from evaluator.report.agreement import tau_b, top_1
from evaluator.report.differences import holm, paired
from evaluator.report.estimates import interval_of

seeded = settings(max_examples=50, derandomize=True, deadline=None)
shares = st.floats(0, 1).map(lambda share: round(share, 4))
RATES = [it for it in scenarios() if it.top]


@seeded
@given(st.lists(shares, min_size=5, max_size=30))
def test_an_interval_holds_the_mean_stays_on_the_scale_and_ignores_order(values):
    low, high = interval_of(values, 1)
    assert 0 <= low <= fmean(values) <= high <= 1
    assert high > low
    assert interval_of(values[::-1], 1) == (low, high)
    assert interval_of([100 * value for value in values], 100) == pytest.approx((100 * low, 100 * high))


def test_too_few_apps_or_no_spread_gives_no_false_certainty():
    assert interval_of([0.2, 0.4, 0.6, 0.8], 1) is None
    assert interval_of([3.0] * 10, None) is None
    assert interval_of([1.0] * 29, 1)[0] < 0.95
    assert paired([0.3] * 4).p is None
    assert paired([0.3] * 5).p == 1 / 16
    assert paired([0.0] * 9).p == 1


@pytest.mark.parametrize("scenario", RATES[::5], ids=lambda it: f"{it.name} at {it.truth:.2f}")
def test_intervals_cover_the_truth_in_a_small_simulation(scenario):
    found = simulate(scenario, studies=400)
    assert found.coverage >= 0.92
    assert found.width <= max(1.25 * found.known_width, 0.15)


@pytest.mark.slow
def test_intervals_cover_the_truth_at_every_rate():
    coverage = {(it.name, it.truth): simulate(it, studies=4000).coverage for it in scenarios()}
    assert {key: share for key, share in coverage.items() if share < 0.93} == {}


def test_build_rates_are_covered_between_the_simulated_ones_too():
    assert build_coverage().min() >= 0.93


def test_paired_intervals_cover_the_truth_near_the_ends_of_the_scale_too():
    coverage = {(first.name, second.name): paired_coverage(first, second, studies=2000) for first, second in pairs()}
    assert {key: share for key, share in coverage.items() if share < 0.93} == {}


@seeded
@given(st.lists(st.tuples(shares, shares), min_size=5, max_size=30))
def test_room_for_an_unseen_app_never_changes_whether_a_difference_holds_zero(scores):
    differences = [first - second for first, second in scores]
    plain, guarded = paired(differences), paired(differences, 1)
    if plain.low is not None:
        assert (plain.low < 0 < plain.high) == (guarded.low < 0 < guarded.high)
        assert -1 <= guarded.low <= guarded.mean <= guarded.high <= 1


def test_equal_systems_are_seldom_told_apart():
    assert false_findings(0.8, studies=2000) <= 0.06


def test_a_paired_difference_agrees_with_scipy():
    chance = random.Random(4)
    first, second = ([chance.gauss(mean, 0.2) for _ in range(29)] for mean in (0.6, 0.5))
    ours, theirs = paired([a - b for a, b in zip(first, second, strict=True)]), stats.ttest_rel(first, second)
    assert (ours.p, ours.low, ours.high) == pytest.approx((theirs.pvalue, *theirs.confidence_interval()))


def test_holm_on_a_worked_example():
    assert holm([0.01, 0.04, 0.03, 0.005]) == pytest.approx([0.03, 0.06, 0.06, 0.02])


@seeded
@given(st.lists(shares, min_size=1, max_size=12))
def test_holm_lies_between_no_correction_and_bonferroni(p_values):
    assert all(p <= it <= min(1, p * len(p_values)) for p, it in zip(p_values, holm(p_values), strict=True))


@seeded
@given(st.lists(st.tuples(st.integers(1, 4), st.integers(1, 4)), min_size=2, max_size=8))
def test_kendalls_tau_agrees_with_scipy(places):
    user, judge = zip(*places, strict=True)
    expected = None if len(set(user)) == 1 else 0 if len(set(judge)) == 1 else stats.kendalltau(user, judge).statistic
    assert tau_b(places) == pytest.approx(expected)


def test_a_judge_that_ties_for_first_gets_part_of_the_credit():
    assert [top_1(it) for it in ([(1, 1), (2, 2)], [(1, 1), (2, 1)], [(1, 2), (2, 1)])] == [1, 0.5, 0]
