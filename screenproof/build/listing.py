"""Listing and copying untrusted folders: within limits, and never through a link that leaves them."""

import os
import re
import shutil
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from screenproof.build.fault import ProjectFault

MAX_FILES = 10_000
MAX_MEGABYTES = 512
MAX_DEPTH = 32
# Node cannot open a file whose name is not UTF-8.
_UNDECODABLE = re.compile("[\\udc80-\\udcff]")


@dataclass
class Listing:
    files: dict[str, Path] = field(default_factory=dict)
    """Each regular file's real place, by its path from the root, in order."""
    skipped_links: list[str] = field(default_factory=list)


def list_files(root: Path, ignores: Callable[[str], bool] = lambda _: False) -> Listing:
    """Raises ProjectFault past a limit. `ignores` is asked about the relative path of each file and folder."""
    root = root.resolve()
    listing = Listing()
    count = size = 0
    waiting = [("", root)]
    while waiting:
        prefix, folder = waiting.pop()
        for entry in os.scandir(folder):
            name, path = prefix + entry.name, Path(entry.path)
            if ignores(name) or _UNDECODABLE.search(name):
                continue
            count += 1
            if entry.is_symlink():
                path = Path(os.path.realpath(path))
                if not _may_follow(path, root, folder, ignores):
                    listing.skipped_links.append(name)
                    continue
            if path.is_dir():
                waiting.append((f"{name}/", path))
            elif path.is_file():
                listing.files[name] = path
                size += path.stat().st_size
            check_limits(count, size, name)
    return Listing(dict(sorted(listing.files.items())), sorted(listing.skipped_links))


def _may_follow(target: Path, root: Path, folder: Path, ignores: Callable[[str], bool]) -> bool:
    if not target.is_relative_to(root) or folder.is_relative_to(target):
        return False
    inner = target.relative_to(root)
    return not any(ignores(step.as_posix()) for step in (inner, *inner.parents[:-1]))


def check_limits(count: int, size: int, name: str) -> None:
    if count > MAX_FILES:
        raise ProjectFault(f"has more than the limit of {MAX_FILES:,} files and folders")
    if size > MAX_MEGABYTES * 2**20:
        raise ProjectFault(f"is larger than the limit of {MAX_MEGABYTES} MB")
    if name.count("/") > MAX_DEPTH:
        raise ProjectFault(f"has folders nested deeper than the limit of {MAX_DEPTH}")


def copy_files(files: Mapping[str, Path], destination: Path) -> None:
    for folder in {destination, *((destination / name).parent for name in files)}:
        folder.mkdir(parents=True, exist_ok=True)
    for name, path in files.items():
        shutil.copyfile(path, destination / name)
