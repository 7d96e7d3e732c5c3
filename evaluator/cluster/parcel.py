"""A folder's files in transit."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from screenproof.build.listing import list_files
from screenproof.cache import cache_folder
from screenproof.errors import HarnessError
from screenproof.files import digest, write_atomically


@dataclass(frozen=True)
class Parcel:
    files: dict[str, bytes] = field(default_factory=dict)
    dead_links: tuple[str, ...] = ()
    """Links that leave the folder. They are never followed, but results list them."""

    @classmethod
    def of(cls, folder: Path, ignores: Callable[[str], bool] = lambda _: False) -> "Parcel":
        if not folder.is_dir():
            return cls()
        listing = list_files(folder, ignores)
        return cls({name: path.read_bytes() for name, path in listing.files.items()}, tuple(listing.skipped_links))

    def unpack(self, folder: Path) -> None:
        for name, content in self.files.items():
            write_atomically(inside(folder, name), content)
        for name in self.dead_links:
            inside(folder, name).parent.mkdir(parents=True, exist_ok=True)
            inside(folder, name).symlink_to("/")

    def keep(self) -> Path:
        """Unpack into this node's cache, under a name by content, so that what comes again is read only once."""
        folder = cache_folder("received") / digest(list(self.files), *self.files.values())
        folder.mkdir(exist_ok=True)
        folder.touch()
        kept = {name: (folder / name).read_bytes() for name in self.files if (folder / name).is_file()}
        Parcel({name: data for name, data in self.files.items() if kept.get(name) != data}).unpack(folder)
        return folder


def inside(folder: Path, name: str) -> Path:
    if Path(name).is_absolute() or ".." in Path(name).parts:
        raise HarnessError(f"'{name}' was sent as a file of {folder}, but lies outside it")
    return folder / name
