"""The one element model that both readers fill and the scorer compares."""

from typing import Literal

from screenproof.formats.base import Record

Colour = tuple[int, int, int]


class Element(Record):
    """Something that a person sees. Lengths are CSS pixels from the top left of the page."""

    kind: Literal["text", "box", "icon", "picture"]
    x: float
    y: float
    width: float
    height: float
    text: str = ""
    colour: Colour | None = None
    background: Colour | None = None
    font_size: float | None = None
    radius: float | None = None


class Layout(Record):
    width: float
    height: float
    elements: list[Element]
