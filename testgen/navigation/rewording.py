"""Recognising a screen or panel whose lines were reworded, once exact likeness has found nothing."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence

from rapidfuzz import fuzz

from testgen.navigation.designs import Design
from testgen.navigation.likeness import Likeness, Reading
from testgen.navigation.look import Look, Text
from testgen.navigation.passage import substance
from testgen.navigation.wording import fold, information

# "15 min" for "15 minutes" scores 71, and unrelated lines rarely reach 60.
_SAME_LINE = 66
_LEAST_START = 5
# Of the design's text, and of the project's.
_LEAST_SHARE = 0.4
_LEAST_LINES = 2
# So that a screen with the design's own words, if the project has one, stands for it.
_DISCOUNT = 0.5


def reworded(reading: Reading, texts: Sequence[Text], designs: Iterable[Design]) -> list[Likeness]:
    """The design, if any, that these texts of a look say in other words."""
    pieces = [fold(text.text) for text in texts]
    found = [like for design in designs if (like := _compare(reading, pieces, design))]
    return sorted(found, key=lambda like: -like.score)[:1]


def added_texts(before: Look, after: Reading) -> list[Text]:
    """What came into sight over a screen that stayed. Empty if much of that screen went."""
    earlier = Counter(text.text for text in before.content)
    if (earlier & Counter(text.text for text in after.content)).total() * 2 < earlier.total():
        return []
    places = {(text.text, text.box.x) for text in before.content}
    return [text for text in after.front if (text.text, text.box.x) not in places]


def _compare(reading: Reading, pieces: list[str], design: Design) -> Likeness | None:
    lines = [line for line in design.added if not reading.dims(line)] if design.is_overlay else design.lines
    pairs = [(line, piece) for line in lines for piece in pieces if _says_the_same(line.folded, piece)]
    found, echoed = list(dict.fromkeys(line for line, _ in pairs)), {piece for _, piece in pairs}
    if min(len(found), len(echoed)) < _LEAST_LINES:
        return None
    body = sum(design.weights[line] for line in found)
    recall = body / sum(design.weights[line] for line in lines)
    precision = sum(substance(piece) for piece in pieces if piece in echoed) / sum(map(substance, pieces))
    if min(recall, precision) < _LEAST_SHARE:
        return None
    text = math.sqrt(recall * precision) * _DISCOUNT
    return Likeness(design, text, text, False, body, True, [line.raw for line in found[:5]], [])


def _says_the_same(line: str, piece: str) -> bool:
    cut_short = information(piece) >= _LEAST_START and line.startswith(piece)
    return cut_short or fuzz.ratio(line, piece) >= _SAME_LINE
