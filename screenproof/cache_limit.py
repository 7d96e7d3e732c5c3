"""Keeping the cache under its size cap, by dropping what was used longest ago and can be made again."""

import contextlib
import math
import os
import shutil
import time
import uuid
from dataclasses import dataclass
from pathlib import Path

from screenproof.cache import cache_root
from screenproof.errors import InputError

CAP_VARIABLE = "SCREENPROOF_CACHE_GB"
DEFAULT_CAP_GB = 10
# Named one by one, since the user may keep other things in the same folder. Model replies cost money, CDN files and
# resolved versions keep results repeatable, and fonts are needed by everything: those are never dropped.
REMAKEABLE = (
    "audit-scripts",
    "builds",
    "bundles",
    "elements",
    "html-references",
    "judged-layouts",
    "likeness",
    "packages",
    "received",
    "reference-images",
    "reference-pixels",
    "text",
)
IN_USE_SECONDS = 3600
"""An entry that was used this recently may belong to an evaluation that is still running."""


@dataclass
class Entry:
    """All the files and folders of one kind that share a key."""

    kind: str
    paths: list[Path]
    size: int = 0
    last_used: float = 0


def size_cap() -> int:
    text = os.environ.get(CAP_VARIABLE) or str(DEFAULT_CAP_GB)
    with contextlib.suppress(ValueError):
        if 0 <= float(text) < math.inf:
            return int(float(text) * 10**9)
    raise InputError(f"{CAP_VARIABLE}={text}: must be a number of gigabytes")


def list_entries() -> list[Entry]:
    entries: dict[tuple[str, str], Entry] = {}
    for path in cache_root().glob("*/*"):
        # A lock that is deleted while held lets a second holder in.
        if path.suffix != ".lock" and not path.parent.is_symlink():
            key = (path.parent.name, path.name.partition(".")[0] or path.name)
            entry = entries.setdefault(key, Entry(key[0], []))
            with contextlib.suppress(FileNotFoundError):
                entry.last_used = max(entry.last_used, path.lstat().st_mtime)
                entry.size += _size_of(path)
                entry.paths.append(path)
    return list(entries.values())


def prune(cap: int, spare_seconds: float = IN_USE_SECONDS) -> list[Entry]:
    """Drop entries until the cache fits, and give those that were dropped."""
    entries = list_entries()
    excess = sum(entry.size for entry in entries) - cap
    dropped = []
    for entry in sorted(entries, key=lambda entry: entry.last_used):
        if excess > 0 and entry.kind in REMAKEABLE and entry.last_used <= time.time() - spare_seconds:
            for path in entry.paths:
                _remove(path)
            excess -= entry.size
            dropped.append(entry)
    return dropped


def prune_now_and_then() -> None:
    """Measuring the cache takes a while, so commands do it at most once an hour between them."""
    cap, stamp = size_cap(), cache_root() / ".pruned"
    with contextlib.suppress(OSError):
        due = stamp.exists() and stamp.stat().st_mtime < time.time() - IN_USE_SECONDS
        if due or not stamp.exists():
            stamp.touch()
        if due:
            prune(cap)


def _size_of(path: Path) -> int:
    if path.is_symlink() or not path.is_dir():
        return path.lstat().st_size
    return sum(Path(folder, name).lstat().st_size for folder, _, names in os.walk(path) for name in names)


def _remove(path: Path) -> None:
    with contextlib.suppress(FileNotFoundError):
        if path.is_dir() and not path.is_symlink():
            # Out of the way first, so that nobody finds half of it.
            shutil.rmtree(path.rename(path.with_name(f"dropped-{uuid.uuid4().hex}")), ignore_errors=True)
        else:
            path.unlink()
