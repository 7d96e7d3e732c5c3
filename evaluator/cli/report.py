"""`evaluator report`."""

from pathlib import Path
from typing import Annotated

import typer

from screenproof.terminal import say

RunsFolder = Annotated[
    Path,
    typer.Option("--experiment-dir", "-e", "--dir", "-d", help="An experiment, a results tree or any folder of runs."),
]


DesignsFolder = Annotated[
    Path | None, typer.Option("--input", "-i", help="The ground truth, if it has moved since the runs were evaluated.")
]


def report(
    folder: RunsFolder,
    input_dir: DesignsFolder = None,
    no_plot: Annotated[bool, typer.Option("--no-plot", help="Leave out the PDF, SVG and PNG figures.")] = False,
) -> None:
    """Write the site, tables and figures under report/, from stored results alone."""
    from evaluator.report.printing import print_board
    from evaluator.report.writing import analyse, report_home, write_analysis
    from evaluator.runs import discover_runs

    runs = discover_runs(folder)
    home = report_home(folder, runs)
    analysis = analyse(home, runs, input_dir)
    page = write_analysis(home, analysis, figures=not no_plot)
    print_board(analysis.board, analysis.warnings)
    say(f"\nReport: {page}")
