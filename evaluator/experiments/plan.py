"""From `exp_config.yaml` to the runs that it asks for, checked before anything is paid for."""

import os
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from evaluator.experiments.harnesses.entries import check_entry, harness_entries
from evaluator.experiments.harnesses.registry import BUILT_IN
from evaluator.experiments.names import check_folder_name
from evaluator.experiments.task import Task, make_task
from evaluator.identity import Identity
from evaluator.matrix import Combination, expand
from screenproof.benchmark_app import BenchmarkApp, has_metadata
from screenproof.errors import InputError
from screenproof.files import digest, is_clutter, read_bytes
from screenproof.formats.base import load
from screenproof.formats.experiment import Contract, ExperimentConfig
from screenproof.formats.harness import HarnessEntry
from testgen.cases import load_app


@dataclass(frozen=True)
class PlannedRun:
    cell: Combination
    app: BenchmarkApp
    task: Task
    entry: HarnessEntry | None
    """None for a built-in harness."""

    @property
    def name(self) -> str:
        return self.cell.name

    @property
    def identity(self) -> Identity:
        return self.cell.identity(self.app.folder)

    @property
    def fingerprint(self) -> str:
        command = (self.entry.command, self.entry.set_env) if self.entry else None
        return digest(self.task.fingerprint, self.cell.model, self.cell.method.name, command)


@dataclass(frozen=True)
class Plan:
    file: Path
    source: bytes
    config: ExperimentConfig
    apps: dict[str, BenchmarkApp]
    runs: list[PlannedRun]

    @property
    def output_dir(self) -> Path:
        return Path(self.config.experiment.output_dir).expanduser()


def make_plan(file: Path) -> Plan:
    config = load(file, ExperimentConfig)
    check_folder_name(config.experiment.name, f"{file}: experiment.name")
    for key in ("apps", "models", "methods"):
        if not getattr(config.matrix, key):
            raise InputError(f"{file}: matrix.{key} is empty")
    apps = {folder.name: load_app(folder) for folder in _app_folders(file, config.matrix.apps)}
    cells = expand(config, apps)
    for cell in cells:
        check_folder_name(cell.name, f"{file}: matrix")
    if twice := _repeated(cell.name for cell in cells):
        raise InputError(
            f"{file}: two runs would be named {twice}. List each model once, and give a harness that is listed "
            "twice a suffix. Models are told apart by the part of their name after the last slash."
        )
    entries = _entries(file, config, {cell.method.name for cell in cells})

    @cache
    def task(app: str, contract: Contract) -> Task:
        return make_task(apps[app], contract)

    runs = [
        PlannedRun(
            cell,
            apps[cell.app],
            task(cell.app, cell.method.contract or config.task.contract),
            entries.get(cell.method.name),
        )
        for cell in cells
    ]
    return Plan(file, read_bytes(file), config, apps, runs)


def _app_folders(file: Path, listed: list[str]) -> list[Path]:
    """Each path starts at the config's folder, or else at the working one."""
    folders: list[Path] = []
    for entry in listed:
        places = [
            Path(os.path.normpath(base / Path(entry).expanduser())) for base in (file.absolute().parent, Path.cwd())
        ]
        place = next(filter(Path.is_dir, places), None)
        if place is None:
            raise InputError(f"{file}: matrix.apps: there is no folder {' or '.join(map(str, dict.fromkeys(places)))}")
        inside = [place] if has_metadata(place) else sorted(it for it in place.iterdir() if not is_clutter(it.name))
        if not any(map(has_metadata, inside)):
            raise InputError(f"{file}: matrix.apps: neither {place} nor a folder in it has a metadata.json")
        folders += [folder for folder in inside if has_metadata(folder) and folder not in folders]
    if twice := _repeated(folder.name for folder in folders):
        raise InputError(f"{file}: matrix.apps: two different folders are both named {twice}")
    return folders


def _entries(file: Path, config: ExperimentConfig, used: set[str]) -> dict[str, HarnessEntry]:
    entries = harness_entries(config.harnesses)
    if taken := sorted(entries.keys() & BUILT_IN):
        raise InputError(f"{file}: harnesses.{taken[0]}: that is a built-in harness. Give yours another name.")
    for name in sorted(used - BUILT_IN.keys()):
        if name not in entries:
            known = ", ".join([*BUILT_IN, *entries])
            raise InputError(
                f"{file}: matrix.methods: there is no harness '{name}'. There are {known}; add others under harnesses."
            )
        check_entry(entries[name], f"{file}: harnesses.{name}")
    return entries


def _repeated(names: Iterable[str]) -> str | None:
    """Letter case is ignored, because it is on some file systems."""
    return next((name for name, count in Counter(map(str.casefold, names)).items() if count > 1), None)
