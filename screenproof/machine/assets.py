"""Pinned files from npm packages, fetched into the cache on first use."""

import base64
import hashlib
import json
import shutil
import subprocess
import tarfile
import tempfile
from pathlib import Path, PurePosixPath
from typing import TypedDict

from filelock import FileLock

from screenproof.cache import cache_folder
from screenproof.errors import HarnessError
from screenproof.files import digest
from screenproof.machine.node import npm_environment, npm_executable
from screenproof.seal import is_intact, seal


class _Pin(TypedDict):
    package: str
    integrity: str
    files: list[str]


def axe_script() -> Path:
    return asset_folder("axe") / "axe.min.js"


def asset_folder(name: str) -> Path:
    """The folder that holds one group of assets.json. It is fetched again if it is damaged."""
    pins: list[_Pin] = json.loads(Path(__file__).with_name("assets.json").read_bytes())[name]
    folder = cache_folder("assets") / f"{name}-{digest(pins)[:16]}"
    with FileLock(f"{folder}.lock"):
        if not is_intact(folder):
            try:
                _fetch(pins, folder)
            except OSError as error:
                raise HarnessError(f"{folder}: cannot write: {error.strerror}") from error
    return folder


def _fetch(pins: list[_Pin], folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    with tempfile.TemporaryDirectory() as downloads:
        packages = [pin["package"] for pin in pins]
        command = [str(npm_executable()), "pack", "--ignore-scripts", "--loglevel=error", *packages]
        done = subprocess.run(command, cwd=downloads, env=npm_environment(), capture_output=True, text=True)
        if done.returncode:
            raise HarnessError(f"npm could not fetch {', '.join(packages)}: {done.stderr.strip()[:400]}")
        archives = {_integrity(archive): archive for archive in Path(downloads).iterdir()}
        for pin in pins:
            if pin["integrity"] not in archives:
                raise HarnessError(f"The registry's copy of {pin['package']} does not match its pinned checksum.")
            _extract(archives[pin["integrity"]], pin["files"], folder)
    seal(folder)


def _integrity(archive: Path) -> str:
    return f"sha512-{base64.b64encode(hashlib.sha512(archive.read_bytes()).digest()).decode()}"


def _extract(archive: Path, patterns: list[str], folder: Path) -> None:
    with tarfile.open(archive, "r|gz") as members:
        for member in members:
            path = PurePosixPath(member.name)
            if any(map(path.match, patterns)) and (content := members.extractfile(member)):
                (folder / path.name).write_bytes(content.read())
