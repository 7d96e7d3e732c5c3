"""The step that compares all the runs of one app, once each has its screens."""

import contextlib
from collections.abc import Mapping, Sequence
from typing import Any

from evaluator.axes.base import FieldAxis
from evaluator.axes.registry import LAYOUT
from evaluator.pipeline.summarise import keep_summary, note_result, read_summary
from evaluator.pipeline.task import Evaluated
from screenproof.benchmark_app import BenchmarkApp
from screenproof.formats.results import Outcome, Result
from screenproof.result_store import exclusive, read_result
from screenproof.retry import explain, retry_once
from testgen.judging.formats import LOCAL_JUDGE, JudgeScores
from testgen.judging.run import Judge
from testgen.judging.store import store_scores


async def compare_runs(
    axis: FieldAxis[Any], app: BenchmarkApp, runs: Sequence[Evaluated], judge: Judge, *, force: bool
) -> None:
    """Store each run's result, and bring `runs` and their summaries up to date. Never raises."""
    writable = [done for done in runs if done.summary.axes]
    try:
        async with contextlib.AsyncExitStack() as turns:
            # Always in one order, so that two evaluations cannot each wait for the other.
            for folder in sorted({done.run.eval_dir.resolve() for done in writable}):
                await turns.enter_async_context(exclusive(folder))
            await _compare(axis, app, writable, judge, force)
    except Exception as error:
        for done in writable:
            done.errors[axis.name] = explain(error)


async def _compare(axis: FieldAxis[Any], app: BenchmarkApp, runs: list[Evaluated], judge: Judge, force: bool) -> None:
    failures = {done.run.id: reason for done in runs if (reason := _failure(done))}
    ready = [done.run for done in runs if done.run.id not in failures and _has_layout(done)]
    scores: Mapping[str, Result] = {}
    try:
        if ready:
            # The model client has its own retries, so only an exception is tried again.
            scores = await retry_once(lambda: axis.score_field(app, ready, judge, force=force))
    except Exception as error:
        failures |= dict.fromkeys((run.id for run in ready), explain(error))
    if judge.client and judge.client.budget.dry_run:
        return
    model = judge.client.name if judge.client else LOCAL_JUDGE
    for done in runs:
        file, mine = done.run.eval_dir / axis.file, scores.get(done.run.id)
        if done.run.id in failures:
            mine = JudgeScores(outcome=Outcome.ERROR, reason=failures[done.run.id], model=model)
            store_scores(file, judge.tag, mine)
        before = read_summary(done.run) or done.summary
        summary, report = before.model_copy(deep=True), read_result(file, axis.result)
        if mine and report:
            report.outcome, report.reason = mine.outcome, mine.reason
            note_result(summary, axis.name, report)
            summary.visual_judge_model, summary.visual_judge_tag = model, judge.tag
            if mine.outcome == Outcome.ERROR:
                done.errors[axis.name] = mine.reason or ""
            done.warnings += getattr(mine, "warnings", [])
        elif axis.name not in summary.axes:
            summary.skipped[axis.name] = f"it needs {LAYOUT}, which was not run"
        done.summary = keep_summary(done.run, summary, before)


def _failure(done: Evaluated) -> str | None:
    return done.errors.get(LAYOUT) or done.run.unfinished


def _has_layout(done: Evaluated) -> bool:
    status = done.summary.axes.get(LAYOUT)
    return status is not None and not status.stale
