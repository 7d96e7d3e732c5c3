"""`review_state.json`: what a reviewer made of each page and case."""

from typing import Annotated, Literal

from screenproof.formats.base import Edited
from screenproof.formats.metadata import Keyword

REVIEW_FILE = "review_state.json"


class Mark(Edited):
    status: Annotated[Literal["pass", "fail", "skip", "pending", ""], Keyword] | None = None
    note: str = ""


class ReviewState(Edited):
    pages: dict[str, Mark] = {}
    page: dict[str, Mark] = {}
    """Notes on pages, which MobileForge keeps apart from their marks."""
    cases: dict[str, Mark] = {}
    saved_at: str | None = None
    reviewer_version: str | None = None
