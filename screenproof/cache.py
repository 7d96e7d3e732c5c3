"""The shared cache: one folder for each kind of entry, keyed by content."""

import contextlib
import os
from pathlib import Path
from typing import TypeVar

import platformdirs
from pydantic import BaseModel, ValidationError

from screenproof.files import digest, write_atomically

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
        content, _, checksum = file.read_bytes().partition(b"\n")
        # A changed digit leaves valid JSON. A file that was cut off before its checksum does not, or is whole.
        if checksum and checksum != digest(content).encode():
            return None
        entry = model.model_validate_json(content)
    except (OSError, ValidationError):
        return None
    # Pruning goes by this time.
    with contextlib.suppress(OSError):
        os.utime(file)
    return entry


def remember(kind: str, key: str, entry: BaseModel) -> None:
    """Stored as a line of JSON, and a line with its checksum."""
    content = entry.model_dump_json().encode()
    write_atomically(cache_root() / kind / f"{key}.json", b"\n".join([content, digest(content).encode()]))
