"""`report/` as it is being written, and `manifest.json`, which lists it."""

import os
import re
from functools import cache
from pathlib import Path

from pydantic import Field

from screenproof import __version__
from screenproof.errors import InputError
from screenproof.files import digest, write_atomically
from screenproof.formats.base import Record, load, save
from screenproof.formats.results import FORMAT_VERSION, local_time

MANIFEST_FILE = "manifest.json"
_SUBFOLDERS = ("assets", "data", "figures", "images", "tables")
_OUR_FILE = re.compile(rf"({'|'.join(_SUBFOLDERS)})/[\w-]+\.\w+")


@cache
def own_code() -> str:
    """A hash of what writes reports, so that an upgrade rewrites them."""
    files = sorted(path for path in Path(__file__).parent.rglob("*.*") if path.suffix != ".pyc")
    return digest(__version__, *(path.read_bytes() for path in files))


class ListedRun(Record):
    id: str
    app: str
    system: str
    page: str
    """Its address within the site."""
    results: str
    """A hash of its stored results."""


class Manifest(Record):
    format_version: int = Field(default=FORMAT_VERSION, le=FORMAT_VERSION)
    screenproof: str = __version__
    generated_at: str = Field(default_factory=local_time)
    name: str = ""
    fingerprint: str = ""
    """A hash of all that the report was made from."""
    figures: bool = False
    """Whether the figures were drawn."""
    metrics: list[str] = []
    runs: list[ListedRun] = []
    files: list[str] = []
    """Every other file of the report."""


class ReportFolder:
    def __init__(self, path: Path) -> None:
        for part in (path, *(path / name for name in _SUBFOLDERS)):
            if part.is_symlink():
                raise InputError(f"{part}: is a link, and a report is never written through one. Remove it.")
        self.path = path
        self._files: set[str] = set()
        try:
            self.previous = load(path / MANIFEST_FILE, Manifest)
        except InputError:
            self.previous = Manifest()

    def is_current(self, fingerprint: str) -> bool:
        return self.previous.fingerprint == fingerprint and all(
            (self.path / it).is_file() for it in self.previous.files
        )

    def begin(self) -> None:
        """If writing is interrupted, what it leaves is not taken for a finished report."""
        save(self.path / MANIFEST_FILE, Manifest(files=self.previous.files))

    def write(self, name: str, content: bytes | str) -> None:
        write_atomically(self.path / name, content)
        self._files.add(name)

    def keep(self, name: str) -> bool:
        """Keep a file that is named after its content, if it is there."""
        if name in self._files or (self.path / name).is_file():
            self._files.add(name)
        return name in self._files

    def link(self, name: str, source: Path) -> None:
        """A hard link takes no time or room, and is a file like any other when the folder is moved."""
        (self.path / name).parent.mkdir(parents=True, exist_ok=True)
        try:
            os.link(source.resolve(), self.path / name)
        except OSError:
            self.write(name, source.read_bytes())
        self._files.add(name)

    def finish(self, manifest: Manifest) -> None:
        """Remove what the last report had and this one has not. The user's own files stay."""
        for name in filter(_OUR_FILE.fullmatch, set(self.previous.files) - self._files):
            (self.path / name).unlink(missing_ok=True)
        save(self.path / MANIFEST_FILE, manifest.model_copy(update={"files": sorted(self._files)}))
