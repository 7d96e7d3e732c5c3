"""The runs that an experiment was meant to have. They are the denominators, whether or not each was produced."""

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


def read_cells(experiment: Path) -> dict[str, Cell]:
    """By run name. Empty for a folder with neither a config snapshot nor a status file."""
    has_status = (experiment / STATUS_FILE).is_file()
    statuses = load(experiment / STATUS_FILE, ExperimentStatus).runs if has_status else {}
    planned: dict[str, Identity] = {}
    if (experiment / SNAPSHOT_FILE).is_file():
        names = {*statuses, *(path.name for path in (experiment / "runs").glob("*__*") if not is_clutter(path.name))}
        config = load(experiment / SNAPSHOT_FILE, ExperimentConfig)
        planned = expand(config, _apps(config, experiment, {name.split("__")[0] for name in names}))
    cells = {}
    for name in {*planned, *statuses}:
        if Path(name).name != name or is_clutter(name) or not name:
            raise InputError(f"{experiment}: the experiment names a run '{name}', which is no folder name")
        not_started = has_status and not (experiment / "runs" / name).exists()
        status = statuses.get(name, RunStatus(status="pending" if not_started else "generated"))
        cells[name] = Cell(planned.get(name), _why_unfinished(status))
    return cells


def expand(config: ExperimentConfig, apps: dict[str, Path | None]) -> dict[str, Identity]:
    """Apps × models × harnesses × repeats, by run name."""
    methods = [Method(name=method) if isinstance(method, str) else method for method in config.matrix.methods]
    if len(apps) * len(config.matrix.models) * len(methods) * config.runs_per_cell > MAX_CELLS:
        raise InputError(f"The matrix of '{config.experiment.name}' has more than {MAX_CELLS:,} runs")
    runs = {}
    for app, model, method, repeat in product(apps, config.matrix.models, methods, range(1, config.runs_per_cell + 1)):
        tag, harness, folder = model_tag(model), method.suffix or method.name, apps[app]
        name = f"{app}__{tag}__{harness}" + (f"__run{repeat}" if config.runs_per_cell > 1 else "")
        runs[name] = Identity(app, tag, harness, repeat=repeat, input_hints=(folder,) if folder else ())
    return runs


def latest_experiment(config_file: Path, config: ExperimentConfig) -> Path:
    about = config.experiment
    for base in (Path(), config_file.parent):
        folders = [path for path in (base / about.output_dir).glob("*_*_*") if path.is_dir()]
        if matching := [path for path in folders if path.name.split("_", 2)[2] == about.name]:
            return max(matching)
    raise InputError(f"{config_file}: no experiment named '{about.name}' is in {about.output_dir}")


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
    return None
