"""From the verdicts on a field's screens to one run's scores."""

import os
from collections import Counter
from collections.abc import Mapping
from pathlib import Path

from screenproof.benchmark_app import BenchmarkApp
from screenproof.formats.results import Outcome
from screenproof.llm.calls import total_spending
from screenproof.llm.identity import identity_warnings
from testgen.judging.entrants import Entrant
from testgen.judging.formats import CaseSimilarity, JudgeScores, ScreenScore
from testgen.judging.reliability import doubts, mean, objection, position_bias
from testgen.judging.verdict import Verdict

_ABSENT = {"missing": "the project has no such screen", "pasted": "the project shows the reference image in its place"}


def summarise(blank: JudgeScores, app: BenchmarkApp, entrant: Entrant, verdicts: Mapping[str, Verdict]) -> JudgeScores:
    """Fill in a copy of `blank`, which names the judge, the method and the field."""
    scores = blank.model_copy(deep=True)
    scores.screens = {name: _screen_score(scores, entrant, name, verdict) for name, verdict in verdicts.items()}
    if scores.method != "local":
        _describe_judge(scores, verdicts)
    errors = [error for verdict in verdicts.values() for error in verdict.errors]
    if errors:
        scores.outcome, scores.reason = Outcome.ERROR, errors[0]
    elif scores.reliable is False:
        _withhold_ranking(scores)
    else:
        _add_means(scores, app)
    counts = Counter(screen.status for screen in scores.screens.values())
    scores.screens_judged, scores.screens_unjudged = counts["judged"], counts["unjudged"]
    scores.screens_missing, scores.screens_pasted = counts["missing"], counts["pasted"]
    scores.screens_errored = counts["error"]
    return scores


def _screen_score(scores: JudgeScores, entrant: Entrant, name: str, verdict: Verdict) -> ScreenScore:
    shot = entrant.shots.get(name)
    if entrant.name in verdict.scores:
        screen = verdict.scores[entrant.name].model_copy(
            update={"rounds": verdict.rounds, "kendall_tau": verdict.kendall_tau}
        )
    else:
        screen = ScreenScore(
            status="pasted" if shot else "missing",
            borda=0 if scores.field else None,
            # MobileForge leaves a screen out for everyone if it has nothing to rank.
            borda_minmax=0 if any(other.borda_minmax is not None for other in verdict.scores.values()) else None,
            likeness=0 if scores.method == "local" else None,
            pointwise=0 if scores.method == "pointwise" else None,
        )
        screen.reason = _ABSENT[screen.status]
    if shot:
        screen.screenshot = Path(os.path.relpath(shot.image, entrant.report.parent)).as_posix()
    return screen


def _describe_judge(scores: JudgeScores, verdicts: Mapping[str, Verdict]) -> None:
    scores.spending = total_spending([call for verdict in verdicts.values() for call in verdict.calls])
    scores.warnings += identity_warnings(scores.model, scores.spending.served_models)
    if len(scores.spending.served_models) > 1:
        scores.warnings.append(f"more than one model answered: {', '.join(scores.spending.served_models)}")
    answered = [one for verdict in verdicts.values() for one in verdict.rounds if one.ranking]
    if answered:
        scores.anchor_pass_rate = mean(one.valid for one in answered)
        scores.kendall_tau = mean(verdict.kendall_tau for verdict in verdicts.values())
        scores.position_bias = position_bias(answered)
        scores.reason = objection(answered, scores.position_bias)
        scores.reliable = scores.reason is None
        scores.warnings += doubts(scores.anchor_pass_rate, scores.kendall_tau, scores.position_bias)


def _withhold_ranking(scores: JudgeScores) -> None:
    scores.outcome = Outcome.NOT_APPLICABLE
    scores.reason = f"{scores.reason} (anchor pass rate {scores.anchor_pass_rate:.0%}), so its ranking is withheld"
    for screen in scores.screens.values():
        screen.borda = screen.borda_minmax = None
        if screen.status == "judged" and screen.rounds:
            screen.status, screen.reason = "unjudged", scores.reason


def _add_means(scores: JudgeScores, app: BenchmarkApp) -> None:
    screens = scores.screens
    statuses = {screen.status for screen in screens.values()}
    if "unjudged" in statuses and "judged" not in statuses:
        # The zeros of its missing screens alone would pass for a score.
        scores.outcome, scores.reason = Outcome.NOT_APPLICABLE, "none of its screens was in a valid round"
        return
    scores.borda = mean(screen.borda for screen in screens.values())
    scores.likeness = mean(screen.likeness for screen in screens.values())
    scores.pointwise = mean((screen.pointwise for screen in screens.values()), digits=2)
    # MobileForge's figures are means over test cases, so a screen counts once for each case that names it.
    ends = {case.test_id: (screens[case.from_page.page_name], screens[case.to_page.page_name]) for case in app.cases}
    scores.borda_minmax = mean(target.borda_minmax for _, target in ends.values())
    if scores.method == "pointwise":
        scores.details = {
            test_id: CaseSimilarity(
                visual_similarity_before=source.pointwise,
                visual_similarity_after=target.pointwise,
                visual_detail_before=source.rating,
                visual_detail_after=target.rating,
            )
            for test_id, (source, target) in ends.items()
        }
        scores.avg_before = mean((source.pointwise for source, _ in ends.values()), digits=2)
        scores.avg_after = mean((target.pointwise for _, target in ends.values()), digits=2)
        scores.scored_pairs_before = scores.scored_pairs_after = len(ends)
