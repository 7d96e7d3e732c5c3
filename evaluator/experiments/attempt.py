"""Generating one run: from wherever it was interrupted, to its folder under `runs/`."""

import asyncio
import time
from dataclasses import dataclass
from datetime import datetime

from evaluator.experiments.folder import Experiment, now
from evaluator.experiments.harnesses.base import Attempt, Harness, Outage, remove_folder
from evaluator.experiments.keeping import copy_without_secrets, generated_files
from evaluator.experiments.plan import PlannedRun
from evaluator.experiments.result_file import RunResult, describe_run
from evaluator.logs.generation import GENERATION_FILE, Generation
from evaluator.logs.locate import RECORDS_FOLDER
from screenproof.build import BuildOptions
from screenproof.build.fault import ProjectFault
from screenproof.build.listing import list_files
from screenproof.build.store import Store
from screenproof.formats.base import save
from screenproof.formats.experiment import RunStatus
from screenproof.llm.budget import NotSent
from screenproof.retry import explain

AT_THE_CAP = "stopped at the cost cap"


@dataclass(frozen=True)
class Conditions:
    """What is the same for every run of an experiment."""

    time_limit: float
    max_turns: int
    build: BuildOptions
    packages: Store | None


async def generate_run(run: PlannedRun, harness: Harness, experiment: Experiment, conditions: Conditions) -> None:
    """Leave the run `generated`, `gen_failed`, or `pending` if it was stopped. Its failure stops no other run."""
    status = experiment.status.runs[run.name]
    try:
        attempt = _begin(run, experiment, conditions)
        if status.stop_reason is None:
            status.stop_reason = await harness.generate(attempt)
            status.finished_at = now()
            attempt.report()
        await asyncio.to_thread(_keep, run, attempt, harness, experiment)
        status.status, status.generation_success = "generated", status.stop_reason == "finished"
    except NotSent:
        status.status, status.error = "pending", AT_THE_CAP
    except asyncio.CancelledError:
        status.status = "pending"
        raise
    except Exception as error:
        status.status, status.error = "gen_failed", explain(error)
        status.llm_call_error = status.error if isinstance(error, Outage) else None
    finally:
        experiment.save()


def _begin(run: PlannedRun, experiment: Experiment, conditions: Conditions) -> Attempt:
    status, folder = experiment.status.runs[run.name], experiment.work_folder(run.name)
    if status.fingerprint != run.fingerprint or not folder.exists():
        remove_folder(folder)
        status.abandon()
        status.started_at, status.fingerprint = now(), run.fingerprint
    folder.mkdir(parents=True, exist_ok=True)
    status.status = "generating"
    experiment.save()
    counted_until = time.monotonic()

    def report() -> None:
        nonlocal counted_until
        since, counted_until = counted_until, time.monotonic()
        status.generation_time_sec = round((status.generation_time_sec or 0) + counted_until - since, 3)
        experiment.save()

    return Attempt(
        task=run.task,
        app=run.cell.app,
        model=run.cell.model,
        folder=folder,
        status=status,
        report=report,
        time_limit=conditions.time_limit,
        max_turns=conditions.max_turns,
        build=conditions.build,
        packages=conditions.packages if run.task.contract == "react" else None,
    )


def _keep(run: PlannedRun, attempt: Attempt, harness: Harness, experiment: Experiment) -> None:
    status, draft, final = attempt.status, attempt.folder / "kept", experiment.run_folder(run.name)
    remove_folder(draft)
    try:
        files = generated_files(attempt.project, run.task)
    except ProjectFault:
        files, status.stop_reason = {}, "out_of_resources"
    copy_without_secrets(files, draft, harness.secrets)
    copy_without_secrets(list_files(attempt.records).files, draft / RECORDS_FOLDER, harness.secrets)
    save(draft / GENERATION_FILE, _generation(attempt, status))
    about = RunResult(
        app=run.cell.app, model=run.cell.model, harness=run.identity.harness, stop_reason=status.stop_reason
    )
    describe_run(draft, about)
    remove_folder(final)  # It may hold the errors that an evaluation stored while the run was unfinished.
    draft.rename(final)
    remove_folder(attempt.folder)


def _generation(attempt: Attempt, status: RunStatus) -> Generation:
    return Generation(
        model=attempt.model,
        started_at=datetime.fromisoformat(status.started_at or now()),
        wall_time_sec=status.generation_time_sec,
        contract=attempt.task.contract,
        max_turns=attempt.max_turns,
        time_limit_sec=attempt.time_limit,
    )
