"""Writing an app's draft files. Reviewed files are never touched."""

from datetime import UTC, datetime
from pathlib import Path

from annotator.briefing import RELATIONSHIPS_FILE, describe_relationships
from screenproof import __version__
from screenproof.benchmark_app import load_metadata
from screenproof.files import write_atomically
from screenproof.formats.base import save
from screenproof.formats.cases import CASES_FILE
from screenproof.formats.metadata import METADATA_FILE, Annotation, Metadata
from testgen.cases import derive_cases


def write_draft(folder: Path, metadata: Metadata, made_by: str, with_cases: bool = True) -> None:
    now = datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")
    metadata.annotation = Annotation(model=made_by, annotated_at=now, annotator_version=__version__)
    pages = metadata.named_pages()
    for link in metadata.page_relationships:
        pages[link.page].parent_page, pages[link.page].trigger = link.parent, link.trigger
    if with_cases:
        save(folder / CASES_FILE, derive_cases(metadata))
    save(folder / METADATA_FILE, metadata)
    write_atomically(folder / RELATIONSHIPS_FILE, describe_relationships(load_metadata(folder)))
