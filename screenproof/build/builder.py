"""Building a project, or finding the same build in the cache."""

import asyncio
import re
import shutil
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from pathlib import Path

from pydantic import BaseModel

from screenproof import __version__
from screenproof.build.bundler import bundle
from screenproof.build.fault import ProjectFault
from screenproof.build.formats import BuildResult
from screenproof.build.listing import content_digest, copy_files
from screenproof.build.manifest import Manifest, read_manifest
from screenproof.build.options import BuildOptions
from screenproof.build.project import Project, find_project
from screenproof.build.seal import is_intact, seal
from screenproof.build.static import static_site
from screenproof.build.store import Store, open_store, wanted_dependencies
from screenproof.build.turns import turn_at
from screenproof.build.typecheck import check_types
from screenproof.build.verdict import unbuildable, verdict
from screenproof.build.workspace import SCRIPTS
from screenproof.cache import cache_folder, recall, remember
from screenproof.errors import HarnessError
from screenproof.files import digest
from screenproof.machine.node import node_executable, program_version
from screenproof.sandbox import require_sandbox


@dataclass(frozen=True)
class Bundle:
    folder: Path
    base: str = "/"
    """The path at which it expects to be served."""


@dataclass(frozen=True)
class Build:
    project: Project
    result: BuildResult
    """Without the routes and the coverage, which come from the running app."""
    bundle: Bundle | None


class _Entry(BaseModel):
    result: BuildResult
    base: str = "/"
    reusable: bool = True


async def build_project(run_dir: Path, options: BuildOptions | None = None) -> Build:
    """Type-check and bundle a copy of the project in `run_dir`. Its faults are results; ours raise HarnessError."""
    options = options or BuildOptions()
    project = find_project(run_dir)
    try:
        result, site = await _build(run_dir, project, options)
    except ProjectFault as fault:
        result, site = unbuildable(project, str(fault)), None
    except OSError as error:
        raise HarnessError(f"The build could not use {error.filename or 'its files'}: {error.strerror}") from error
    pages = [name.removeprefix("src/pages/") for name in project.files if re.fullmatch(r"src/pages/[^/]+\.tsx", name)]
    about = {
        "project_kind": project.kind,
        "project_root": project.root.relative_to(run_dir).as_posix(),
        "skipped_links": list(project.skipped_links),
        "page_files": pages,
        "page_count": len(pages),
    }
    return Build(project, result.model_copy(update=about), site)


def toolchain_fingerprint(options: BuildOptions) -> str:
    """A hash of what a build depends on, besides the project and its packages."""
    scripts = content_digest({file.name: file for file in SCRIPTS.iterdir()})
    return digest(__version__, program_version(node_executable()), scripts, asdict(options.limits))


async def _build(run_dir: Path, project: Project, options: BuildOptions) -> tuple[BuildResult, Bundle | None]:
    if project.refusal:
        raise ProjectFault(project.refusal)
    if project.kind == "missing":
        raise ProjectFault("No project was produced: the folder has no package.json, index.html or sources.")
    if project.kind != "vite":
        files, base = static_site(project)
        return BuildResult(build_passed=True, dist_exists=True), Bundle(await _cached_copy(files), base)
    manifest = read_manifest(project)
    if not options.trust_projects:
        require_sandbox()
    wanted, is_whole = wanted_dependencies(run_dir, project, manifest)
    sources = digest(content_digest(project.files), toolchain_fingerprint(options), options.trust_projects)
    # A build that is in the cache needs no packages, so the store is not even opened.
    store = Store(wanted)
    entry = _recall(_place(sources, store)) if is_whole else None
    if entry is None:
        store = await open_store(wanted, is_whole, manifest, options)
        folder = _place(sources, store)
        async with turn_at(folder):
            entry = _recall(folder) or await _compile(project, manifest, store, options, folder)
    return entry.result, Bundle(_place(sources, store), entry.base) if entry.result.dist_exists else None


def _place(sources: str, store: Store) -> Path:
    return cache_folder("builds") / digest(sources, store.dependencies.packages)


def _recall(folder: Path) -> _Entry | None:
    entry = recall("builds", folder.name, _Entry)
    return entry if entry and entry.reusable and is_intact(folder) else None


async def _compile(project: Project, manifest: Manifest, store: Store, options: BuildOptions, folder: Path) -> _Entry:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    # Each has a copy of its own, so that the project's Vite configuration cannot touch what the compiler reads.
    try:
        async with asyncio.TaskGroup() as steps:
            checking = steps.create_task(check_types(project, store, options))
            bundling = steps.create_task(bundle(project, manifest, store, options, folder))
    except ExceptionGroup as group:
        raise group.exceptions[0] from None
    types, bundled = checking.result(), bundling.result()
    entry = _Entry(
        result=verdict(types, bundled.step, store, options),
        base=bundled.base,
        reusable=not (types.step.stopped or bundled.step.stopped),
    )
    remember("builds", folder.name, entry)
    seal(folder)
    return entry


async def _cached_copy(files: Mapping[str, Path]) -> Path:
    folder = cache_folder("builds") / content_digest(files)
    async with turn_at(folder):
        if not is_intact(folder):
            shutil.rmtree(folder, ignore_errors=True)
            copy_files(files, folder)
            seal(folder)
    return folder
