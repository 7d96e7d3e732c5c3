"""From a generated project to a type-check verdict and a bundle that a browser can open."""

from screenproof.build.builder import Build, build_project, toolchain_fingerprint
from screenproof.build.bundles import Bundle
from screenproof.build.formats import BuildResult
from screenproof.build.options import BuildOptions
from screenproof.build.project import Project, find_project, project_fingerprint

__all__ = [
    "Build",
    "BuildOptions",
    "BuildResult",
    "Bundle",
    "Project",
    "build_project",
    "find_project",
    "project_fingerprint",
    "toolchain_fingerprint",
]
