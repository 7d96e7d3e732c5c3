"""Flags that several commands share."""

import math
from typing import Annotated

import typer

from screenproof import __version__


def _finite(value: float | None) -> float | None:
    if value is not None and not math.isfinite(value):
        raise typer.BadParameter("must be a finite number")
    return value


def _show_version(asked: bool) -> None:
    if asked:
        print(f"screenproof {__version__}")
        raise typer.Exit


Offline = Annotated[bool, typer.Option("--offline", help="Take packages and CDN files from the cache only.")]
TrustProjects = Annotated[
    bool,
    typer.Option("--trust-projects", help="Build without a sandbox. Only for projects that you would run yourself."),
]
DryRun = Annotated[bool, typer.Option("--dry-run", help="Call no model: print the calls and their estimated cost.")]
MaxCost = Annotated[
    float | None,
    typer.Option(min=0, callback=_finite, metavar="USD", help="Stop calling models at this cost. A rerun continues."),
]
ClickModel = Annotated[
    str | None, typer.Option("--vlm-model", metavar="MODEL", help="Asked for the controls that nothing else names.")
]
NoClickModel = Annotated[bool, typer.Option("--no-vlm-fallback", help="Use no click model, even a configured one.")]
RayAddress = Annotated[
    str | None, typer.Option("--ray", metavar="ADDRESS", help="Spread the work over this Ray cluster (host:port).")
]
Resume = Annotated[bool, typer.Option("--resume", help="Keep results that are still current. This is the default.")]
Force = Annotated[bool, typer.Option("--force", help="Measure again, even what is still current.")]


def common_options(
    verbose: Annotated[bool, typer.Option("--verbose", "-v", help="Log each step, and tracebacks.")] = False,
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    if verbose:
        import logging

        # Only ours: the SDKs' debug logs hold whole requests.
        handler = logging.StreamHandler()
        handler.setFormatter(logging.Formatter("%(relativeCreated)7.0f ms  %(message)s"))
        for package in ("screenproof", "testgen", "annotator", "evaluator"):
            logging.getLogger(package).addHandler(handler)
            logging.getLogger(package).setLevel(logging.DEBUG)
