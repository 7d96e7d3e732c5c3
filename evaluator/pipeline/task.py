"""One run's work and what came of it, as plain values that can cross to another process."""

from dataclasses import dataclass, field

from evaluator.runs import Run
from evaluator.summary import RunSummary
from screenproof.benchmark_app import BenchmarkApp


@dataclass(frozen=True)
class RunTask:
    run: Run
    app: BenchmarkApp | None
    axes: frozenset[str]
    forced: frozenset[str] = frozenset()
    """Those of `axes` that are measured even if their results are current."""


@dataclass
class Evaluated:
    run: Run
    summary: RunSummary
    measured: set[str] = field(default_factory=set)
    """The axes that were measured now, and not reused."""
    errors: dict[str, str] = field(default_factory=dict)
    """The reason for each axis that was asked for and ended in an error."""
    warnings: list[str] = field(default_factory=list)
