"""`review_state.json`: what a reviewer made of each page and case."""

from typing import Annotated, Literal

from screenproof.formats.base import Edited
from screenproof.formats.metadata import Keyword, Page, Relationship

REVIEW_FILE = "review_state.json"


class Mark(Edited):
    status: Annotated[Literal["pass", "fail", "skip", "pending", ""], Keyword] | None = None
    note: str = ""


class SetAside(Edited):
    """What went with a screenshot, so that it can be brought back."""

    page: Page | None = None
    relationships: list[Relationship] = []


class ReviewState(Edited):
    pages: dict[str, Mark] = {}
    page: dict[str, Mark] = {}
    """Notes on pages, which MobileForge keeps apart from their marks."""
    cases: dict[str, Mark] = {}
    set_aside: dict[str, SetAside] = {}
    """By screenshot name."""
    saved_at: str | None = None
    reviewer_version: str | None = None
