"""Printing, and how every command ends. Text from users, models and generated apps is never read as markup."""

import os
import re
import sys
from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING, NoReturn

import typer

from screenproof.errors import HarnessError, ScreenproofError

if TYPE_CHECKING:
    from rich.console import Console

INTERRUPTED = 130
# Control characters, those that reorder text, and the stand-ins for a file name's undecodable bytes.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def plain(text: object, *, multiline: bool = False) -> str:
    """Text that cannot move the cursor, change colours or, unless `multiline`, start a line of its own."""
    shown = _UNPRINTABLE.sub(lambda match: ascii(match[0])[1:-1], str(text).replace("\r\n", "\n"))
    return shown if multiline else re.sub(r"\s*\n\s*", " ", shown)


@cache
def console(*, stderr: bool = False) -> "Console":
    """For tables and progress bars. It reads no markup, but cells still go through `plain`."""
    from rich.console import Console

    piped = not (sys.stderr if stderr else sys.stdout).isatty()
    return Console(stderr=stderr, markup=False, emoji=False, highlight=False, width=200 if piped else None)


def say(text: object = "") -> None:
    """A command's output."""
    print(plain(text, multiline=True), flush=True)


def warn(text: object, label: str = "warning") -> None:
    print(f"{label}: {plain(text, multiline=True)}", file=sys.stderr, flush=True)


def command_group(summary: str) -> typer.Typer:
    return typer.Typer(
        help=summary,
        no_args_is_help=True,
        add_completion=False,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )


def run_command(app: typer.Typer, name: str, arguments: Sequence[str] | None = None) -> NoReturn:
    """Exit with 0, 1 for bad input, 2 for bad flags, 3 for a fault of ours or the machine's, or 130 if interrupted."""
    for stream in (sys.stdout, sys.stderr):
        if reconfigure := getattr(stream, "reconfigure", None):
            reconfigure(errors="backslashreplace")
    try:
        app(args=arguments, prog_name=name)
    except ScreenproofError as error:
        warn(error, "error")
        sys.exit(error.exit_status)
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    except OSError as error:
        warn(f"{os.fsdecode(error.filename)}: {error.strerror}" if error.filename else error, "error")
        sys.exit(HarnessError.exit_status)
    sys.exit(0)
