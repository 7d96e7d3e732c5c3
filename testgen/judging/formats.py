"""`visual_report.json`. Paths in it are relative to its folder."""

from typing import Literal

from screenproof.formats.base import Record
from screenproof.formats.results import Result
from screenproof.llm.calls import Spending

VISUAL_REPORT_FILE = "visual_report.json"
LOCAL_JUDGE = "local"
LOCAL_NOTE = "Computed from layout scores and pixels. Not a model's judgement."
ANCHOR = "(reference)"

Confidence = Literal["high", "medium", "low"]


class Round(Record):
    """One request to a list-wise judge, and its reply."""

    shown: dict[str, list[str]]
    """Each label, in the order shown, and the runs that share its image. The anchor is `(reference)`."""
    ranking: list[str] = []
    """Labels, best first."""
    confidence: Confidence | None = None
    rationale: str = ""
    valid: bool = False
    """The anchor came first."""
    replacement: bool = False
    """It stands in for a discarded round."""
    error: str | None = None
    """Why there was no usable reply."""


class Rating(Record):
    """A point-wise judge's marks, from 1 to 5."""

    layout: int
    style: int
    content: int
    consistency: int
    issues: list[str] = []


class ScreenScore(Record):
    """One design screen of one run."""

    status: Literal["judged", "missing", "pasted", "unjudged", "error"]
    """`missing` and `pasted` score lowest, with no call. `unjudged` and `error` have no score."""
    reason: str | None = None
    screenshot: str | None = None
    borda: float | None = None
    """The share of the field's other screens that this one beats, from 0 to 1. A tie counts half."""
    borda_minmax: float | None = None
    """MobileForge's figure: 1 for the field's best screen and 0 for its worst."""
    likeness: float | None = None
    """The `local` judge's score, from 0 to 1."""
    likeness_parts: dict[str, float] = {}
    pointwise: float | None = None
    """The weighted marks, from 1 to 5; 0 for a missing or pasted screen."""
    rating: Rating | None = None
    kendall_tau: float | None = None
    rounds: list[Round] = []
    """Every round for this screen, those that did not show this run included."""


class RankedField(Record):
    """The runs that were ranked against each other. Borda scores compare only within one field."""

    id: str
    runs: list[str]


class PositionBias(Record):
    first_shown_wins: float
    """The share of replies that put the first image shown first."""
    expected: float
    """That share for a judge that ignores position."""
    order_tau: float
    """Mean Kendall τ between the candidates' order as shown and as replied: 0 is fair, 1 copies the order shown."""


class CaseSimilarity(Record):
    """MobileForge's view by test case: the point-wise scores of the case's source and target screens."""

    visual_similarity_before: float | None = None
    visual_similarity_after: float | None = None
    visual_detail_before: Rating | None = None
    visual_detail_after: Rating | None = None


class JudgeScores(Result):
    """One judge's verdict on one run. With the outcome `error`, the run's scores are null."""

    model: str = LOCAL_JUDGE
    method: Literal["local", "listwise", "pointwise"] = "local"
    note: str | None = None
    """What must be said wherever the scores are shown."""
    evidence: str | None = None
    """A hash of the designs and of this run's screenshots, as judged."""
    borda: float | None = None
    """The mean over screens that have a score. Null for a lone run."""
    borda_minmax: float | None = None
    field: RankedField | None = None
    likeness: float | None = None
    pointwise: float | None = None
    screens_judged: int = 0
    screens_missing: int = 0
    screens_pasted: int = 0
    screens_unjudged: int = 0
    screens_errored: int = 0
    anchor_pass_rate: float | None = None
    """Over the whole field's answered rounds, like the next three."""
    kendall_tau: float | None = None
    position_bias: PositionBias | None = None
    reliable: bool | None = None
    """False if the judge has not shown that it can find the anchor. Its ranking is then withheld."""
    warnings: list[str] = []
    spending: Spending | None = None
    """What judging the whole field cost: count it once for each `field.id`."""
    screens: dict[str, ScreenScore] = {}
    avg_before: float | None = None
    avg_after: float | None = None
    scored_pairs_before: int = 0
    scored_pairs_after: int = 0
    details: dict[str, CaseSimilarity] = {}


class VisualReport(Result):
    """Its outcome is that of the judge that ran last."""

    visual_scores_by_judge: dict[str, JudgeScores] = {}
    """By the judge's tag. Judges sit side by side and are never mixed."""
