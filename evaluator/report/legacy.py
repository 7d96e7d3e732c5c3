"""Results that MobileForge itself left in a run. They are shown for what they are, and never ranked with ours."""

from pathlib import Path

from pydantic import ConfigDict

from screenproof.formats.base import Record, load
from screenproof.formats.results import Result
from testgen.judging.formats import VISUAL_REPORT_FILE, JudgeScores, VisualReport
from testgen.navigation.formats import TEST_REPORT_FILE, NavigationReport

MOBILEFORGE = {"screenproof": "MobileForge"}
"""Stands where our version would."""
_LENIENT = "MobileForge passes any tap that changes the page, so this is only a changed rate"


class _Marks(Record):
    model_config = ConfigDict(extra="ignore")

    model: str | None = None
    avg_before: float | None = None
    avg_after: float | None = None


class _Report(Record):
    """What its navigation and visual reports hold, in any of their three layouts."""

    model_config = ConfigDict(extra="ignore")

    format_version: int | None = None
    pass_rate: float | None = None
    visual_scores_by_judge: dict[str, _Marks] = {}
    visual_summary: _Marks | None = None


def legacy_files(eval_dir: Path) -> list[Path]:
    """Those at paths where we never write."""
    patterns = (
        f"navigation_test/*/{TEST_REPORT_FILE}",
        f"navigation_visual/*/{VISUAL_REPORT_FILE}",
        "navigation_visual.json",
    )
    return [path for pattern in patterns for path in sorted(eval_dir.glob(pattern))]


def read_legacy(eval_dir: Path, axis: str) -> Result | None:
    """Its navigation or visual result. Of several click models, the first by name is taken."""
    flat = [path for name in (TEST_REPORT_FILE, VISUAL_REPORT_FILE) if (path := eval_dir / name).is_file()]
    reports = [it for path in (*legacy_files(eval_dir), *flat) if (it := load(path, _Report)).format_version is None]
    if axis == "navigation_test":
        rate = next((it.pass_rate for it in reports if it.pass_rate is not None), None)
        return None if rate is None else NavigationReport(changed_rate=rate, reason=_LENIENT, versions=MOBILEFORGE)
    marks: dict[str, _Marks] = {}
    for report in reversed(reports):
        summary = report.visual_summary
        marks |= report.visual_scores_by_judge or ({summary.model or "default": summary} if summary else {})
    judges = {
        tag: JudgeScores(
            model=it.model or tag,
            method="pointwise",
            pointwise=it.avg_after,
            avg_before=it.avg_before,
            avg_after=it.avg_after,
        )
        for tag, it in marks.items()
    }
    return VisualReport(visual_scores_by_judge=judges, versions=MOBILEFORGE) if judges else None
