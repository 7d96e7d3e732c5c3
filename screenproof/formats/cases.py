"""`test_cases.json`: the taps that a generated project must answer."""

from typing import Annotated, Literal

from screenproof.formats.base import GroundTruth
from screenproof.formats.metadata import Keyword, TriggerBox

CASES_FILE = "test_cases.json"

CaseType = Annotated[Literal["page_exists", "tab_navigation", "parent_child_navigation"], Keyword]


class CasePage(GroundTruth):
    page_name: str = ""
    route_hint: str = ""
    """A guess from the page name. Screens are identified by what they show."""
    reference_screenshot: str = ""


class Action(GroundTruth):
    description: str = ""
    strategy: str = ""
    tab_position: int | None = None
    text_hints: list[str] = []
    dom_selector_hints: list[str] = []
    trigger_box: TriggerBox | None = None


class Case(GroundTruth):
    test_id: str
    type: CaseType
    from_page: CasePage = CasePage()
    action: Action = Action()
    to_page: CasePage = CasePage()
    assertions: dict[str, float | None] = {}
    """Kept for MobileForge's tools; never read."""


class CaseFile(GroundTruth):
    total_cases: int | None = None
    by_type: dict[str, int] = {}
    cases: list[Case]
