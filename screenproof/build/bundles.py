"""Bundles in the cache, each named by its content."""

import shutil
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

from screenproof.build.listing import copy_files
from screenproof.cache import cache_folder
from screenproof.files import content_digest
from screenproof.locks import turn_at
from screenproof.seal import is_intact, seal


@dataclass(frozen=True)
class Bundle:
    folder: Path
    base: str = "/"
    """The path at which it expects to be served."""


async def keep_bundle(files: Mapping[str, Path], base: str) -> Bundle:
    folder = cache_folder("bundles") / content_digest(files)
    async with turn_at(folder):
        if not is_intact(folder):
            shutil.rmtree(folder, ignore_errors=True)
            copy_files(files, folder)
            seal(folder)
    return Bundle(folder, _served_base(base))


def _served_base(base: str) -> str:
    """A relative base works anywhere, and of a whole address only the path counts."""
    try:
        steps = [step for step in urlsplit(base).path.split("/") if step not in ("", ".", "..")]
    except ValueError:
        return "/"
    return "/".join(["", *steps, ""])
