"""`evaluator pages`."""

import re
from pathlib import Path
from typing import Annotated

import typer

from screenproof.cli_options import Force, Offline, RayAddress
from screenproof.errors import HarnessError, InputError
from screenproof.terminal import console, plain, say, warn

_ERRORS_SHOWN = 10


def _window(text: str) -> tuple[int, int]:
    size = re.fullmatch(r"(\d{3,4})\s*[xX×]\s*(\d{3,4})", text.strip())
    if not size or not all(200 <= int(length) <= 4096 for length in size.groups()):
        raise typer.BadParameter("must be WIDTHxHEIGHT, each from 200 to 4096", param_hint="--viewport")
    return int(size[1]), int(size[2])


def pages(
    reference: Annotated[
        Path | None, typer.Option(help="An HTML file or an image, a folder of them, or a manifest.")
    ] = None,
    generated: Annotated[
        Path | None, typer.Option(help="An HTML file, or a folder of them named as the references.")
    ] = None,
    manifest: Annotated[
        Path | None,
        typer.Option(help="A JSONL file. Its paths start from the two folders above, or else from its own."),
    ] = None,
    output: Annotated[Path, typer.Option("--output", "-o", help="The folder for the rows and the table.")] = Path(
        "page-scores"
    ),
    id_field: Annotated[str, typer.Option(help="The manifest's field for a page's name.")] = "id",
    reference_field: Annotated[str, typer.Option(help="The manifest's field for the reference.")] = "reference",
    generated_field: Annotated[str, typer.Option(help="The manifest's field for the generated page.")] = "generated",
    prefer_images: Annotated[
        bool, typer.Option("--prefer-images", help="Where a folder has a.html and a.png, take the image.")
    ] = False,
    viewport: Annotated[
        str | None, typer.Option(metavar="WxH", help="Default: 1920x1080 for HTML, and an image's own window.")
    ] = None,
    workers: Annotated[
        int | None, typer.Option(min=1, max=256, help="Pages at once. Default: cores + 1, at most 8.")
    ] = None,
    offline: Offline = False,
    force: Force = False,
    ray: RayAddress = None,
) -> None:
    """Score single web pages with RDA, GDA and SDA, against HTML or screenshots."""
    window = _window(viewport) if viewport else None
    from rich.progress import MofNCompleteColumn, Progress

    from evaluator.pages.batch import score_pages
    from evaluator.pages.formats import ROWS_FILE, PageRow
    from evaluator.pages.scorer import PageOptions
    from evaluator.pages.sources import Fields, find_pairs
    from evaluator.pages.summary import markdown_table
    from screenproof.benchmark_app import Viewport
    from screenproof.cache_limit import prune_now_and_then
    from screenproof.formats.results import Outcome
    from screenproof.interrupts import run_async
    from screenproof.machine.cores import default_workers

    sources = reference, generated, manifest, Fields(id_field, reference_field, generated_field), prefer_images
    # A first pass finds a faulty line before hours of work do.
    total = sum(1 for _ in find_pairs(*sources))
    if not total:
        raise InputError(f"{manifest or reference}: lists no pages")
    options = PageOptions(Viewport(*window) if window else None, workers or default_workers(), offline)
    errors: list[PageRow] = []
    screen = console(stderr=True)
    columns = *Progress.get_default_columns(), MofNCompleteColumn()
    with Progress(*columns, console=screen, transient=True, disable=not screen.is_terminal) as progress:
        task = progress.add_task("Scoring", total=total)

        def on_row(row: PageRow) -> None:
            progress.advance(task)
            if row.outcome is Outcome.ERROR and len(errors) < _ERRORS_SHOWN:
                errors.append(row)

        summary = run_async(score_pages(find_pairs(*sources), output, options, force, on_row, ray))
    prune_now_and_then()
    say(markdown_table(summary))
    counts = {"reused": summary.reused, "with a blank reference": summary.not_applicable, "not scored": summary.errors}
    notes = "".join(f", {count} {what}" for what, count in counts.items() if count)
    say(f"{total} {'page' if total == 1 else 'pages'}{notes}. Rows: {output / ROWS_FILE}")
    for row in errors:
        warn(plain(f"{row.id}: {row.reason}"), "error")
    if summary.errors:
        raise typer.Exit(InputError.exit_status if summary.errors == summary.unusable else HarnessError.exit_status)
