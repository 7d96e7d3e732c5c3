"""Writing a run's summary from its results."""

import os
from collections.abc import Collection, Mapping
from pathlib import Path

from evaluator.axes.base import FieldAxis, Needs
from evaluator.axes.registry import AXES, LAYOUT, NAVIGATION
from evaluator.pipeline.task import Evaluated, RunTask
from evaluator.runs import Run
from evaluator.summary import SUMMARY_FILE, AxisStatus, RunSummary
from screenproof.benchmark_app import BenchmarkApp
from screenproof.files import storable
from screenproof.formats.base import save
from screenproof.formats.models import model_tag
from screenproof.formats.results import Outcome, Result
from screenproof.result_store import read_result

NO_GROUND_TRUTH = "the app's ground truth was not found"


def write_summary(task: RunTask, results: Mapping[str, Result], stale: Collection[str]) -> RunSummary:
    before = read_summary(task.run)
    summary = _about(task)
    for name, axis in AXES.items():
        if name in results:
            note_result(summary, name, results[name], stale=name in stale)
        else:
            summary.skipped[name] = NO_GROUND_TRUTH if axis.needs == Needs.SCREEN_MAP and not task.app else "not run"
    click_model = summary.results.get(NAVIGATION, {}).get("vlm_click_model")
    if isinstance(click_model, str):
        summary.vlm_click_model, summary.vlm_click_tag = click_model, model_tag(click_model)
    if before:
        summary.visual_judge_model, summary.visual_judge_tag = before.visual_judge_model, before.visual_judge_tag
        if not task.app:
            summary.input_dir = before.input_dir
    for name, status in summary.axes.items():
        if isinstance(AXES[name], FieldAxis):
            status.stale = not (before and _field_result_holds(name, before, summary))
    return keep_summary(task.run, summary, before)


def note_result(summary: RunSummary, name: str, result: Result, *, stale: bool = False) -> None:
    summary.axes[name] = AxisStatus(outcome=result.outcome, reason=result.reason, file=AXES[name].file, stale=stale)
    without_screens = {"screens": True, "visual_scores_by_judge": {"__all__": {"screens"}}}
    summary.results[name] = result.model_dump(mode="json", by_alias=True, exclude=without_screens)  # type: ignore[arg-type]
    summary.skipped.pop(name, None)


def read_summary(run: Run) -> RunSummary | None:
    return read_result(run.eval_dir / SUMMARY_FILE, RunSummary)


def keep_summary(run: Run, summary: RunSummary, before: RunSummary | None) -> RunSummary:
    """An unchanged summary is not written again, so an unchanged batch changes no file."""
    erred = [name for name, status in summary.axes.items() if status.outcome == Outcome.ERROR]
    summary.completed = sorted(summary.axes.keys() - erred)
    summary.outcome = Outcome.ERROR if erred else Outcome.PASS
    summary.reason = f"{erred[0]}: {summary.axes[erred[0]].reason}" if erred else None
    if before and before.model_copy(update={"evaluated_at": summary.evaluated_at}).model_dump() == summary.model_dump():
        return before
    save(run.eval_dir / SUMMARY_FILE, summary)
    return summary


def unwritten(task: RunTask, reason: str) -> Evaluated:
    """For a run whose folder cannot take its results."""
    summary = _about(task)
    summary.outcome, summary.reason = Outcome.ERROR, reason
    return Evaluated(task.run, summary, errors=dict.fromkeys(sorted(task.axes), reason))


def relative_input(run: Run, app: BenchmarkApp) -> str:
    return storable(Path(os.path.relpath(app.folder, run.eval_dir.resolve())).as_posix())


def _about(task: RunTask) -> RunSummary:
    run, app = task.run, task.app
    summary = RunSummary(
        run_id=run.id, app=run.app, model=run.model, harness=run.harness, suffix=run.suffix, repeat=run.repeat
    )
    if app:
        summary.input_dir = relative_input(run, app)
        summary.ground_truth, summary.ground_truth_reviewed = app.fingerprint, app.reviewed
    return summary


def _field_result_holds(name: str, before: RunSummary, now: RunSummary) -> bool:
    """It was current last time, and the layout result that fed it is the same and still current."""
    if name not in before.axes or before.axes[name].stale or LAYOUT not in now.axes or now.axes[LAYOUT].stale:
        return False
    return before.results.get(LAYOUT, {}).get("fingerprint") == now.results[LAYOUT]["fingerprint"]
