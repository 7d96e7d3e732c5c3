"""Finding each run's ground truth."""

import unicodedata
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from evaluator.runs import Run
from evaluator.summary import SUMMARY_FILE, RunSummary
from screenproof.benchmark_app import has_metadata
from screenproof.errors import InputError
from screenproof.files import is_clutter, storable
from screenproof.result_store import read_result


def locate_apps(
    runs: Sequence[Run], input_dir: Path | None = None, default_dir: Path = Path("input")
) -> dict[str, Path | None]:
    """Each run's app folder, by `Run.id`.

    With `input_dir`, only there: it is a folder of apps or of sets of them, or one app. Without it: where the run
    was last evaluated from, where its records point, and then under `default_dir`.
    """
    apps_in = cache(_apps_in)
    if input_dir is None:
        return {run.id: _remembered(run) or _named(run.app, apps_in(default_dir)) for run in runs}
    if not input_dir.is_dir():
        raise InputError(f"{input_dir}: {'is a file; give its folder' if input_dir.exists() else 'no such folder'}")
    located = {run.id: _named(run.app, apps_in(input_dir)) for run in runs}
    # Runs of no known app are taken for runs of the one app given, unless they plainly belong to others.
    if has_metadata(input_dir):
        named = {run.app for run in runs if run.app != run.folder.name}
        beside = _apps_in(input_dir.resolve().parent, depth=1)
        for run in runs:
            if not _named(run.app, beside) and (run.app not in named or len(named) == 1):
                located[run.id] = input_dir.resolve()
    return located


def _remembered(run: Run) -> Path | None:
    summary = read_result(run.eval_dir / SUMMARY_FILE, RunSummary)
    last = [run.eval_dir / summary.input_dir] if summary and summary.input_dir else []
    return next((folder.resolve() for folder in (*last, *run.input_hints) if has_metadata(folder)), None)


def _apps_in(root: Path, depth: int = 2) -> list[list[Path]]:
    """By depth, nearest first."""
    levels = [[root.resolve()], *(sorted(root.glob("*/" * level)) for level in range(1, depth + 1))]
    return [[path for path in level if _is_app(path)] for level in levels]


def _is_app(folder: Path) -> bool:
    try:
        return not is_clutter(folder.name) and has_metadata(folder)
    except PermissionError:
        return False


def _named(app: str, levels: list[list[Path]]) -> Path | None:
    for folders in levels:
        exact = [folder for folder in folders if folder.name == app]
        alike = exact or [folder for folder in folders if _folded(folder.name) == _folded(app)]
        if len(alike) > 1:
            raise InputError(f"The app '{app}' is both {alike[0]} and {alike[1]}. Name its set with --input.")
        if alike:
            return alike[0].parent.resolve() / alike[0].name
    return None


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", storable(name)).casefold()
