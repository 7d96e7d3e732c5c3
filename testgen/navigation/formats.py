"""`screen_map.json`, `test_report.json` and the pin file. Paths in them are relative to the file's folder."""

from enum import StrEnum
from typing import Literal

from pydantic import ConfigDict

from screenproof.benchmark_app import ExcludedCase
from screenproof.formats.base import Edited, Record
from screenproof.formats.results import Outcome, Result
from screenproof.llm.calls import Spending

SCREEN_MAP_FILE = "screen_map.json"
TEST_REPORT_FILE = "test_report.json"
PINS_FILE = "screenproof.pins.yaml"

LocatedBy = Literal[
    "tab_label", "tab_position", "trigger_box", "text", "accessible_name", "icon", "place", "click_model", "search"
]


class Failure(StrEnum):
    SOURCE_MISSING = "source_missing"
    CONTROL_NOT_FOUND = "control_not_found"
    CONTROL_COVERED = "control_covered"
    NO_EFFECT = "no_effect"
    WRONG_SCREEN = "wrong_screen"
    TARGET_MISSING = "target_missing"
    CRASHED = "crashed"
    BLANK = "blank"
    TIMEOUT = "timeout"
    NOT_BUILT = "not_built"


class Step(Record):
    """One tap of a recipe."""

    model_config = ConfigDict(frozen=True)

    selector: str
    label: str = ""


class Recipe(Record):
    """How to reach a screen from a fresh state: open a URL, then tap."""

    model_config = ConfigDict(frozen=True)

    url: str = "/"
    memory_route: str | None = None
    """A route to hand to a router that keeps its location in memory."""
    taps: tuple[Step, ...] = ()


class Evidence(Record):
    text_likeness: float
    """From 0 to 1: how much of the design's distinctive text the screen shows, and how little else."""
    matched_text: list[str] = []
    matched_names: list[str] = []
    """Words of the page's name that the route, components or heading carry."""
    runner_up: str | None = None
    """The design screen that it is next most like."""


class MappedScreen(Record):
    found: bool
    recipe: Recipe | None = None
    url: str | None = None
    confidence: Literal["high", "medium", "low"] | None = None
    evidence: Evidence | None = None
    pinned: bool = False
    screenshot: str | None = None


class ScreenMap(Result):
    screens: dict[str, MappedScreen] = {}
    """One entry for each design screen."""
    routes: list[str] = []
    """The project's route table, as found in the running app."""
    screens_seen: int = 0
    outside_requests: dict[str, str] = {}
    """Each address outside the bundle that the app asked for, and what it got."""

    @property
    def page_coverage(self) -> float:
        return sum(screen.found for screen in self.screens.values()) / max(len(self.screens), 1)


class TapPoint(Record):
    """In CSS pixels on the `before` screenshot."""

    x: float
    y: float


class CaseResult(Record):
    test_id: str
    type: str
    from_page: str
    to_page: str
    outcome: Outcome
    passed: bool
    navigation_success: bool
    failure: Failure | None = None
    error: str | None = None
    """What went wrong, as a sentence."""
    reached: str | None = None
    """The design screen shown after the tap, if it is one."""
    located_by: LocatedBy | None = None
    control: str | None = None
    tap_point: TapPoint | None = None
    recipe: Recipe | None = None
    """Everything that was done, from a fresh state."""
    changed: bool = False
    """MobileForge's rule: the URL or the HTML changed at all."""
    screenshot_before: str | None = None
    screenshot_after: str | None = None
    expected_route: str | None = None
    """The source screen's route."""
    final_url: str | None = None
    """The address after the tap."""
    js_errors: list[str] = []


class Tally(Record):
    total: int
    passed: int
    rate: float | None


class NavigationReport(Result):
    vlm_click_model: str | None = None
    click_model_spending: Spending | None = None
    total_cases: int = 0
    passed: int = 0
    failed: int = 0
    errors: int = 0
    """Cases that ended in a fault of ours. No rate counts them."""
    pass_rate: float | None = None
    strict_pass_rate: float | None = None
    """Passes by search count as failures here."""
    changed_rate: float | None = None
    by_type: dict[str, Tally] = {}
    pinned_pages: list[str] = []
    excluded_cases: list[ExcludedCase] = []
    details: list[CaseResult] = []


class Pin(Edited):
    """Where a page is, by the user's word. With both keys, the selector is tapped on that route."""

    model_config = ConfigDict(extra="forbid")

    route: str = "/"
    selector: str | list[str] = []
    """What to tap, as a CSS selector or `text=Label`, or several in turn."""


class Pins(Edited):
    pages: dict[str, Pin | str]
    """By page name. Plain text is a route."""
