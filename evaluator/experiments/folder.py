"""An experiment's folder: making it, holding it alone, and keeping its status."""

import contextlib
import os
import time
from collections import Counter
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING

import yaml
from filelock import FileLock, Timeout

from evaluator.logs.generation import GENERATION_FILE
from evaluator.runs import EVAL_FOLDER
from screenproof.errors import InputError
from screenproof.files import storable, write_atomically
from screenproof.formats.base import load, save
from screenproof.formats.config import Config
from screenproof.formats.experiment import ENGINE_SNAPSHOT_FILE, SNAPSHOT_FILE, STATUS_FILE, ExperimentStatus, RunStatus
from screenproof.llm.budget import Budget

if TYPE_CHECKING:
    from evaluator.experiments.plan import Plan

_LOCK_FILE = ".lock"
_SECONDS_TO_WAIT = 1  # Longer than `is_running` holds the lock.


def now() -> str:
    """Local time, as MobileForge writes it, with its offset."""
    return datetime.now().astimezone().isoformat(timespec="seconds")


def new_folder(plan: "Plan") -> Path:
    plan.output_dir.mkdir(parents=True, exist_ok=True)
    while True:
        folder = plan.output_dir / f"{time.strftime('%Y%m%d_%H%M%S')}_{plan.config.experiment.name}"
        with contextlib.suppress(FileExistsError):
            folder.mkdir()
            return folder
        time.sleep(0.2)


@contextlib.contextmanager
def holding(folder: Path) -> Iterator[None]:
    """Two processes in one experiment would pay for every run twice."""
    lock = FileLock(folder / _LOCK_FILE, timeout=_SECONDS_TO_WAIT)
    try:
        lock.acquire()
    except Timeout:
        raise InputError(f"{folder}: another process is running this experiment") from None
    try:
        yield
    finally:
        lock.release()


def is_running(folder: Path) -> bool:
    try:
        if (folder / _LOCK_FILE).exists():
            with FileLock(folder / _LOCK_FILE, blocking=False):
                pass
    except OSError as error:
        return isinstance(error, Timeout)
    return False


class Experiment:
    def __init__(self, folder: Path) -> None:
        self.folder = folder.resolve()
        file = self.folder / STATUS_FILE
        self.status = load(file, ExperimentStatus) if file.exists() else ExperimentStatus()
        self.budget = Budget(spent=self.status.spent_usd)

    def run_folder(self, name: str) -> Path:
        return self.folder / "runs" / name

    def work_folder(self, name: str) -> Path:
        """Where a run is until its generation has ended."""
        return self.folder / ".work" / name

    def has_generated(self, name: str) -> bool:
        """A run's folder arrives whole, by one rename. Deleting it asks for the run again."""
        folder = self.run_folder(name)
        has_content = folder.is_dir() and any(path.name != EVAL_FOLDER for path in folder.iterdir())
        return has_content and (self._status_of(name).is_generated or (folder / GENERATION_FILE).is_file())

    def check_fits(self, plan: "Plan") -> None:
        """A resumed config may add runs. It may not change or drop those that have been generated."""
        planned = {run.name: run.fingerprint for run in plan.runs}
        for name in filter(self.has_generated, self.status.runs):
            if name not in planned:
                change = "is no longer in the matrix"
            elif self.status.runs[name].fingerprint not in (None, planned[name]):
                change = "was generated with another task, model or command than it has now"
            else:
                continue
            raise InputError(
                f"{plan.file}: {name} {change}. Undo the change, delete {self.run_folder(name)}, "
                "or leave out --resume to start a new experiment."
            )

    def adopt(self, plan: "Plan", config: Config) -> None:
        """Store the plan and the settings, and list every run, so that one that never starts is still counted."""
        status = self.status
        status.experiment_id, status.started_at = self.folder.name, status.started_at or now()
        status.eval_strategy, status.max_cost_usd = plan.config.evaluation.eval_strategy, self.budget.max_cost
        status.apps = {
            name: storable(os.path.relpath(app.folder.resolve(), self.folder)) for name, app in plan.apps.items()
        }
        status.runs = {run.name: self._status_of(run.name) for run in plan.runs}
        for name, run in status.runs.items():
            if not self.has_generated(name):
                run.status = "pending"
            elif run.status != "evaluated":
                run.status = "generated"
            run.error = run.llm_call_error = None
        (self.folder / "runs").mkdir(exist_ok=True)
        # An address may hold a password.
        settings = config.model_dump(mode="json", exclude={"models": {"__all__": {"base_url"}}}, exclude_none=True)
        write_atomically(self.folder / ENGINE_SNAPSHOT_FILE, yaml.safe_dump(settings, allow_unicode=True))
        write_atomically(self.folder / SNAPSHOT_FILE, plan.source)
        self.save()

    def save(self) -> None:
        status = self.status
        status.updated_at, status.total_runs, status.spent_usd = now(), len(status.runs), round(self.budget.spent, 6)
        status.counts = dict(sorted(Counter(run.status for run in status.runs.values()).items()))
        save(self.folder / STATUS_FILE, status)

    def _status_of(self, name: str) -> RunStatus:
        return self.status.runs.get(name) or RunStatus()
