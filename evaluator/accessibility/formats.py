"""`accessibility.json`."""

from typing import Literal

from screenproof.formats.base import Record
from screenproof.formats.results import Outcome, Result

ACCESSIBILITY_FILE = "accessibility.json"

Impact = Literal["critical", "serious", "moderate", "minor"]


class Offender(Record):
    selector: str
    html: str
    """The start of its markup."""
    problem: str = ""


class Violation(Record):
    rule: str
    impact: Impact
    help: str = ""
    help_url: str = ""
    count: int = 0
    """How many elements break the rule."""
    checked: int = 0
    """How many were found to keep or break it."""
    elements: list[Offender] = []
    """The first of those that break it."""


class ScreenAudit(Record):
    outcome: Outcome = Outcome.PASS
    reason: str | None = None
    score: float | None = None
    """From 0 to 100."""
    violations: list[Violation] = []
    undecided: dict[str, int] = {}
    """By rule, the elements that axe could not judge, such as text over a picture."""


class AccessibilityResult(Result):
    score: float | None = None
    """From 0 to 100: the mean over the screens that were audited."""
    screens_audited: int = 0
    screens_total: int = 0
    violations_by_impact: dict[Impact, int] = {}
    """Elements, summed over the screens."""
    violations_by_rule: dict[str, int] = {}
    screens: dict[str, ScreenAudit] = {}
