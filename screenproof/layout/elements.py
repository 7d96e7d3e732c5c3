"""The one element model that both readers fill and the scorer compares."""

import unicodedata
from typing import Annotated, Literal

from pydantic import Field

from screenproof.formats.base import Record

MAX_ELEMENTS = 20_000
MAX_PAGE_HEIGHT = 16_000
# A page no wider than this is a phone's screen: it may carry a status bar, and is read at twice the detail.
WIDEST_PHONE = 600

Channel = Annotated[int, Field(ge=0, le=255)]
Colour = tuple[Channel, Channel, Channel]
Position = Annotated[float, Field(ge=-1e6, le=1e6)]
Length = Annotated[float, Field(ge=0, le=1e6)]
Kind = Literal["text", "box", "icon", "picture"]


class Element(Record):
    """Something that a person sees. Lengths are CSS pixels from the top left of the page."""

    kind: Kind
    x: Position
    y: Position
    width: Length
    height: Length
    text: str = ""
    """One line. Its box is that of the ink."""
    colour: Colour | None = None
    """Of the ink of text or an icon."""
    background: Colour | None = None
    """Behind the ink, inside a box, or a picture's mean."""
    font_size: Length | None = None
    radius: Length | None = None

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre_x(self) -> float:
        return self.x + self.width / 2

    @property
    def centre_y(self) -> float:
        return self.y + self.height / 2


class Layout(Record):
    width: Annotated[Length, Field(gt=0)]
    height: Annotated[Length, Field(gt=0)]
    elements: list[Element] = Field(max_length=MAX_ELEMENTS)
    source: Literal["dom", "screenshot"] = "dom"
    """Text from a screenshot may hold misread characters."""

    @property
    def texts(self) -> list[Element]:
        return [element for element in self.elements if element.kind == "text"]


def fold(text: str) -> str:
    """Letters and digits alone, in one case and width: what both readers get right."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", text).casefold()))
