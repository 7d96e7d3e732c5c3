"""`evaluator report`."""

from pathlib import Path
from typing import Annotated

import typer

from screenproof.terminal import say

RunsFolder = Annotated[
    Path,
    typer.Option("--experiment-dir", "-e", "--dir", "-d", help="An experiment, a results tree or any folder of runs."),
]


def report(
    folder: RunsFolder,
    no_plot: Annotated[bool, typer.Option("--no-plot", help="Leave out the PDF, SVG and PNG figures.")] = False,
) -> None:
    """Write the site, tables and figures under report/, from stored results alone."""
    from evaluator.report import print_leaderboard, write_report
    from evaluator.runs import discover_runs

    runs = discover_runs(folder)
    page = write_report(folder, runs, figures=not no_plot)
    print_leaderboard(runs)
    say(f"\nReport: {page}")
