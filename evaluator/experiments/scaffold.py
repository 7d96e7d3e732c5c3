"""The project that every generator starts from, and its installed packages."""

from functools import cache
from pathlib import Path

from screenproof.build import BuildOptions, find_project
from screenproof.build.manifest import read_manifest
from screenproof.build.store import Store, open_store, wanted_dependencies

SCAFFOLD = Path(__file__).resolve().parent.with_name("scaffold")


@cache
def scaffold_files() -> dict[str, Path]:
    return dict(find_project(SCAFFOLD).files)


async def install_scaffold(options: BuildOptions) -> Store:
    project = find_project(SCAFFOLD)
    manifest = read_manifest(project)
    return await open_store(*wanted_dependencies(SCAFFOLD, project, manifest), manifest, options)
