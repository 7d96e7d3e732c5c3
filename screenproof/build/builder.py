"""Building a project, or finding the same build in the cache."""

import asyncio
import re
from dataclasses import asdict, dataclass
from pathlib import Path

from pydantic import BaseModel

from screenproof.build.bundler import bundle
from screenproof.build.bundles import Bundle
from screenproof.build.compilers import Compilers
from screenproof.build.fault import ProjectFault
from screenproof.build.formats import BuildResult
from screenproof.build.manifest import Manifest, read_manifest
from screenproof.build.options import BuildOptions
from screenproof.build.project import Project, find_project
from screenproof.build.static import static_bundle
from screenproof.build.store import Store, open_store, wanted_dependencies
from screenproof.build.typecheck import check_types
from screenproof.build.verdict import unbuildable, verdict
from screenproof.build.workspace import SCRIPTS
from screenproof.cache import cache_folder, recall, remember
from screenproof.errors import HarnessError
from screenproof.files import content_digest, digest
from screenproof.locks import turn_at
from screenproof.machine.node import node_executable, program_version
from screenproof.sandbox import require_sandbox
from screenproof.seal import is_intact

_Built = tuple[BuildResult, Bundle | None]


@dataclass(frozen=True)
class Build:
    project: Project
    result: BuildResult
    """Without the routes and the coverage, which come from the running app."""
    bundle: Bundle | None


class _Entry(BaseModel):
    result: BuildResult
    bundle: str | None
    base: str = "/"


async def build_project(
    run_dir: Path, options: BuildOptions | None = None, compilers: Compilers | None = None
) -> Build:
    """Type-check and bundle a copy of the project in `run_dir`. Its faults are results; ours raise HarnessError.

    Builds that share `compilers` are quicker.
    """
    if compilers is None:
        async with Compilers() as own:
            return await build_project(run_dir, options, own)
    options = options or BuildOptions()
    project = find_project(run_dir)
    try:
        result, site = await _build(run_dir, project, options, compilers)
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
    code = content_digest({file.name: file for file in [*SCRIPTS.iterdir(), *SCRIPTS.parent.glob("*.py")]})
    return digest(program_version(node_executable()), code, asdict(options.limits))


async def _build(run_dir: Path, project: Project, options: BuildOptions, compilers: Compilers) -> _Built:
    if project.refusal:
        raise ProjectFault(project.refusal)
    if project.kind == "missing":
        raise ProjectFault("No project was produced: the folder has no package.json, index.html or sources.")
    if project.kind != "vite":
        return BuildResult(build_passed=True, dist_exists=True), await static_bundle(project)
    manifest = read_manifest(project)
    if not options.trust_projects:
        require_sandbox()
    wanted, is_whole = wanted_dependencies(run_dir, project, manifest)
    sources = digest(content_digest(project.files), toolchain_fingerprint(options), options.trust_projects)
    # A build that is in the cache needs no packages, so the store is not even opened.
    if is_whole and (known := _recall(digest(sources, wanted.packages))):
        return known
    store = await open_store(wanted, is_whole, manifest, options)
    key = digest(sources, store.dependencies.packages)
    async with turn_at(cache_folder("builds") / key):
        return _recall(key) or await _compile(project, manifest, store, options, compilers, key)


def _recall(key: str) -> _Built | None:
    entry = recall("builds", key, _Entry)
    if entry is None:
        return None
    site = Bundle(cache_folder("bundles") / entry.bundle, entry.base) if entry.bundle else None
    return (entry.result, site) if site is None or is_intact(site.folder) else None


async def _compile(
    project: Project, manifest: Manifest, store: Store, options: BuildOptions, compilers: Compilers, key: str
) -> _Built:
    # Each has a copy of its own, so that the project's Vite configuration cannot touch what the compiler reads.
    try:
        async with asyncio.TaskGroup() as steps:
            checking = steps.create_task(check_types(project, store, options, compilers))
            bundling = steps.create_task(bundle(project, manifest, store, options))
    except ExceptionGroup as group:
        raise group.exceptions[0] from None
    types, bundled = checking.result(), bundling.result()
    result, site = verdict(types, bundled.step, store, options), bundled.bundle
    if not (types.step.stopped or bundled.step.stopped):
        name, base = (site.folder.name, site.base) if site else (None, "/")
        remember("builds", key, _Entry(result=result, bundle=name, base=base))
    return result, site
