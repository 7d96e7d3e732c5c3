"""How well the user's labels agree with each judge, and with the navigation verdicts."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from statistics import fmean

from evaluator.report.estimates import interval_of
from evaluator.report.labels import Labels, ScreenRanking, case_evidence
from evaluator.report.leaderboard import group_rows
from evaluator.report.rows import Row
from screenproof.formats.results import Outcome
from testgen.judging.formats import ScreenScore

Places = list[tuple[float, float]]
"""For each screenshot, the user's place and the judge's. Lower is better."""


@dataclass(frozen=True)
class JudgeAgreement:
    judge: str
    rankings: int
    apps: int
    kendall_tau: float | None
    """τ-b, averaged over each app's rankings and then over apps, as `top_1` is."""
    tau_interval: tuple[float, float] | None
    top_1: float
    top_1_interval: tuple[float, float] | None


@dataclass(frozen=True)
class Agreement:
    judges: list[JudgeAgreement]
    cases: int
    false_passes: int
    """Cases that we passed and the user failed."""
    false_failures: int
    outdated: int
    """Labels on evidence that has since changed. They are kept, and not counted."""


def measure_agreement(rows: Sequence[Row], labels: Labels) -> Agreement:
    by_app = group_rows(rows, lambda row: row.run.app)
    compared: dict[str, dict[str, dict[tuple[str, str], Places]]] = defaultdict(lambda: defaultdict(dict))
    outdated = 0
    for ranking in labels.rankings:
        members = by_app.get(ranking.app, [])
        outdated += len({row.screenshot(ranking.screen) for row in members} & ranking.places.keys()) < 2
        for tag in {tag for row in members for tag in row.judges}:
            if len(places := _places(ranking, members, tag)) > 1:
                # A rater's later ranking of a screen, with more versions, takes the place of the earlier.
                compared[tag][ranking.app][ranking.rater, ranking.screen] = places
    cases = {(row.run.id, case.test_id): case for row in rows for case in row.cases if case.outcome != Outcome.ERROR}
    verdicts = Counter(
        (case.passed, label.passed)
        for label in labels.cases
        if (case := cases.get((label.run, label.test_id))) and case_evidence(case) == label.evidence
    )
    return Agreement(
        judges=[
            _judge_agreement(tag, [list(it.values()) for it in compared[tag].values()]) for tag in sorted(compared)
        ],
        cases=verdicts.total(),
        false_passes=verdicts[True, False],
        false_failures=verdicts[False, True],
        outdated=outdated + len(labels.cases) - verdicts.total(),
    )


def screen_merit(score: ScreenScore) -> float | None:
    """What a judge orders screens by."""
    return next((value for value in (score.borda, score.likeness, score.pointwise) if value is not None), None)


def tau_b(places: Places) -> float | None:
    """None if the user ties everything. A judge that does so where the user does not gets 0."""
    signs = [((a > c) - (a < c), (b > d) - (b < d)) for (a, b), (c, d) in combinations(places, 2)]
    by_user, by_judge = (sum(abs(pair[side]) for pair in signs) for side in (0, 1))
    if not by_user:
        return None
    return sum(one * other for one, other in signs) / math.sqrt(by_user * by_judge) if by_judge else 0.0


def top_1(places: Places) -> float:
    """The share of the judge's firsts that the user also put first."""
    best_by_user, best_by_judge = map(min, zip(*places, strict=True))
    return fmean(user == best_by_user for user, judge in places if judge == best_by_judge)


def _places(ranking: ScreenRanking, rows: Sequence[Row], tag: str) -> Places:
    """Within the one field that holds most of the ranked screenshots, since scores do not compare across fields."""
    fields: dict[str | None, dict[str, float]] = defaultdict(dict)
    for row in rows:
        scores = row.judges.get(tag)
        score = scores.screens.get(ranking.screen) if scores else None
        if scores and score and score.screenshot in ranking.places and (merit := screen_merit(score)) is not None:
            fields[scores.field.id if scores.field else None][score.screenshot] = merit
    merits = max(fields.values(), key=len, default={})
    return [(ranking.places[screenshot], -merit) for screenshot, merit in merits.items()]


def _judge_agreement(tag: str, by_app: list[list[Places]]) -> JudgeAgreement:
    each = [[tau for places in rankings if (tau := tau_b(places)) is not None] for rankings in by_app]
    taus = [fmean(values) for values in each if values]
    tops = [fmean(map(top_1, rankings)) for rankings in by_app]
    shifted = interval_of([tau + 1 for tau in taus], 2)
    return JudgeAgreement(
        judge=tag,
        rankings=sum(map(len, by_app)),
        apps=len(by_app),
        kendall_tau=fmean(taus) if taus else None,
        tau_interval=(shifted[0] - 1, shifted[1] - 1) if shifted else None,
        top_1=fmean(tops),
        top_1_interval=interval_of(tops, 1),
    )
