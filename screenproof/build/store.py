"""The shared store: each distinct set of packages is installed once, and builds only read it."""

import asyncio
import json
import shutil
import tempfile
from dataclasses import dataclass
from pathlib import Path

from pydantic import ValidationError

from screenproof.build.binaries import platform_name
from screenproof.build.formats import RESULT_FILE, BuildResult, Dependencies
from screenproof.build.lockfiles import Versions, lock_file_name, locked_versions, safe_versions
from screenproof.build.manifest import Manifest
from screenproof.build.npm import Npm
from screenproof.build.options import BuildOptions
from screenproof.build.project import Project
from screenproof.cache import cache_folder, recall, remember
from screenproof.errors import InputError
from screenproof.files import digest, read_bytes
from screenproof.locks import turn_at
from screenproof.seal import is_intact, seal


@dataclass(frozen=True)
class Store:
    dependencies: Dependencies

    @property
    def folder(self) -> Path:
        return cache_folder("packages").resolve() / digest(self.dependencies.packages, platform_name())

    @property
    def modules(self) -> Path:
        return self.folder / "node_modules"

    def version_of(self, package: str) -> str | None:
        return self.dependencies.packages.get(package)

    def program(self, package: str, name: str) -> Path | None:
        """A program that a package declares."""
        if self.version_of(package) is None:
            return None
        programs = json.loads((self.modules / package / "package.json").read_bytes()).get("bin")
        return self.modules / package / programs[name] if isinstance(programs, dict) and name in programs else None


def wanted_dependencies(run_dir: Path, project: Project, manifest: Manifest) -> tuple[Dependencies, bool]:
    """The versions to ask for, and whether they are a whole set: this run's earlier one, or another project's."""
    locked = locked_versions(project, manifest)
    declared = digest(manifest.for_npm(), locked)
    earlier = _recorded(run_dir, declared) or _remembered(declared)
    lock_file = lock_file_name(project) if locked else None
    return Dependencies(declared=declared, lock_file=lock_file, packages=earlier or locked), bool(earlier)


async def open_store(wanted: Dependencies, is_whole: bool, manifest: Manifest, options: BuildOptions) -> Store:
    """Raises ProjectFault for a dependency that cannot exist, and HarnessError for an outage."""
    if is_whole and await asyncio.to_thread(is_intact, Store(wanted).folder):
        return Store(wanted)
    async with turn_at(cache_folder("resolutions") / wanted.declared):
        # Whoever had the turn before may have done the work.
        known = wanted.packages if is_whole else _remembered(wanted.declared)
        store = Store(wanted.model_copy(update={"packages": known}))
        if bool(known) and await asyncio.to_thread(is_intact, store.folder):
            return store
        store = await _install(store.dependencies if known else wanted, manifest, options)
        if not is_whole:
            remember("resolutions", wanted.declared, store.dependencies)
        return store


async def _install(wanted: Dependencies, manifest: Manifest, options: BuildOptions) -> Store:
    with tempfile.TemporaryDirectory(dir=cache_folder("packages").resolve(), prefix="draft-") as draft:
        npm = Npm(Path(draft), options.offline)
        store = Store(wanted.model_copy(update={"packages": await npm.resolve(manifest, wanted.packages)}))
        async with turn_at(store.folder):
            if not await asyncio.to_thread(is_intact, store.folder):
                await npm.install()
                (Path(draft) / "node_modules").mkdir(exist_ok=True)
                shutil.rmtree(store.folder, ignore_errors=True)
                store.folder.mkdir()
                (Path(draft) / "node_modules").rename(store.modules)
                await asyncio.to_thread(seal, store.folder)
    return store


def _remembered(declared: str) -> Versions:
    entry = recall("resolutions", declared, Dependencies)
    return entry.packages if entry and entry.declared == declared else {}


def _recorded(run_dir: Path, declared: str) -> Versions:
    file = run_dir / "eval" / RESULT_FILE
    try:
        recorded = BuildResult.model_validate_json(read_bytes(file)).dependencies if file.is_file() else None
    except (InputError, ValidationError):
        return {}
    return safe_versions(recorded.packages) if recorded and recorded.declared == declared else {}
