"""The `screenproof` command: the evaluator's commands, and the other two tools under their names."""

import importlib
import sys

import typer

from evaluator.cli import app
from screenproof.terminal import run_command

_TOOLS = {
    "annotator": "Make ground truth from screenshots or a live app.",
    "testgen": "Derive test cases; navigate or judge one run.",
    "evaluator": "The commands above, under the name that they have with `python -m`.",
}


def main() -> None:
    tool, *arguments = sys.argv[1:] or [""]
    if tool in _TOOLS:
        importlib.import_module(f"{tool}.cli").main(arguments, f"screenproof {tool}")
    else:
        for name, summary in _TOOLS.items():
            app.command(name, help=summary)(_reached_after_an_option)
        run_command(app, "screenproof")


def _reached_after_an_option(context: typer.Context) -> None:
    raise typer.BadParameter(f"put options after the tool's name: screenproof {context.info_name} -v ...")
