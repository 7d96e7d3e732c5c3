"""The shared cache: one folder for each kind of entry, keyed by content."""

import contextlib
import os
from pathlib import Path
from typing import TypeVar

import platformdirs
from pydantic import BaseModel, ValidationError

from screenproof.files import write_atomically

Entry = TypeVar("Entry", bound=BaseModel)


def cache_root() -> Path:
    return Path(os.environ.get("SCREENPROOF_CACHE") or platformdirs.user_cache_dir("screenproof")).absolute()


def cache_folder(kind: str) -> Path:
    folder = cache_root() / kind
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def recall(kind: str, key: str, model: type[Entry]) -> Entry | None:
    """The stored entry, or None if it is absent or damaged."""
    file = cache_root() / kind / f"{key}.json"
    try:
        entry = model.model_validate_json(file.read_bytes())
    except (OSError, ValidationError):
        return None
    # Pruning goes by this time.
    with contextlib.suppress(OSError):
        os.utime(file)
    return entry


def remember(kind: str, key: str, entry: BaseModel) -> None:
    write_atomically(cache_root() / kind / f"{key}.json", entry.model_dump_json())
