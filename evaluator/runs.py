"""Finding the runs in a folder, and telling who made each."""

import re
from dataclasses import dataclass
from pathlib import Path

from evaluator.identity import Identity, identify
from evaluator.matrix import Cell, read_cells
from screenproof.errors import InputError
from screenproof.files import is_clutter, storable

EVAL_FOLDER = "eval"
MAX_DEPTH = 5
_SIGNS_OF_A_RUN = ("package.json", "index.html", "src", "dist", ".designforge", "result.json", "eval/summary.json")
_ARCHIVE = re.compile(r"\.(zip|tar|tar\.gz|tgz)$", re.IGNORECASE)
_DATE = re.compile(r"\d{4}-?\d\d-?\d\d")


@dataclass(frozen=True)
class Run:
    folder: Path
    """It may be empty or absent: a run that was never produced still counts."""
    id: str
    """Unique in its batch: the folder's name, or its path from the batch's folder."""
    app: str
    model: str
    harness: str
    suffix: str = ""
    repeat: int = 1
    input_hints: tuple[Path, ...] = ()
    """Where its records say that the app's ground truth is."""
    unfinished: str | None = None
    """Why generation has not ended, through no fault of the model. Every axis of such a run is an `error`."""

    @property
    def eval_dir(self) -> Path:
        return self.folder / EVAL_FOLDER

    @property
    def system(self) -> str:
        """What made it. Runs that differ only in app or repeat share this."""
        return " / ".join(part for part in (self.model, self.harness, self.suffix) if part)


def single_run(folder: Path) -> Run:
    folder = _existing(folder)
    if not _has_run_name(folder) and not _holds_a_run(folder) and _runs_below(folder, 1) not in ([], [folder]):
        raise InputError(f"{folder}: holds several runs, not one project. Add --batch to evaluate them all.")
    cells = read_cells(folder.parent.parent) if folder.parent.name == "runs" else {}
    return _run(folder, folder.name, cells.get(folder.name))


def discover_runs(folder: Path) -> list[Run]:
    """Every run in a folder of runs, an experiment or a results tree, with the matrix's cells that have no folder."""
    folder = _existing(folder)
    root = folder / "runs" if (folder / "runs").is_dir() else folder
    cells = read_cells(root.parent) if root.name == "runs" else {}
    if _holds_a_run(root) and not any(map(_has_run_name, _subfolders(root))):
        return [single_run(root)]
    found = {path for child in _subfolders(root) for path in _runs_below(child, 1)}
    folders = sorted(found | {root / name for name in cells})
    if not folders:
        raise InputError(f"{folder}: holds no runs. A run is a folder such as <app>__<model>__<harness>.")
    return [_run(path, path.relative_to(root).as_posix(), cells.get(path.name)) for path in folders]


def packed_runs(folder: Path) -> list[Path]:
    """Archives with a run's name that nobody has unpacked. A batch passes over them."""
    files = [path for path in sorted(folder.glob("*__*")) if not is_clutter(path.name)]
    return [
        path for path in files if _ARCHIVE.search(path.name) and not (folder / _ARCHIVE.sub("", path.name)).is_dir()
    ]


def _existing(folder: Path) -> Path:
    if not folder.is_dir():
        raise InputError(
            f"{folder}: {'is a file; give the folder of the run' if folder.exists() else 'no such folder'}"
        )
    return folder.resolve()


def _run(folder: Path, run_id: str, cell: Cell | None) -> Run:
    identity = (cell and cell.identity) or (_filed_identity(folder) if _is_filed(folder) else identify(folder))
    names = map(storable, (run_id, identity.app, identity.model, identity.harness, identity.suffix))
    run_id, app, model, harness, suffix = names
    unfinished = cell.unfinished if cell else None
    return Run(folder, run_id, app, model, harness, suffix, identity.repeat, identity.input_hints, unfinished)


def _is_filed(folder: Path) -> bool:
    """Whether it lies as `<app>/<model>/<harness>/<date>/`."""
    return bool(_DATE.match(folder.name)) and "__" not in folder.name and len(folder.parts) > 4


def _filed_identity(folder: Path) -> Identity:
    app, model, harness = folder.parts[-4:-1]
    dates = [path for path in _subfolders(folder.parent) if _is_filed(path)]
    return Identity(app, model, harness, repeat=dates.index(folder) + 1)


def _runs_below(folder: Path, depth: int) -> list[Path]:
    if folder.name == "report" and not any(map(_is_filed, folder.glob("*/*/*"))):
        return []
    if _holds_a_run(folder):
        return [folder]
    children = _subfolders(folder) if depth < MAX_DEPTH else []
    # A model's or a harness's folder in a results tree may have any name.
    if _has_run_name(folder) and not any(map(_is_filed, [*children, *folder.glob("*/*")])):
        return [folder]
    below = [path for child in children for path in _runs_below(child, depth + 1)]
    if len(below) == 1 and below[0].parent == folder and not (_has_run_name(below[0]) or _is_filed(below[0])):
        return [folder]  # The project is one folder deeper than expected.
    return below or ([folder] if _is_filed(folder) and depth > 1 else [])


def _has_run_name(folder: Path) -> bool:
    return "__" in folder.name.strip("_")


def _holds_a_run(folder: Path) -> bool:
    try:
        return any((folder / sign).exists() for sign in _SIGNS_OF_A_RUN)
    except OSError as error:
        raise InputError(f"{folder}: {error.strerror}") from error


def _subfolders(folder: Path) -> list[Path]:
    try:
        paths = sorted(folder.iterdir())
    except OSError as error:
        raise InputError(f"{folder}: {error.strerror}") from error
    ignored = ("node_modules", EVAL_FOLDER)
    return [path for path in paths if path.is_dir() and not is_clutter(path.name) and path.name not in ignored]
