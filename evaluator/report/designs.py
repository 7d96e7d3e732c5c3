"""The apps of a report. Their ground truth gives pictures and categories, and never a score."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from evaluator.ground_truth import locate_apps
from evaluator.report.leaderboard import group_rows
from evaluator.report.rows import Row
from screenproof.benchmark_app import BenchmarkApp
from screenproof.errors import InputError
from screenproof.files import digest
from testgen.cases import load_app

UNKNOWN = "unknown"
COMPLEXITIES = {"up to 8 screens": 8, "9 to 12 screens": 12, "13 or more screens": float("inf")}


@dataclass(frozen=True)
class ReportedApp:
    name: str
    rows: Sequence[Row]
    folder: Path | None

    @property
    def key(self) -> str:
        return digest(self.name)[:12]

    @cached_property
    def design(self) -> BenchmarkApp | None:
        try:
            return load_app(self.folder) if self.folder else None
        except InputError:
            return None

    @cached_property
    def screens(self) -> list[str]:
        """Those that were evaluated, in the design's order."""
        return list(dict.fromkeys(name for row in self.rows for name in (*row.screens, *row.layouts)))

    @property
    def category(self) -> str:
        return self.design.metadata.category if self.design else UNKNOWN

    @property
    def complexity(self) -> str:
        count = len(self.screens)
        return next(name for name, most in COMPLEXITIES.items() if count <= most) if count else UNKNOWN

    @property
    def stamp(self) -> list[object]:
        """Changes with the ground truth's files, which it does not read."""
        files = sorted(path for path in self.folder.iterdir() if path.is_file()) if self.folder else []
        return [(path.name, (about := path.stat()).st_size, about.st_mtime_ns) for path in files]

    def reference(self, screen: str) -> Path | None:
        return self.design.screens[screen].image if self.design and screen in self.design.screens else None

    @cached_property
    def changed(self) -> bool:
        """Whether the ground truth is no longer what some run was scored against."""
        used = {row.ground_truth for row in self.rows if row.ground_truth}
        return bool(self.design and used - {self.design.fingerprint})


def reported_apps(rows: Sequence[Row], input_dir: Path | None = None) -> list[ReportedApp]:
    by_app = group_rows(rows, lambda row: row.run.app)
    asked = [next((row for row in members if row.ground_truth), members[0]).run for members in by_app.values()]
    folders = locate_apps(asked, input_dir)
    return [ReportedApp(run.app, by_app[run.app], folders[run.id]) for run in asked]
