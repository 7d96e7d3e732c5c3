"""The leaderboard in a terminal."""

from collections.abc import Sequence

from evaluator.report.leaderboard import Cohort, Leaderboard, Standing, rank
from evaluator.report.metrics import Metric
from evaluator.report.notices import notes, warnings
from evaluator.report.rows import load_rows
from evaluator.runs import Run
from screenproof.terminal import console, plain, say, warn

WIDTH = 120
_NAME_WIDTHS = (12, 26)
_SHORT = {"Navigation": "Nav"}


def print_leaderboard(runs: Sequence[Run]) -> None:
    print_board(rank(load_rows(runs)))


def print_board(board: Leaderboard, all_warnings: Sequence[str] | None = None) -> None:
    for cohort in board.cohorts:
        if cohort.basis:
            say(f"\nMeasured on {plain(cohort.basis)}")
        for metrics in _pages(cohort, board.headlines):
            say()
            _print_table(cohort, metrics)
    say("\nMeans over apps. Reuse, Dead and Colour are maintainability; A11y is accessibility.")
    if any(standing.incomplete for standing in board.standings):
        say("! Incomplete.")
    for note in notes(board):
        say(plain(note))
    for warning in warnings(board) if all_warnings is None else all_warnings:
        warn(plain(warning))


def _pages(cohort: Cohort, metrics: list[Metric]) -> list[list[Metric]]:
    """The columns, over as many tables as the terminal needs. A figure is never cut."""
    longest = max(len(standing.system) for standing in cohort.standings)
    room = min(console().width, WIDTH) - min(max(longest, _NAME_WIDTHS[0]), _NAME_WIDTHS[1]) - len("  Apps Err")
    pages: list[list[Metric]] = [[]]
    used = 0
    for metric in metrics:
        width = 1 + max(map(len, [*_heading(metric).split("\n"), *(_cell(it, metric) for it in cohort.standings)]))
        if used + width > room and pages[-1]:
            pages.append([])
            used = 0
        pages[-1].append(metric)
        used += width
    return pages


def _print_table(cohort: Cohort, metrics: list[Metric]) -> None:
    from rich import box
    from rich.table import Table

    table = Table(box=box.SIMPLE_HEAD, show_edge=False, padding=0)
    table.add_column("System", overflow="fold")
    for heading in ("Apps", *map(_heading, metrics), "Err"):
        table.add_column(heading, justify="right", no_wrap=True)
    for it in cohort.standings:
        name = plain(it.system) + (" !" if it.incomplete else " ")
        table.add_row(name, str(len(it.apps)), *(_cell(it, metric) for metric in metrics), str(it.errors))
    console().print(table, width=min(console().width, WIDTH))


def _heading(metric: Metric) -> str:
    if metric.judge:
        return f"{'Visual' if metric.field == 'likeness' else metric.short_label}\n{plain(metric.judge)}"
    return _SHORT.get(metric.label, metric.label)


def _cell(standing: Standing, metric: Metric) -> str:
    return standing.show(metric) + standing.show_apps(metric)
