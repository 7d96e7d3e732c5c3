"""Where a run keeps its agent's log."""

import contextlib
from pathlib import Path

from screenproof.files import file_digest

RECORDS_FOLDER = Path(".screenproof")
LOGS_FOLDER = RECORDS_FOLDER / "logs"
MAX_LOG_FILES = 1000

# In order of trust: an agent can write to the later places, but not to the first.
_PLACES = (
    (f"{LOGS_FOLDER.as_posix()}/**/*",),
    (".designforge/metrics.json", ".designforge/traces/**/*.trace.json"),
    ("logs/**/*", "*.jsonl", "*.log", "trajectory.json", "metrics.json"),
)


def log_places(run_dir: Path) -> list[list[Path]]:
    """The files that may be logs, in groups. Only the first group that holds a log is counted."""
    root = run_dir.resolve()
    groups = ({path for pattern in patterns for path in run_dir.glob(pattern)} for patterns in _PLACES)
    return [
        sorted(path for path in group if path.is_file() and path.resolve().is_relative_to(root)) for group in groups
    ]


def log_files(run_dir: Path) -> list[Path]:
    return [path for group in log_places(run_dir) for path in group]


def log_digests(run_dir: Path) -> dict[str, str]:
    """By name, for deciding whether a result still stands."""
    digests = {}
    for path in log_files(run_dir):
        with contextlib.suppress(OSError):  # Reading the log reports it.
            digests[path.relative_to(run_dir).as_posix()] = file_digest(path)
    return digests
