"""`metadata.json`: an app's screens and how they lead to one another."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from screenproof.formats.base import GroundTruth

METADATA_FILE = "metadata.json"


def _as_keyword(value: Any) -> Any:
    return value.strip().lower() if isinstance(value, str) else value


Keyword = BeforeValidator(_as_keyword)
PageType = Annotated[Literal["main_page", "sub_page", "overlay", "state_variant", "sub_tab"], Keyword]
Share = Annotated[float, Field(ge=0, le=1)]


class TriggerBox(GroundTruth):
    """Where a control is on the parent's screenshot, as shares of that image's width and height."""

    x: Share
    y: Share
    width: Share
    height: Share


class Annotation(GroundTruth):
    model: str | None = None
    annotated_at: str | None = None
    annotator_version: str | None = None
    reviewed_at: str | None = None
    reviewer_version: str | None = None


class StructuralFeatures(GroundTruth):
    has_tab_bar: bool | None = None
    tab_position: int | None = None
    """The highlighted tab, counted from 1."""
    has_search_bar: bool | None = None
    has_header: bool | None = None
    has_floating_action: bool | None = None
    primary_layout: str | None = None


class Page(GroundTruth):
    screenshot: str = ""
    page_name: str = ""
    """May repeat: the first entry of a name is the design, and later ones are more views of it."""
    page_type: PageType | None = None
    description: str = ""
    keywords: list[str] = []
    visual_anchors: list[str] = []
    structural_features: StructuralFeatures = StructuralFeatures()
    parent_page: str | None = None
    trigger: str | None = None
    error: str | None = None
    """Why this screenshot could not be annotated."""
    unsure: list[str] = []
    """What a draft had to guess, for review to look at first."""


class Relationship(GroundTruth):
    page: str = ""
    """The child."""
    parent: str = ""
    trigger: str = ""
    trigger_box: TriggerBox | None = None


class Metadata(GroundTruth):
    annotation: Annotation = Annotation()
    app_name: str = "unknown"
    category: str = "other"
    tab_structure: list[str] = []
    pages: list[Page]
    page_relationships: list[Relationship] = []
    error: str | None = None
    """Why a draft has no tabs or relationships."""

    def named_pages(self) -> dict[str, Page]:
        """The first entry of each page name, in file order."""
        first: dict[str, Page] = {}
        for page in self.pages:
            if page.page_name:
                first.setdefault(page.page_name, page)
        return first
