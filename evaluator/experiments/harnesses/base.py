"""What a harness is given, and how it ends."""

import shutil
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, Protocol

from evaluator.experiments.task import Task
from evaluator.logs.locate import RECORDS_FOLDER
from screenproof.build import BuildOptions
from screenproof.build.listing import copy_files
from screenproof.build.store import Store
from screenproof.errors import HarnessError
from screenproof.files import write_atomically
from screenproof.formats.experiment import RunStatus

Stop = Literal["finished", "out_of_turns", "out_of_time", "out_of_context", "out_of_resources", "cut_off", "refused"]
"""Every one of these is the model's doing, so the run is scored on what it left."""


class Outage(HarnessError):
    """The model's provider failed."""


@dataclass(frozen=True)
class Attempt:
    task: Task
    app: str
    model: str
    folder: Path
    """It outlasts an interruption. Generated code and commands reach only `project`, and never the rest."""
    status: RunStatus
    """For the harness to keep its turn, tokens and cost in."""
    report: Callable[[], None]
    """Saves `status`, with the time used so far."""
    time_limit: float
    max_turns: int
    build: BuildOptions
    packages: Store | None
    """The scaffold's, where the task has one."""

    @property
    def seconds_left(self) -> float:
        return max(self.time_limit - (self.status.generation_time_sec or 0), 0)

    @property
    def project(self) -> Path:
        return self.folder / "project"

    @property
    def records(self) -> Path:
        """Becomes the run's `.screenproof/`."""
        return self.folder / RECORDS_FOLDER

    def start_afresh(self, prompt: str, system: str = "") -> None:
        """Lay out the scaffold, and store the words exactly as the model gets them."""
        remove_folder(self.project)
        copy_files(self.task.fixed_files, self.project)
        if self.packages:
            (self.project / "node_modules").mkdir()
            for package in self.packages.modules.iterdir():
                (self.project / "node_modules" / package.name).symlink_to(package)
        write_atomically(self.records / "prompt.txt", prompt)
        if system:
            write_atomically(self.records / "system_prompt.txt", system)


class Harness(Protocol):
    @property
    def secrets(self) -> Sequence[str]:
        """What it could see, and must not be stored."""

    async def generate(self, attempt: Attempt) -> Stop:
        """Fill `attempt.project`. A failure that is not the model's raises HarnessError."""


def remove_folder(folder: Path) -> None:
    """Also one in which a command has made folders read-only."""
    shutil.rmtree(folder, ignore_errors=True)
    if folder.exists():
        unlock_folder(folder)
        shutil.rmtree(folder)


def unlock_folder(folder: Path) -> None:
    """Take back the permissions that a command may have taken away."""
    waiting = [folder]
    while waiting:
        path = waiting.pop()
        if not path.is_symlink() and path.exists():
            path.chmod(path.stat().st_mode | (0o700 if path.is_dir() else 0o600))
            waiting += path.iterdir() if path.is_dir() else ()
