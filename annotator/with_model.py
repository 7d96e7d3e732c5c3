"""Drafting metadata with a vision model: a call for each screen, then one for the app."""

import asyncio
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, Field

from annotator.naming import page_name, unused
from annotator.problems import check_metadata
from screenproof.errors import HarnessError, InputError
from screenproof.files import read_text
from screenproof.formats.metadata import Metadata, Page, PageType, Relationship, StructuralFeatures
from screenproof.layout.ocr import design_text
from screenproof.llm.budget import NotSent
from screenproof.llm.client import ModelClient
from screenproof.llm.messages import Part
from screenproof.llm.pictures import load_picture

_PROMPTS = Path(__file__).with_name("prompts")
Category = Literal[
    "reading", "social", "shopping", "finance", "media", "productivity",
    "health", "education", "travel", "food", "utility", "other",
]  # fmt: skip


class ScreenReply(BaseModel):
    page_name: str
    page_type: PageType
    description: str
    keywords: list[str]
    visual_anchors: list[str]
    has_tab_bar: bool
    tab_position: int | None = Field(ge=1, le=9)
    has_search_bar: bool
    has_header: bool
    has_floating_action: bool
    primary_layout: Literal["vertical_scroll", "grid", "list", "card", "form", "bottom_sheet", "modal", "tabs", "other"]


class TypeReply(BaseModel):
    page_name: str
    page_type: PageType


class TabReply(BaseModel):
    page_name: str
    position: int = Field(ge=1, le=9)


class LinkReply(BaseModel):
    page: str
    parent: str
    trigger: str


class AppReply(BaseModel):
    app_name: str
    category: Category
    page_types: list[TypeReply]
    tabs: list[TabReply]
    relationships: list[LinkReply]


async def describe_screens(client: ModelClient, images: list[Path], description: str) -> list[Page]:
    """A screenshot that fails is kept as an entry with its error, and costs the others nothing."""
    replies = await asyncio.gather(*(_describe(client, image, description) for image in images), return_exceptions=True)
    pages: list[Page] = []
    for image, reply in zip(images, replies, strict=True):
        if isinstance(reply, ScreenReply):
            pages.append(_page(image, reply, {page.page_name for page in pages}))
        elif isinstance(reply, HarnessError | InputError) and not isinstance(reply, NotSent):
            pages.append(Page(screenshot=image.name, error=str(reply).replace(str(image), image.name)))
        else:
            raise reply
    return pages


async def relate_screens(client: ModelClient, folder: Path, pages: list[Page], description: str) -> Metadata:
    named = [page for page in pages if page.page_name]
    parts: list[Part] = []
    for page in named:
        position = page.structural_features.tab_position
        summary = f"{page.page_name} ({page.page_type}, highlighted tab: {position}): {page.description}"
        parts += [summary, load_picture(folder / page.screenshot)]
    names = ", ".join(page.page_name for page in named)
    parts.append(read_text(_PROMPTS / "app.txt").format(names=names, description=description))
    answer = await client.ask(parts, AppReply, check=lambda reply: _objections(_assembled(pages, reply)))
    return _assembled(pages, answer.value)


async def _describe(client: ModelClient, image: Path, description: str) -> ScreenReply:
    text = "\n".join(line.text for line in await asyncio.to_thread(design_text, image))
    prompt = read_text(_PROMPTS / "screen.txt").format(description=description, text=text)
    return (await client.ask([load_picture(image), prompt], ScreenReply)).value


def _page(image: Path, reply: ScreenReply, taken: set[str]) -> Page:
    return Page(
        screenshot=image.name,
        page_name=unused(page_name(reply.page_name), taken),
        structural_features=StructuralFeatures(**reply.model_dump(include=set(StructuralFeatures.model_fields))),
        **reply.model_dump(include={"page_type", "description", "keywords", "visual_anchors"}),
    )


def _assembled(pages: list[Page], reply: AppReply) -> Metadata:
    """The reply applied to the pages, with what needs no second opinion repaired."""
    metadata = Metadata(
        app_name=reply.app_name, category=reply.category, pages=[page.model_copy(deep=True) for page in pages]
    )
    known = metadata.named_pages()

    def spelt(name: str) -> str:
        return name if name in known else page_name(name)

    for change in reply.page_types:
        if spelt(change.page_name) in known:
            known[spelt(change.page_name)].page_type = change.page_type
    positions = {spelt(tab.page_name): tab.position for tab in reply.tabs}
    metadata.tab_structure = sorted(positions, key=positions.__getitem__)
    links = {(spelt(link.parent), spelt(link.page)): link.trigger for link in reply.relationships}
    metadata.page_relationships = [
        Relationship(page=child, parent=parent, trigger=trigger)
        for (parent, child), trigger in links.items()
        if parent != child and not (parent in positions and child in positions)
    ]
    children = {link.page for link in metadata.page_relationships}
    for name, page in known.items():
        if name in positions:
            page.page_type, page.structural_features.tab_position = "main_page", positions[name]
        elif page.page_type == "main_page" and page.structural_features.tab_position in positions.values():
            page.page_type, page.unsure = "sub_tab", ["It highlights the tab of another main page."]
        if page.page_type != "main_page" and name not in children:
            page.unsure = [*page.unsure, "No parent was found."]
    return metadata


def _objections(metadata: Metadata) -> str | None:
    problems = [problem for problem in check_metadata(metadata) if problem.scope != "page"]
    return "; ".join(f"{problem.scope} {problem.target}: {problem.message}" for problem in problems) or None
