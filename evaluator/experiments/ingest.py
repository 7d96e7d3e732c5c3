"""Filing a project that was made elsewhere, under `results/<app>/<model>/<harness>/<date>/`."""

import errno
import os
import re
import tempfile
import zipfile
from dataclasses import dataclass, field
from datetime import UTC, date, datetime, time
from pathlib import Path

from evaluator.experiments.archive import unpack
from evaluator.experiments.keeping import HTML_FILE, copy_without_secrets, is_never_kept, secrets_in
from evaluator.experiments.names import check_folder_name
from evaluator.experiments.result_file import RunResult, describe_run, read_run_result
from evaluator.logs.documents import MAX_LOG_BYTES
from evaluator.logs.generation import GENERATION_FILE, Generation
from evaluator.logs.locate import LOGS_FOLDER
from evaluator.logs.reading import read_agent_log
from screenproof.build import find_project
from screenproof.build.fault import ProjectFault
from screenproof.build.listing import copy_files, list_files
from screenproof.errors import InputError
from screenproof.files import is_clutter
from screenproof.formats.base import load, save
from screenproof.formats.models import model_tag

MAX_RUNS_A_DAY = 999
# A folder of one of these names is taken for a part of a run, or of a folder of runs.
_RESERVED = re.compile(r"eval|runs|report|src|dist|node_modules|(package|result|status)\.json|index\.html", re.I)


@dataclass(frozen=True)
class Origin:
    app: str
    model: str
    harness: str
    day: date | None = None
    """When it was generated, which sets its folder and its prices. By default today."""
    log: Path | None = None
    """A file, or a folder of them."""


@dataclass
class Filed:
    folder: Path
    result: RunResult
    warnings: list[str] = field(default_factory=list)


def ingest(source: Path, origin: Origin, results: Path) -> Filed:
    """Copy a folder, a zip or one page into the tree. The run arrives whole or not at all."""
    names = {"app": origin.app, "model": model_tag(origin.model), "harness": origin.harness}
    for what, name in names.items():
        if _RESERVED.fullmatch(check_folder_name(name, what)):
            raise InputError(f"{what}: '{name}' has another meaning in a folder of runs. Choose another name.")
    for path in filter(None, (source, origin.log)):
        if not path.exists():
            raise InputError(f"{path}: no such file or folder")
    results.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".draft-", dir=results) as scratch:
        draft = Path(scratch) / "run"
        try:
            files, links = _project_files(source, Path(scratch) / "unpacked", results.resolve())
        except ProjectFault as fault:
            raise InputError(f"{source}: {fault}") from None
        warnings = _assemble(draft, files, origin)
        if find_project(draft).kind == "missing":
            if not origin.log:
                raise InputError(
                    f"{source}: holds no package.json, index.html or sources. To file an attempt that produced "
                    "nothing, give its log too."
                )
            warnings.append("it holds no project, and will be scored as never produced")
        warnings += [f"the link {name} is left out" for name in links]
        result = describe_run(draft, RunResult(app=origin.app, model=origin.model, harness=origin.harness))
        home = results.joinpath(*names.values())
        warnings += _likenesses(home, result)
        return Filed(_move_in(draft, home, origin.day or date.today()), result, warnings)


def _project_files(source: Path, unpacked: Path, results: Path) -> tuple[dict[str, Path], list[str]]:
    links = []
    if source.is_file() and source.suffix.lower() in (".html", ".htm"):
        return {HTML_FILE: source}, []
    if source.is_file() and (source.suffix.lower() == ".zip" or zipfile.is_zipfile(source)):
        unpacked.mkdir()
        links, source = unpack(source, unpacked), unpacked
    elif not source.is_dir():
        raise ProjectFault("is not a project's folder, a zip or an HTML file")
    elif results == source.resolve():
        raise ProjectFault("is the results tree itself")
    root = _inside_wrappers(source.resolve())
    listing = list_files(root, lambda name: is_never_kept(name) or root / name == results)
    return listing.files, [*links, *listing.skipped_links]


def _inside_wrappers(folder: Path) -> Path:
    """Exports and zips put a project in a folder of its own."""
    inside = [path for path in folder.iterdir() if not is_clutter(path.name) and not is_never_kept(path.name)]
    wraps = len(inside) == 1 and inside[0].is_dir() and not inside[0].is_symlink() and inside[0].name != "src"
    has_records = any((folder / name).exists() for name in (LOGS_FOLDER, ".designforge"))
    return _inside_wrappers(inside[0]) if wraps and not has_records else folder


def _assemble(draft: Path, files: dict[str, Path], origin: Origin) -> list[str]:
    if origin.log:
        files = {name: path for name, path in files.items() if not Path(name).is_relative_to(LOGS_FOLDER)}
    copy_files(files, draft)
    record = files.get(GENERATION_FILE.as_posix())
    generation = load(record, Generation) if record else Generation()
    generation.model = origin.model
    if origin.day:
        generation.started_at = datetime.combine(origin.day, time(), UTC)
    save(draft / GENERATION_FILE, generation)
    if not origin.log:
        return []
    try:
        logs = list_files(origin.log, is_never_kept).files if origin.log.is_dir() else {origin.log.name: origin.log}
    except ProjectFault as fault:
        raise InputError(f"{origin.log}: {fault}") from None
    if large := next((path for path in logs.values() if path.stat().st_size > MAX_LOG_BYTES), None):
        raise InputError(f"{large}: larger than the limit of {MAX_LOG_BYTES // 2**20} MB")
    copy_without_secrets(logs, draft / LOGS_FOLDER, secrets_in(os.environ))
    return [f"{origin.log}: {fault}" for fault in read_agent_log(draft).faults]


def _likenesses(home: Path, result: RunResult) -> list[str]:
    earlier = {folder: other for folder in sorted(home.glob("*/")) if (other := read_run_result(folder))}
    same = [folder for folder, other in earlier.items() if other.project == result.project]
    others = sorted({other.model for other in earlier.values()} - {result.model})
    return [
        *(f"{folder} holds the same project, and both will count as repeats" for folder in same[:1]),
        *(f"{home} also holds runs of {model}, and reports will take the two for one model" for model in others),
    ]


def _move_in(draft: Path, home: Path, day: date) -> Path:
    home.mkdir(parents=True, exist_ok=True)
    for number in range(1, MAX_RUNS_A_DAY + 1):
        folder = home / (f"{day}_{number:03}" if number > 1 else str(day))
        try:
            if not folder.exists():
                return draft.rename(folder)
        except OSError as error:  # Another process has taken the name meanwhile.
            if error.errno not in (errno.ENOTEMPTY, errno.EEXIST):
                raise
    raise InputError(f"{home}: already holds the limit of {MAX_RUNS_A_DAY} runs for {day}")
