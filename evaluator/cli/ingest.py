"""`evaluator ingest`."""

from datetime import datetime
from pathlib import Path
from typing import Annotated

import typer

from evaluator.experiments.names import RESULTS_FOLDER
from screenproof.terminal import plain, say, warn


def ingest(
    source: Annotated[Path, typer.Argument(metavar="PATH", help="A project's folder, a zip, or one HTML file.")],
    app: Annotated[str, typer.Option(help="The name of the app's folder of ground truth.")],
    model: Annotated[str, typer.Option(help="The model that made it, such as openai/gpt-5.")],
    harness: Annotated[str, typer.Option(help="The agent or service around the model.")],
    log: Annotated[Path | None, typer.Option(help="The agent's log, or a folder of logs, for tokens and cost.")] = None,
    day: Annotated[
        datetime | None, typer.Option("--date", formats=["%Y-%m-%d"], help="When it was made. [default: today]")
    ] = None,
    results: Annotated[Path, typer.Option(metavar="FOLDER", help="The results tree.")] = Path(RESULTS_FOLDER),
) -> None:
    """File a project that was made elsewhere under results/<app>/<model>/<harness>/<date>/."""
    from evaluator.experiments import ingest as filing

    filed = filing.ingest(source, filing.Origin(app, model, harness, day.date() if day else None, log), results)
    for warning in filed.warnings:
        warn(plain(warning))
    say(plain(filed.folder))
