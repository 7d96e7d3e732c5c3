"""Memory over a manifest as long as WebRenderBench's test set: `python -m benchmarks.layout.memory`."""

import argparse
import asyncio
import contextlib
import itertools
import json
import os
import tempfile
from pathlib import Path

import psutil

from evaluator.pages.batch import score_pages
from evaluator.pages.formats import PageRow
from evaluator.pages.scorer import PageOptions
from evaluator.pages.sources import find_pairs
from screenproof.benchmark_app import Viewport

READINGS = 10


def page(number: int) -> str:
    return f"<h1>Page {number}</h1>" + "".join(f"<p>Line {line} of {number}</p>" for line in range(8))


def write_manifest(file: Path, rows: int, every: int) -> None:
    """Each run of `every` rows has a reference of its own, and one answer that holds a page."""
    with file.open("w") as manifest:
        for row in range(rows):
            html = page(row // every)
            print(json.dumps({"reference": html, "generated": None if row % every else html}), file=manifest)


def megabytes(processes: list[psutil.Process]) -> float:
    """Of memory that no other process shares."""
    total = 0
    for process in processes:
        with contextlib.suppress(psutil.Error):
            total += process.memory_full_info().uss
    return total / 2**20


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, default=22_500)
    parser.add_argument("--every", type=int, default=1, help="render one row in this many, for a quicker run")
    arguments = parser.parse_args()
    counter, ours = itertools.count(1), psutil.Process()

    def on_row(_: PageRow) -> None:
        if (done := next(counter)) % max(1, arguments.rows // READINGS) == 0:
            python, browser = megabytes([ours]), megabytes(ours.children(recursive=True))
            print(f"{done:>6} rows: Python {python:4.0f} MB, the browser {browser:4.0f} MB", flush=True)

    with tempfile.TemporaryDirectory() as scratch:
        os.environ["SCREENPROOF_CACHE"] = scratch
        manifest = Path(scratch, "manifest.jsonl")
        write_manifest(manifest, arguments.rows, arguments.every)
        options = PageOptions(Viewport(640, 400), offline=True)
        asyncio.run(score_pages(find_pairs(manifest, None), Path(scratch, "scores"), options, on_row=on_row))


if __name__ == "__main__":
    main()
