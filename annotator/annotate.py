"""From a folder of screenshots to draft ground truth."""

import asyncio
from dataclasses import dataclass, field
from pathlib import Path

from annotator.briefing import read_description
from annotator.drafts import write_draft
from screenproof.benchmark_app import has_metadata
from screenproof.errors import HarnessError, InputError
from screenproof.formats.metadata import Metadata
from screenproof.images import list_images
from screenproof.llm.budget import NotSent
from screenproof.llm.client import ModelClient

NO_MODEL = "screenproof (from the images, no model)"
MAX_SCREENSHOTS = 300


@dataclass(frozen=True)
class AnnotateOptions:
    force: bool = False
    describe_only: bool = False
    """Describe each screen, and leave tabs and relationships empty."""
    with_cases: bool = True


@dataclass(frozen=True)
class Annotated:
    metadata: Metadata | None = None
    """None if the app already had metadata and was left alone."""
    errors: list[str] = field(default_factory=list)


async def annotate(
    folder: Path, client: ModelClient | None = None, options: AnnotateOptions | None = None
) -> Annotated:
    """Write `metadata.json`, `test_cases.json` and the description of the relationships. No client, no model."""
    options = options or AnnotateOptions()
    if not folder.is_dir():
        raise InputError(f"{folder}: not a folder")
    if has_metadata(folder) and not options.force:
        return Annotated()
    images = list_images(folder)
    if not 0 < len(images) <= MAX_SCREENSHOTS:
        raise InputError(f"{folder}: holds {len(images)} screenshots; an app has from 1 to {MAX_SCREENSHOTS}")
    if client:
        metadata = await _ask_model(folder, images, client, options)
    else:
        from annotator.drafting.draft import draft_metadata

        metadata = await asyncio.to_thread(draft_metadata, folder.resolve().name, images)
    errors = [f"{page.screenshot}: {page.error}" for page in metadata.pages if page.error]
    if not metadata.named_pages():
        raise (HarnessError if client else InputError)(f"{folder}: no screenshot could be annotated. {errors[0]}")
    if options.describe_only:
        metadata.tab_structure, metadata.page_relationships = [], []
    write_draft(folder, metadata, client.name if client else NO_MODEL, options.with_cases)
    return Annotated(metadata, errors + ([metadata.error] if metadata.error else []))


async def _ask_model(folder: Path, images: list[Path], client: ModelClient, options: AnnotateOptions) -> Metadata:
    from annotator.with_model import describe_screens, relate_screens

    description = read_description(folder)
    pages = await describe_screens(client, images, description)
    described = Metadata(app_name=folder.resolve().name, pages=pages)
    if options.describe_only or not described.named_pages():
        return described
    try:
        return await relate_screens(client, folder, pages, description)
    except NotSent:
        raise
    except HarnessError as error:
        described.error = f"tabs and relationships are missing: {error}"
        return described
