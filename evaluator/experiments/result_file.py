"""A run's `result.json`: who made it and how it scored. It holds no time or path, so it changes only with a result."""

from collections.abc import Sequence
from pathlib import Path

from evaluator.logs.efficiency import measure_efficiency
from evaluator.runs import Run
from screenproof.build import project_fingerprint
from screenproof.errors import InputError
from screenproof.formats.base import Record, load, save
from screenproof.formats.results import Outcome

RESULT_FILE = "result.json"
_DIGITS = 4


class RunResult(Record):
    format_version: int = 1
    app: str
    model: str
    harness: str
    stop_reason: str | None = None
    """How the harness ended. Null for a run that was made elsewhere."""
    project: str | None = None
    """A hash of the project's files, as they were filed."""
    input_tokens: int | None = None
    output_tokens: int | None = None
    ground_truth: str | None = None
    """A hash of the ground truth that it was scored against."""
    outcomes: dict[str, Outcome] = {}
    """By axis, for those whose results are current."""
    scores: dict[str, int | float] = {}
    """The report's figures, by their keys."""
    failed_cases: dict[str, str] = {}
    """How each case failed."""


def describe_run(folder: Path, about: RunResult) -> RunResult:
    """Write the file of a run that has just been made or filed."""
    log = measure_efficiency(folder, {})
    about.project = project_fingerprint(folder)
    about.input_tokens, about.output_tokens = log.input_tokens, log.output_tokens
    save(folder / RESULT_FILE, about)
    return about


def read_run_result(folder: Path) -> RunResult | None:
    """None also where a project has a file of its own by that name."""
    file = folder / RESULT_FILE
    try:
        result = load(file, RunResult) if file.is_file() and not file.is_symlink() else None
    except InputError:
        return None
    return result if result and "format_version" in result.model_fields_set else None


def record_scores(runs: Sequence[Run]) -> None:
    """Bring the stored results into the file of each run that has one."""
    from evaluator.report.metrics import catalogue
    from evaluator.report.rows import load_rows

    axis_of = {metric.key: metric.axis for metric in catalogue()}
    filed = {run.id: result for run in runs if (result := read_run_result(run.folder))}
    for row in load_rows([run for run in runs if run.id in filed]):
        before = filed[row.run.id]
        outcomes = {axis: ending.outcome for axis, ending in sorted(row.endings.items()) if not ending.stale}
        scores = {key: value for key, value in sorted(row.values.items()) if axis_of[key.partition(":")[0]] in outcomes}
        cases = row.cases if "navigation_test" in outcomes else []
        after = before.model_copy(
            update={
                "ground_truth": row.ground_truth,
                "outcomes": outcomes,
                "scores": {key: int(it) if it.is_integer() else round(it, _DIGITS) for key, it in scores.items()},
                "failed_cases": dict(
                    sorted((it.test_id, str(it.failure)) for it in cases if it.outcome == Outcome.FAIL)
                ),
            }
        )
        if after.model_dump() != before.model_dump():
            save(row.run.folder / RESULT_FILE, after)
