"""build_result.json."""

from typing import Literal

from screenproof.formats.base import Record
from screenproof.formats.results import Result

RESULT_FILE = "build_result.json"

ProjectKind = Literal["vite", "static", "prebuilt", "missing"]


class Dependencies(Record):
    declared: str = ""
    """A hash of what package.json and the lock file asked for. While it holds, these versions are installed again."""
    lock_file: str | None = None
    """The project's lock file, if its versions were followed."""
    packages: dict[str, str] = {}
    """Each package's version, by its path below node_modules."""


class BuildResult(Result):
    build_passed: bool | None = None
    """It bundles, and its type check passes or does not apply. Null after an error of ours."""
    tsc_passed: bool | None = None
    """Null where there is no TypeScript to check."""
    vite_passed: bool | None = None
    """Null for a project that is served as it is."""
    tsc_error_count: int = 0
    tsc_errors: list[str] = []
    tsc_checked_count: int = 0
    """How many of the project's TypeScript sources the compiler checked."""
    tsc_unchecked_files: list[str] = []
    """Sources outside every tsconfig, or marked `@ts-nocheck`."""
    vite_error_count: int = 0
    vite_errors: list[str] = []
    dist_exists: bool = False
    """There is a bundle to open."""
    routes: list[str] = []
    """The route table of the running app."""
    route_count: int = 0
    page_files: list[str] = []
    """The .tsx files directly in src/pages."""
    page_count: int = 0
    route_coverage: float | None = None
    """MobileForge's ratio: the smaller of route_count and page_count over the larger."""
    page_coverage: float | None = None
    """Design screens found / design screens."""
    project_kind: ProjectKind | None = None
    """`static` is plain HTML, `prebuilt` holds only dist/, and `missing` was never produced."""
    project_root: str = "."
    """The project's folder within the run's."""
    skipped_links: list[str] = []
    """Links that leave the project, and were not followed."""
    dependencies: Dependencies | None = None
