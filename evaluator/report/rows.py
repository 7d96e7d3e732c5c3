"""A run's stored results as one row: its figures, how each axis ended, and its cases and screens."""

import sys
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from pydantic import ConfigDict

from evaluator.accessibility.formats import AccessibilityResult
from evaluator.logs.formats import EfficiencyResult, TrajectoryResult
from evaluator.quality.formats import QualityResult
from evaluator.report.garbage import without_collection
from evaluator.report.metrics import VISUAL_AXIS, Metric, catalogue, for_judge, metrics_for
from evaluator.report.stored import AXIS_FILES, StoredRun
from evaluator.runs import Run
from screenproof.build.formats import BuildResult
from screenproof.files import digest, is_clutter
from screenproof.formats.results import Outcome, Result
from screenproof.layout.formats import Scores
from testgen.judging.formats import JudgeScores, VisualReport
from testgen.navigation.formats import CaseResult, MappedScreen, NavigationReport, ScreenMap

_ZERO_WHEN_UNBUILT = ("build", "navigation_test", VISUAL_AXIS, "layout")
_NEVER_PRODUCED = "the project was never produced"


class ScreenLayout(Scores):
    """A `PageScore` without its boxes, which are most of the file."""

    model_config = ConfigDict(extra="ignore")

    outcome: Outcome = Outcome.PASS
    reason: str | None = None
    pasted_reference: bool = False
    group_count: int | None = None
    screenshot: str | None = None


class _LayoutScores(Result, Scores):
    screens: dict[str, ScreenLayout] = {}


_MODELS: dict[str, type[Result]] = {
    "build": BuildResult,
    "navigation_test": NavigationReport,
    VISUAL_AXIS: VisualReport,
    "layout": _LayoutScores,
    "project_quality": QualityResult,
    "efficiency": EfficiencyResult,
    "trajectory": TrajectoryResult,
    "accessibility": AccessibilityResult,
}


@dataclass(frozen=True)
class Ending:
    outcome: Outcome
    reason: str | None = None
    stale: bool = False


@dataclass
class Row:
    run: Run
    stamp: str
    """Changes with anything that is stored for the run."""
    endings: dict[str, Ending] = field(default_factory=dict)
    """By axis, for those that have a result."""
    values: dict[str, float] = field(default_factory=dict)
    """By metric, for those that were measured."""
    results: dict[str, Result] = field(default_factory=dict)
    cases: list[CaseResult] = field(default_factory=list)
    screens: dict[str, MappedScreen] = field(default_factory=dict)
    outside_requests: dict[str, str] = field(default_factory=dict)
    layouts: dict[str, ScreenLayout] = field(default_factory=dict)
    judges: dict[str, JudgeScores] = field(default_factory=dict)
    ground_truth: str | None = None
    reviewed: bool | None = None

    @cached_property
    def key(self) -> str:
        """Its name in links and file names."""
        return digest(self.run.id)[:12]

    @property
    def harness(self) -> str:
        return " / ".join(filter(None, (self.run.harness, self.run.suffix)))

    @property
    def illustrative(self) -> bool:
        """Its token counts are made up, as those of the samples are."""
        return bool(self.lookup("efficiency", "illustrative"))

    @property
    def partial(self) -> bool:
        """Its log is cut off, so its token counts are lower bounds."""
        return bool(self.lookup("efficiency", "partial"))

    @property
    def erred(self) -> bool:
        outcomes = [it.outcome for it in self.endings.values()] + [it.outcome for it in self.judges.values()]
        return Outcome.ERROR in outcomes

    def screenshot(self, screen: str) -> str | None:
        return self.screens[screen].screenshot if screen in self.screens else None

    def lookup(self, axis: str, path: str) -> Any:
        return _follow(self.results.get(axis), path)

    def ending(self, metric: Metric) -> Ending | None:
        """How the measuring of a metric ended. None if it has not been tried."""
        ending = self.endings.get(metric.axis)
        if metric.judge is None or ending is None or not self.judges:
            return ending
        scores = self.judges.get(metric.judge)
        return Ending(scores.outcome, scores.reason, ending.stale) if scores else None


_parsed: dict[Run, tuple[tuple[str, str], Row]] = {}


@without_collection()
def load_rows(runs: Sequence[Run]) -> list[Row]:
    rows = [_current_row(StoredRun(run)) for run in runs]
    measured = {key for row in rows for key in row.values}
    metrics = [metric for metric in metrics_for({tag for row in rows for tag in row.judges}) if metric.key in measured]
    for row in rows:
        if not row.endings and _was_never_produced(row.run):
            _score_as_unbuilt(row, metrics)
    return rows


def _current_row(stored: StoredRun) -> Row:
    """One `eval` asks for each row up to five times. It is parsed again only if its files' content has changed."""
    content = stored.stamp, stored.summary_stamp
    known, row = _parsed.get(stored.run, (None, None))
    if row is None or known != content:
        row = _load_row(stored)
        _parsed[stored.run] = content, row
    return replace(row, endings=dict(row.endings), values=dict(row.values))


def _load_row(stored: StoredRun) -> Row:
    run, summary = stored.run, stored.summary
    stale = sorted(axis for axis, status in summary.axes.items() if status.stale)
    row = Row(run, digest(stored.stamp, stale, run.unfinished))
    row.ground_truth, row.reviewed = summary.ground_truth, summary.ground_truth_reviewed
    if run.unfinished:
        row.endings = dict.fromkeys(AXIS_FILES, Ending(Outcome.ERROR, run.unfinished))
        return row
    for axis, model in _MODELS.items():
        if result := stored.read(axis, model):
            row.results[axis] = result
            row.endings[axis] = Ending(result.outcome, result.reason, axis in stale)
        elif axis in summary.axes:
            row.endings[axis] = Ending(Outcome.ERROR, summary.axes[axis].reason or f"eval/{AXIS_FILES[axis]} is gone")
    row.cases = row.lookup("navigation_test", "details") or []
    row.layouts = row.lookup("layout", "screens") or {}
    row.judges = row.lookup(VISUAL_AXIS, "visual_scores_by_judge") or {}
    screen_map = stored.read("screen_map", ScreenMap) or ScreenMap()
    row.screens, row.outside_requests = screen_map.screens, screen_map.outside_requests
    _read_values(row)
    return row


def _read_values(row: Row) -> None:
    sources: list[tuple[Metric, Result | None]] = []
    for metric in catalogue():
        if metric.axis == VISUAL_AXIS:
            sources += [(for_judge(metric, tag), scores) for tag, scores in row.judges.items()]
        else:
            sources.append((metric, row.results.get(metric.axis)))
    for metric, result in sources:
        # Navigation's rates already leave out the cases that erred.
        usable = result and (result.outcome != Outcome.ERROR or metric.axis == "navigation_test")
        value = _follow(result, metric.field) if usable else None
        if isinstance(value, int | float) and 0 <= value <= (metric.top or sys.float_info.max):
            row.values[metric.key] = float(value)


def _follow(value: Any, path: str) -> Any:
    for name in path.split("."):
        value = value.get(name) if isinstance(value, dict) else getattr(value, name, None)
    return value


def _was_never_produced(run: Run) -> bool:
    return not run.folder.is_dir() or all(is_clutter(path.name) for path in run.folder.iterdir())


def _score_as_unbuilt(row: Row, metrics: Sequence[Metric]) -> None:
    """A cell of the matrix with no project counts against its system, even if no evaluation has visited it."""
    for metric in metrics:
        counts = metric.axis in _ZERO_WHEN_UNBUILT
        row.endings[metric.axis] = Ending(Outcome.FAIL if counts else Outcome.NOT_APPLICABLE, _NEVER_PRODUCED)
        if counts and metric.better == "higher":
            row.values[metric.key] = 0.0
