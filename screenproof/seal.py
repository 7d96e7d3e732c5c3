"""Telling whether a folder in the cache is still as it was made."""

import os
from pathlib import Path

from pydantic import BaseModel

from screenproof.cache import recall, remember
from screenproof.files import content_digest, digest


class _Seal(BaseModel):
    times: str
    content: str


def seal(folder: Path) -> None:
    files, times = _survey(folder)
    remember(folder.parent.name, f"{folder.name}.seal", _Seal(times=times, content=content_digest(files)))


def is_intact(folder: Path) -> bool:
    """Sizes and times settle it quickly. Where they differ, as in a copied cache, the content does."""
    known = recall(folder.parent.name, f"{folder.name}.seal", _Seal)
    if known is None or not folder.is_dir():
        return False
    files, times = _survey(folder)
    if times != known.times:
        if content_digest(files) != known.content:
            return False
        remember(folder.parent.name, f"{folder.name}.seal", _Seal(times=times, content=known.content))
    return True


def _survey(folder: Path) -> tuple[dict[str, str], str]:
    files, marks = {}, []
    waiting = [("", str(folder))]
    while waiting:
        prefix, path = waiting.pop()
        for entry in os.scandir(path):
            name = prefix + entry.name
            if entry.is_dir(follow_symlinks=False):
                waiting.append((f"{name}/", entry.path))
            elif entry.is_file(follow_symlinks=False):
                status = entry.stat()
                files[name] = entry.path
                marks.append(f"{name} {status.st_size} {status.st_mtime_ns}")
    return files, digest(sorted(marks))
