"""Finding the apps in a benchmark folder."""

from pathlib import Path

from screenproof.benchmark_app import has_metadata
from screenproof.errors import InputError
from screenproof.files import is_clutter
from screenproof.images import list_images


def is_app(folder: Path) -> bool:
    return folder.is_dir() and (has_metadata(folder) or bool(list_images(folder)))


def find_apps(folder: Path) -> list[Path]:
    """The apps directly in a folder, or else the folder itself."""
    if not folder.is_dir():
        raise InputError(f"{folder}: not a folder")
    inner = [path for path in sorted(folder.iterdir()) if not is_clutter(path.name) and is_app(path)]
    apps = [folder] if has_metadata(folder) or (not inner and is_app(folder)) else inner
    if not apps:
        raise InputError(f"{folder}: holds no screenshots, and no folders of screenshots")
    return apps
