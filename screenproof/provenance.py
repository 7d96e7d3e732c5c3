"""What made a result: our own code and the tools. It is found without importing or starting any of them in full."""

import importlib.metadata
import os
from functools import cache
from pathlib import Path

from screenproof.errors import ScreenproofError
from screenproof.files import digest, is_clutter
from screenproof.machine import browser_executable
from screenproof.machine.node import program_version

_LIBRARIES_THAT_MEASURE = (
    "coloraide",
    "genai-prices",
    "numpy",
    "onnxruntime",
    "opencv-python-headless",
    "pillow",
    "playwright",
    "rapidfuzz",
    "rapidocr",
    "scipy",
    "tree-sitter",
    "tree-sitter-typescript",
)
_FOLDERS_THAT_MEASURE_NOTHING = ("__pycache__", "cli", "report", "schemas")


@cache
def code_fingerprint(package: str) -> str:
    """Changes with any edit to one of our packages that could move a score, so no one has to bump a version."""
    root = Path(__file__).parent.with_name(package)
    contents: list[object] = []
    for folder, subfolders, names in os.walk(root):
        subfolders[:] = sorted(set(subfolders).difference(_FOLDERS_THAT_MEASURE_NOTHING))
        for file in (Path(folder, name) for name in sorted(names) if not is_clutter(name)):
            contents += [file.relative_to(root).as_posix(), file.read_bytes()]
    return digest(*contents)


@cache
def library_versions() -> dict[str, str | None]:
    return {name: _installed_version(name) for name in _LIBRARIES_THAT_MEASURE}


def browser_version() -> str | None:
    """None where there is no browser. Whatever needs one says so when it tries."""
    try:
        return program_version(browser_executable())
    except ScreenproofError:
        return None


def _installed_version(name: str) -> str | None:
    try:
        return importlib.metadata.version(name)
    except importlib.metadata.PackageNotFoundError:
        return None
