"""`evaluator status` and `evaluator monitor`."""

from pathlib import Path
from typing import Annotated

import typer

from evaluator.cli.tables import dollars, duration, number, print_table, print_totals
from screenproof.terminal import plain, say

ExperimentPath = Annotated[
    Path, typer.Argument(metavar="EXPERIMENT", help="An experiment's folder, or a config for its latest one.")
]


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
    say(plain(f"{progress.experiment_id}: {state}, {duration(progress.elapsed_sec)} elapsed") + "\n")
    rows = [
        (
            run.name,
            run.status,
            *map(number, (run.turn, run.input_tokens, run.output_tokens)),
            dollars(run.cost_usd),
            duration(run.seconds),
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
