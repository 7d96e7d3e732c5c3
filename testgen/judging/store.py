"""Keeping each judge's scores side by side in a run's `visual_report.json`."""

from pathlib import Path

from screenproof.formats.base import save
from screenproof.formats.models import model_tag
from screenproof.result_store import read_result
from testgen.judging.formats import LOCAL_JUDGE, JudgeScores, VisualReport


def judge_tag(model: str) -> str:
    tag = model_tag(model)
    return f"{tag}-model" if tag == LOCAL_JUDGE and model != LOCAL_JUDGE else tag


def stored_scores(path: Path) -> dict[str, JudgeScores]:
    """By judge. A report that cannot be read is simply made again."""
    report = read_result(path, VisualReport)
    return report.visual_scores_by_judge if report else {}


def store_scores(path: Path, tag: str, scores: JudgeScores) -> VisualReport:
    """Add or replace one judge's scores. Another's stay only if they were given to the same screenshots."""
    kept = {
        other_tag: other
        for other_tag, other in stored_scores(path).items()
        if scores.evidence is None or other.evidence == scores.evidence
    }
    report = VisualReport(
        outcome=scores.outcome,
        reason=scores.reason,
        evaluated_at=scores.evaluated_at,
        fingerprint=scores.fingerprint,
        visual_scores_by_judge=dict(sorted((kept | {tag: scores}).items())),
    )
    save(path, report)
    return report
