"""The runs that an experiment was meant to have. They are the denominators, whether or not each was produced."""

from collections.abc import Collection
from dataclasses import dataclass
from itertools import product
from pathlib import Path

from evaluator.identity import Identity
from screenproof.benchmark_app import has_metadata
from screenproof.errors import InputError
from screenproof.files import is_clutter
from screenproof.formats.base import load
from screenproof.formats.experiment import (
    SNAPSHOT_FILE,
    STATUS_FILE,
    ExperimentConfig,
    ExperimentStatus,
    Method,
    RunStatus,
)
from screenproof.formats.models import model_tag

MAX_CELLS = 100_000


@dataclass(frozen=True)
class Cell:
    identity: Identity | None
    """None for a run that only `status.json` names."""
    unfinished: str | None


@dataclass(frozen=True)
class Combination:
    name: str
    app: str
    model: str
    method: Method
    repeat: int

    def identity(self, app_folder: Path | None) -> Identity:
        harness, hints = self.method.suffix or self.method.name, (app_folder,) if app_folder else ()
        return Identity(self.app, model_tag(self.model), harness, repeat=self.repeat, input_hints=hints)


def read_cells(experiment: Path) -> dict[str, Cell]:
    """By run name. Empty for a folder with neither a config snapshot nor a status file."""
    has_status = (experiment / STATUS_FILE).is_file()
    recorded = load(experiment / STATUS_FILE, ExperimentStatus) if has_status else ExperimentStatus()
    statuses = recorded.runs
    planned: dict[str, Identity] = {}
    if (experiment / SNAPSHOT_FILE).is_file():
        names = {*statuses, *(path.name for path in (experiment / "runs").glob("*__*") if not is_clutter(path.name))}
        config = load(experiment / SNAPSHOT_FILE, ExperimentConfig)
        known: dict[str, Path | None] = {app: experiment / place for app, place in recorded.apps.items()}
        apps = known or _apps(config, experiment, {name.split("__")[0] for name in names})
        planned = {cell.name: cell.identity(apps[cell.app]) for cell in expand(config, apps)}
    cells = {}
    for name in {*planned, *statuses}:
        if Path(name).name != name or is_clutter(name) or not name:
            raise InputError(f"{experiment}: the experiment names a run '{name}', which is no folder name")
        not_started = has_status and not (experiment / "runs" / name).exists()
        status = statuses.get(name, RunStatus(status="pending" if not_started else "generated"))
        cells[name] = Cell(planned.get(name), _why_unfinished(status))
    return cells


def expand(config: ExperimentConfig, apps: Collection[str]) -> list[Combination]:
    """Apps × models × harnesses × repeats. Each repeat is whole before the next starts."""
    methods = [Method(name=method) if isinstance(method, str) else method for method in config.matrix.methods]
    if len(apps) * len(config.matrix.models) * len(methods) * config.runs_per_cell > MAX_CELLS:
        raise InputError(f"The matrix of '{config.experiment.name}' has more than {MAX_CELLS:,} runs")
    runs = []
    for repeat, app, model, method in product(range(1, config.runs_per_cell + 1), apps, config.matrix.models, methods):
        name = f"{app}__{model_tag(model)}__{method.suffix or method.name}"
        runs.append(
            Combination(f"{name}__run{repeat}" if config.runs_per_cell > 1 else name, app, model, method, repeat)
        )
    return runs


def latest_experiment(config_file: Path, config: ExperimentConfig) -> Path:
    if folder := find_experiment(config_file, config):
        return folder
    about = config.experiment
    raise InputError(f"{config_file}: no experiment named '{about.name}' is in {about.output_dir}")


def find_experiment(config_file: Path, config: ExperimentConfig) -> Path | None:
    """The latest of that name, if there is one."""
    about = config.experiment
    for base in (Path(), config_file.parent):
        folders = [path for path in (base / Path(about.output_dir).expanduser()).glob("*_*_*") if path.is_dir()]
        if matching := [path for path in folders if path.name.split("_", 2)[2] == about.name]:
            return max(matching)
    return None


def _apps(config: ExperimentConfig, experiment: Path, seen: set[str]) -> dict[str, Path | None]:
    """The snapshot no longer lies where its paths start, so they are tried from each folder above it.

    A folder of apps may have grown since. Only those of its apps count that the experiment has any trace of.
    """
    apps: dict[str, Path | None] = dict.fromkeys(sorted(seen))
    named = {Path(entry).name for entry in config.matrix.apps}
    for entry in config.matrix.apps:
        places = (base / entry for base in (experiment, *experiment.parents, Path.cwd()))
        folder = next((place.resolve() for place in places if place.is_dir()), None)
        if folder and has_metadata(folder):
            apps[folder.name] = folder
        elif folder:
            apps |= {app: folder / app for app in seen if has_metadata(folder / app)}
    anything_located = any(apps.values())
    return {app: folder for app, folder in apps.items() if folder or app in named or not anything_located}


def _why_unfinished(run: RunStatus) -> str | None:
    if run.status in ("pending", "generating"):
        return f"generation has not finished (its status is '{run.status}')"
    if run.status == "gen_failed" and run.llm_call_error:
        return f"generation stopped because the model's provider failed: {run.llm_call_error}"
    if run.status == "gen_failed" and run.error:
        return f"generation stopped through no fault of the model: {run.error}"
    return None
