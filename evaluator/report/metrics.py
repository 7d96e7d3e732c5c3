"""Every figure that a report shows: where it is stored, its scale, and how it is printed."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Literal

import yaml

from testgen.judging.formats import LOCAL_JUDGE

VISUAL_AXIS = "navigation_visual"


@dataclass(frozen=True)
class Metric:
    key: str
    label: str
    group: str
    axis: str
    field: str
    """Its dotted path in the axis's result."""
    about: str
    top: float | None = None
    """The end of its scale, which starts at 0. None if it has no end."""
    better: Literal["higher", "lower"] | None = "higher"
    style: Literal["percent", "decimal", "count", "dollars"] = "decimal"
    digits: int = 1
    headline: bool = False
    judge: str | None = None

    @property
    def short_label(self) -> str:
        return self.label.removesuffix(f" ({self.judge})")

    def show(self, value: float | None) -> str:
        if value is None:
            return "n/a"
        if self.style == "percent":
            return f"{value * 100:.{self.digits}f}%"
        if self.style == "count":
            size, unit = (1e6, "M") if abs(value) >= 999_950 else (1e3, "k") if abs(value) >= 9999.5 else (1, "")
            return f"{value / size:.{(2 if unit == 'M' else 1) if unit else 0}f}{unit}"
        return f"{'$' if self.style == 'dollars' else ''}{value:.{self.digits}f}"


@cache
def catalogue() -> tuple[Metric, ...]:
    """The visual ones here are patterns, which `for_judge` completes."""
    return tuple(Metric(**entry) for entry in yaml.safe_load(Path(__file__).with_name("metrics.yaml").read_bytes()))


def for_judge(pattern: Metric, tag: str) -> Metric:
    # The local judge's own score says more than the rank that follows from it.
    headline = pattern.headline and (tag != LOCAL_JUDGE or pattern.key == "likeness")
    return replace(pattern, key=f"{pattern.key}:{tag}", label=f"{pattern.label} ({tag})", judge=tag, headline=headline)


def metrics_for(judges: Iterable[str]) -> list[Metric]:
    tags = sorted(judges, key=lambda tag: (tag == LOCAL_JUDGE, tag))
    visual = [metric for metric in catalogue() if metric.axis == VISUAL_AXIS]
    first = catalogue().index(visual[0])
    judged = [for_judge(pattern, tag) for tag in tags for pattern in visual]
    return [*catalogue()[:first], *judged, *catalogue()[first + len(visual) :]]
