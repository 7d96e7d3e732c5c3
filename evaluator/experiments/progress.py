"""How far an experiment has come, for `status` and `monitor`. It only reads."""

from collections import Counter
from datetime import datetime
from pathlib import Path

from evaluator.experiments.folder import is_running
from evaluator.identity import identify
from evaluator.logs.session import total
from evaluator.matrix import latest_experiment, read_cells
from screenproof.errors import InputError
from screenproof.formats.base import Record, load
from screenproof.formats.experiment import STATUS_FILE, ExperimentConfig, ExperimentStatus, RunStatus

_GROUPS = {
    **dict.fromkeys(("generating", "evaluating"), "running"),
    **dict.fromkeys(("generated", "evaluated"), "completed"),
    **dict.fromkeys(("gen_failed", "eval_failed"), "failed"),
}


class RunProgress(Record):
    name: str
    app: str
    model: str
    harness: str
    repeat: int
    status: str
    """As in `status.json`, or `interrupted` where that says running and no process is."""
    group: str
    """running, completed, failed or pending."""
    turn: int | None
    input_tokens: int | None
    output_tokens: int | None
    cost_usd: float | None
    seconds: float | None
    finished_at: str | None
    note: str
    """The error, or the limit at which the harness ended."""


class Progress(Record):
    experiment_id: str
    running: bool
    elapsed_sec: float | None
    """From its first start, pauses included."""
    counts: dict[str, int]
    input_tokens: int | None
    output_tokens: int | None
    """Of generation, abandoned attempts included."""
    spent_usd: float | None
    """On generation and evaluation."""
    unpriced_runs: int
    """Those that have started and whose cost is not known, so that `spent_usd` is a lower bound."""
    max_cost_usd: float | None
    runs: list[RunProgress]


def experiment_folder(path: Path) -> Path:
    """The folder itself, or the latest experiment of a config."""
    is_config = path.is_file() and path.name != STATUS_FILE
    folder = (
        latest_experiment(path, load(path, ExperimentConfig)) if is_config else path.parent if path.is_file() else path
    )
    if not (folder / STATUS_FILE).is_file():
        raise InputError(f"{folder}: has no {STATUS_FILE}. Give an experiment's folder, or its config.")
    return folder


def read_progress(folder: Path) -> Progress:
    running, status = is_running(folder), load(folder / STATUS_FILE, ExperimentStatus)
    # Only our own process holds the lock, so only its absence says that a run was interrupted.
    stopped = not running and status.updated_at is not None
    is_evaluated = status.eval_strategy in ("per_run", "batch")
    runs = []
    for name, cell in sorted(read_cells(folder).items()):
        run, identity = status.runs.get(name, RunStatus()), cell.identity or identify(folder / "runs" / name)
        state = "interrupted" if stopped and _GROUPS.get(run.status) == "running" else run.status
        runs.append(
            RunProgress(
                name=name,
                app=identity.app,
                model=identity.model,
                harness=identity.harness,
                repeat=identity.repeat,
                status=state,
                group="pending" if state == "generated" and is_evaluated else _GROUPS.get(state, "pending"),
                seconds=run.generation_time_sec,
                note=note_on(run),
                **run.model_dump(include={"turn", "input_tokens", "output_tokens", "cost_usd", "finished_at"}),
            )
        )
    attempts = [attempt for run in status.runs.values() for attempt in (run, *run.abandoned)]
    counts = Counter(run.group for run in runs)
    return Progress(
        experiment_id=status.experiment_id or folder.resolve().name,
        running=running,
        elapsed_sec=_elapsed(status, running),
        counts={
            "total": len(runs),
            **{group: counts[group] for group in ("completed", "running", "failed", "pending")},
        },
        input_tokens=total(attempt.input_tokens for attempt in attempts),
        output_tokens=total(attempt.output_tokens for attempt in attempts),
        spent_usd=status.spent_usd if "spent_usd" in status.model_fields_set else None,
        unpriced_runs=sum(
            run.cost_usd is None and bool(run.input_tokens or run.is_generated) for run in status.runs.values()
        ),
        max_cost_usd=status.max_cost_usd,
        runs=runs,
    )


def note_on(run: RunStatus) -> str:
    outage = run.llm_call_error if isinstance(run.llm_call_error, str) else None
    return (
        run.error or outage or ("" if run.stop_reason in (None, "finished") else str(run.stop_reason).replace("_", " "))
    )


def _elapsed(status: ExperimentStatus, running: bool) -> float | None:
    last = status.updated_at or max((run.finished_at or "" for run in status.runs.values()), default="")
    try:
        end = datetime.now() if running else datetime.fromisoformat(last)
        return round(end.timestamp() - datetime.fromisoformat(status.started_at or "").timestamp())
    except ValueError:
        return None
