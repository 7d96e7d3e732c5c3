"""`layout.json`: how closely each screen's layout follows its design."""

from screenproof.formats.base import Record
from screenproof.formats.results import Outcome, Result
from screenproof.layout.elements import Kind

LAYOUT_FILE = "layout.json"

Box = tuple[float, float, float, float]
"""x, y, width and height in CSS pixels, on the page that the element is on."""


class Mark(Record):
    """An element without a partner."""

    kind: Kind
    text: str = ""
    box: Box


class Pair(Record):
    kind: Kind
    text: str = ""
    reference: Box
    generated: Box
    weight: float
    """The reference element's share of the page."""
    position: float
    """What the pair earns of its weight in RDA, from 0 to 1."""
    same_group_size: bool
    """Whether it earns its weight in GDA."""
    style: float
    """What it earns of its weight in SDA, from 0 to 1."""


class Scores(Record):
    """Null where nothing could be measured."""

    rda: float | None = None
    """Position, from 0 to 100."""
    gda: float | None = None
    """Alignment groups, from 0 to 100."""
    sda: float | None = None
    """Style, from 0 to 100."""
    alisa: float | None = None
    """0.6 RDA + 0.2 GDA + 0.2 SDA, from 0 to 1."""
    reward: float | None = None
    """`alisa`, reduced for invented elements."""
    invented_share: float | None = None
    """The share of generated elements that have no partner."""


class Bars(Record):
    """CSS pixels left out at the top and the foot for the status bar and the home indicator."""

    top: float = 0
    bottom: float = 0


class PageScore(Scores):
    """One screen or page against its reference."""

    outcome: Outcome = Outcome.PASS
    reason: str | None = None
    pasted_reference: bool = False
    group_count: int | None = None
    """The number of race groups in the reference."""
    reference_bars: Bars = Bars()
    generated_bars: Bars = Bars()
    screenshot: str | None = None
    """The screen as it was scored, if its viewport was resized for that. The generated boxes lie on this picture."""
    pairs: list[Pair] = []
    missed: list[Mark] = []
    invented: list[Mark] = []


class LayoutResult(Result, Scores):
    """The scores are means over the design screens. A screen that the project lacks counts as 0."""

    pasted_screens: list[str] = []
    screens: dict[str, PageScore] = {}
