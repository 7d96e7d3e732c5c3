"""A place to tap, and how it was found."""

from dataclasses import dataclass

from testgen.navigation.formats import LocatedBy
from testgen.navigation.look import Box, Control, Look, Part, Text


@dataclass(frozen=True)
class Spot:
    selector: str
    box: Box
    label: str
    located_by: LocatedBy
    note: str = ""
    """More about it, for the sentence that reports a failure."""


def spot_of(look: Look, part: Part, located_by: LocatedBy) -> Spot:
    label = part.text if isinstance(part, Text) else look.label_of(part) if isinstance(part, Control) else ""
    return Spot(part.selector, part.box, " ".join(label.split()), located_by)


def is_icon_only(look: Look, control: Control) -> bool:
    """No word on it: a badge's number or an emoji is none."""
    small = max(control.box.width, control.box.height) <= 90
    return small and not any(
        any(map(str.isalpha, text.text)) for text in look.texts if text.is_within(control.selector)
    )


def icon_signs(look: Look, control: Control) -> str:
    """All that hints at what a control's icon shows."""
    symbols = [text.text for text in look.texts if text.is_within(control.selector) and len(text.text) <= 3]
    return " ".join([*control.icons, *control.names, *symbols])
