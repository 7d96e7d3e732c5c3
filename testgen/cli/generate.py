"""`testgen generate`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from screenproof.errors import InputError
from screenproof.terminal import plain, say, warn


def generate(
    metadata: Annotated[Path, typer.Argument(help="An app's folder, or its metadata.json.")],
    output: Annotated[Path | None, typer.Option("--output", "-o", help="[default: standard output]")] = None,
) -> None:
    """Derive the test cases from an app's metadata. `gen` is short for this."""
    from screenproof.formats.base import load, save, to_json
    from screenproof.formats.cases import CASES_FILE
    from screenproof.formats.metadata import Metadata
    from testgen.cases import derive_cases, metadata_file, unknown_pages

    source = metadata_file(metadata)
    described = load(source, Metadata)
    cases = derive_cases(described)
    if unknown := unknown_pages(described):
        warn(plain(f"{source}: links to {', '.join(unknown)}, but has no such page. Those links give no case."))
    if output is None:
        sys.stdout.buffer.write(to_json(cases).encode(errors="replace"))
        return
    output = output / CASES_FILE if output.is_dir() else output
    if output.exists() and any(path.is_file() and output.samefile(path) for path in (source, metadata)):
        raise InputError(f"{output}: is the metadata itself. Give --output another name.")
    save(output, cases)
    say(plain(f"{len(cases.cases)} cases written to {output}"))
