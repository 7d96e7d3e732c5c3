"""Telling apart screenshots that have one header: inner tabs of one screen."""

from dataclasses import dataclass

from rapidfuzz import fuzz

from annotator.drafting.shot import CONTENT_TOP, Shot, background_of, differs, emphasis
from testgen.navigation.look import Box
from testgen.navigation.passage import Line
from testgen.navigation.wording import fold

_HEADER = Box(0, CONTENT_TOP, 390, 50)
_NEAR = 8


@dataclass(frozen=True)
class Switch:
    """The labels that two inner tabs each have lit."""

    first: Line
    second: Line


def share_a_header(first: Shot, second: Shot) -> bool:
    same_title = bool(first.title) and fuzz.ratio(fold(first.title_text), fold(second.title_text)) > 90
    return (same_title and differs(first.patch(_HEADER), second.patch(_HEADER)) < 0.5) or (
        find_switch(first, second) is not None and differs(first.patch(_HEADER), second.patch(_HEADER)) < 0.25
    )


def find_switch(first: Shot, second: Shot) -> Switch | None:
    """A row of labels that both show, in which just two look different."""
    common = [line for line in first.lines if line.box.y < first.height * 0.75 and _also_shows(second, line)]
    restyled = [line for line in common if differs(first.patch(_around(line)), second.patch(_around(line)), 25) > 0.04]
    for line in restyled:
        row = [other for other in restyled if abs(other.box.centre[1] - line.box.centre[1]) < _NEAR]
        if len(row) == 2:
            in_first, in_second = sorted(row, key=lambda label: _stress(second, label) - _stress(first, label))
            return Switch(in_first, in_second)
    return None


def _also_shows(shot: Shot, line: Line) -> bool:
    return any(other.folded == line.folded and other.box.holds(line.box.centre, _NEAR) for other in shot.lines)


def _around(line: Line) -> Box:
    return Box(line.box.x - 6, line.box.y - 6, line.box.width + 12, line.box.height + 22)


def _stress(shot: Shot, line: Line) -> float:
    row = shot.patch(Box(0, line.box.y - 6, 390, line.box.height + 22))
    return emphasis(shot.patch(_around(line)), background_of(row))
