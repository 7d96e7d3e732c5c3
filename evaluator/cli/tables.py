"""The tables and totals that `run` and `status` print."""

from collections.abc import Container, Iterable, Sequence
from datetime import timedelta
from typing import TYPE_CHECKING

from screenproof.terminal import console, plain, say

if TYPE_CHECKING:
    from evaluator.experiments.progress import Progress

_UNKNOWN = "-"


def print_totals(progress: "Progress") -> None:
    counts = ", ".join(f"{count} {group}" for group, count in progress.counts.items() if count and group != "total")
    cap = "" if progress.max_cost_usd is None else f" of ${progress.max_cost_usd:g}"
    unknown = f", not counting {progress.unpriced_runs} runs of unknown cost" if progress.unpriced_runs else ""
    say(f"{progress.counts['total']} runs: {counts}.")
    if progress.spent_usd is not None:
        tokens = f"{number(progress.input_tokens or 0)} tokens in, {number(progress.output_tokens or 0)} out"
        say(f"{tokens}. Spent {dollars(progress.spent_usd)}{cap}{unknown}.")


def print_table(headings: Sequence[str], rows: Iterable[Sequence[str]], numbers: Container[int]) -> None:
    from rich import box
    from rich.table import Table

    table = Table(box=box.SIMPLE_HEAD, show_edge=False, padding=(0, 1, 0, 0))
    for index, heading in enumerate(headings):
        table.add_column(heading, justify="right" if index in numbers else "left", overflow="fold", no_wrap=index > 0)
    for row in rows:
        table.add_row(*map(plain, row))
    console().print(table)


def number(value: int | None) -> str:
    return _UNKNOWN if value is None else f"{value:,}"


def dollars(value: float | None) -> str:
    return _UNKNOWN if value is None else f"${value:.4f}"


def duration(seconds: float | None) -> str:
    return _UNKNOWN if seconds is None else str(timedelta(seconds=round(seconds)))
