"""`evaluator status` and `evaluator monitor`."""

from collections.abc import Container, Iterable, Sequence
from datetime import timedelta
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from screenproof.terminal import console, plain, say

if TYPE_CHECKING:
    from evaluator.experiments.progress import Progress

ExperimentPath = Annotated[
    Path, typer.Argument(metavar="EXPERIMENT", help="An experiment's folder, or a config for its latest one.")
]
_UNKNOWN = "-"


def status(
    path: ExperimentPath, as_json: Annotated[bool, typer.Option("--json", help="Print it as JSON.")] = False
) -> None:
    """Show an experiment's progress, tokens and cost."""
    from evaluator.experiments.progress import experiment_folder, read_progress

    progress = read_progress(experiment_folder(path))
    if as_json:
        print(progress.model_dump_json(indent=2, ensure_ascii=True))
        return
    state = "running" if progress.running else "not running"
    say(plain(f"{progress.experiment_id}: {state}, {_duration(progress.elapsed_sec)} elapsed") + "\n")
    rows = [
        (
            run.name,
            run.status,
            *map(number, (run.turn, run.input_tokens, run.output_tokens)),
            dollars(run.cost_usd),
            _duration(run.seconds),
        )
        for run in progress.runs
    ]
    print_table(("Run", "Status", "Turn", "Tokens in", "Out", "Cost", "Time"), rows, numbers=range(2, 7))
    say()
    for run in progress.runs:
        if run.note:
            say(plain(f"{run.name}: {run.note}"))
    print_totals(progress)


def monitor(
    path: ExperimentPath,
    port: Annotated[int, typer.Option("--port", "-p", min=0, max=65535, help="0 takes any free port.")] = 8080,
    host: Annotated[str, typer.Option(help="Loopback only.")] = "127.0.0.1",
) -> None:
    """Serve a page that follows an experiment."""
    from evaluator.experiments.monitor import monitor_app
    from evaluator.experiments.progress import experiment_folder
    from screenproof.loopback import serve

    serve(monitor_app(experiment_folder(path)), host, port, lambda address: say(f"Monitor: {address}"))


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


def _duration(seconds: float | None) -> str:
    return _UNKNOWN if seconds is None else str(timedelta(seconds=round(seconds)))
