"""`evaluator schemas`."""

from pathlib import Path
from typing import Annotated

import typer

from screenproof.terminal import plain, say


def schemas(output: Annotated[Path, typer.Option("--output", "-o", help="The folder to write them to.")]) -> None:
    """Export a JSON Schema for each file that Screenproof reads or writes."""
    from evaluator.schemas import export_schemas

    say(plain(f"{len(export_schemas(output))} schemas written to {output}"))
