"""Reading and writing files for a model, and never outside its project."""

import os
from collections.abc import Collection
from pathlib import Path

from evaluator.experiments.keeping import is_left_out
from screenproof.build.fault import ProjectFault
from screenproof.build.listing import MAX_DEPTH, list_files

MAX_FILE_BYTES = 8 * 2**20
_MAX_PATH_BYTES = 255


class ToolFault(Exception):
    """What the model asked for cannot be done. The message goes back to it."""


class ProjectFiles:
    def __init__(self, root: Path, fixed: Collection[str]) -> None:
        self._root = root.resolve()
        self._fixed = {name.lower() for name in fixed}

    def locate(self, path: str) -> Path:
        """Its real place. No command runs meanwhile, so no link can change between this check and the use."""
        if not path.isprintable() or len(path.encode()) > _MAX_PATH_BYTES:
            raise ToolFault(f"{path[:80]!r} is no file name")
        place = Path(os.path.realpath(self._root / path.replace("\\", "/")))
        if not place.is_relative_to(self._root):
            raise ToolFault(f"{path} is outside the project. Paths start at the project's folder")
        return place

    def read(self, path: str) -> str:
        place = self.locate(path)
        if not place.is_file():
            raise ToolFault(f"{path} is not a file")
        if place.stat().st_size > MAX_FILE_BYTES:
            raise ToolFault(f"{path} is larger than the limit of {MAX_FILE_BYTES // 2**20} MB")
        return place.read_bytes().decode(errors="replace")

    def write(self, path: str, content: str) -> None:
        place = self.changeable(path)
        place.parent.mkdir(parents=True, exist_ok=True)
        # A new file: writing into the old one would follow a hard link, or wait on a pipe.
        place.unlink(missing_ok=True)
        place.write_bytes(content.encode(errors="replace"))

    def changeable(self, path: str) -> Path:
        place = self.locate(path)
        name = place.relative_to(self._root)
        if name.as_posix().lower() in self._fixed:
            raise ToolFault(f"{path} is a fixed file of the scaffold")
        if len(name.parts) > MAX_DEPTH or any(is_left_out(step.as_posix()) for step in (name, *name.parents)):
            raise ToolFault(f"{path} would not be kept with the project")
        return place

    def names(self, directory: str) -> list[str]:
        folder = self.locate(directory)
        if not folder.exists():
            raise ToolFault(f"{directory} does not exist")
        try:
            files = list_files(self._root, is_left_out).files
        except ProjectFault as fault:
            raise ToolFault(f"the project {fault}") from None
        return [name for name in files if (self._root / name).is_relative_to(folder)]
