"""What an axis is. Each module beside this one holds one, as `AXIS`, and imports nothing heavy until it measures.

The pipeline builds, maps the screens, opens them, stores the results and decides on reuse. An axis only measures.
A project's fault is a result. An exception is ours: the axis is tried once more, and then ends as `error`.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from screenproof.formats.results import Outcome, Result

if TYPE_CHECKING:
    from evaluator.runs import Run
    from screenproof.benchmark_app import BenchmarkApp, DesignScreen
    from screenproof.browser import Tab
    from screenproof.build import Build
    from screenproof.formats.models import Models
    from testgen.judging.run import Judge
    from testgen.navigation.formats import NavigationReport, ScreenMap

Measured = TypeVar("Measured", bound=Result)
Gathered = TypeVar("Gathered")


class Needs(IntEnum):
    """How far the pipeline goes before an axis is scored. Each step includes those before it."""

    NOTHING = 0
    SOURCES = 1
    """The result is reused only while the project's files are the same."""
    BUILD = 2
    """`Subject.build`, and `Subject.screen_map` if the run has ground truth."""
    SCREEN_MAP = 3
    """`Subject.app` and `Subject.screen_map`. Without ground truth the axis is skipped."""


@dataclass(frozen=True)
class Subject:
    """One run, and what the stages have found out about it so far."""

    run: Run
    models: Models
    app: BenchmarkApp | None = None
    build: Build | None = None
    screen_map: ScreenMap | None = None
    """Its outcome is `fail`, and no screen is found, if the project gave no bundle."""
    taps: NavigationReport | None = None
    """What was seen of each case while the screens were mapped."""


@dataclass(frozen=True)
class Axis(Generic[Measured]):
    name: str
    file: str
    """Its result's name under `<run>/eval/`."""
    result: type[Measured]
    needs: Needs

    def inputs(self, subject: Subject) -> Iterable[object]:
        """What the result depends on beyond `needs` and our own code, as bytes or JSON-like values: logs, prices.

        It is called for every run before any stage, so it must be quick.
        """
        return ()

    def evidence_files(self, result: Measured) -> Iterable[str]:
        """The files under `eval/` that a result points to. It is reused only while they are there."""
        return ()

    def error(self, reason: str, previous: Measured | None) -> Measured:
        """The result that stands for a fault of ours, in place of `previous`."""
        return self.result(outcome=Outcome.ERROR, reason=reason)


class RunAxis(Axis[Measured], ABC):
    """Measured from a run's files and the stages."""

    @abstractmethod
    def score(self, subject: Subject) -> Measured:
        """Called in a worker thread."""


class ScreenAxis(Axis[Measured], Generic[Measured, Gathered], ABC):
    """Measured on live screens. One visit to each screen serves all such axes, in the order of `AXES`."""

    def read_reference(self, image: Path) -> None:
        """Fill the cache for one design screenshot. Called once in a batch, in a worker thread, before `gather`."""

    @abstractmethod
    async def gather(self, subject: Subject, screen: DesignScreen, tab: Tab) -> Gathered:
        """Read one open screen. This runs on the event loop: hand CPU work to `asyncio.to_thread`."""

    @abstractmethod
    def score(self, subject: Subject, gathered: Mapping[str, Gathered], faults: Mapping[str, str]) -> Measured:
        """Called in a worker thread, with `gather`'s records by page name.

        `faults` says how a page hung or crashed while it was read. A screen in neither is one that the project lacks.
        """


class FieldAxis(Axis[Measured], ABC):
    """Measured across all the runs of an app, from their stored `navigation_test` and `layout` results."""

    @abstractmethod
    async def score_field(
        self, app: BenchmarkApp, runs: Sequence[Run], judge: Judge, *, force: bool
    ) -> Mapping[str, Result]:
        """Called every time: it stores and reuses its own results. Returns this judge's scores by `Run.id`."""


AnyAxis = Axis[Any]
