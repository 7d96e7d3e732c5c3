"""Looking for a design's lines in a body of text, with room for misread and reworded characters."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from testgen.navigation.look import Box
from testgen.navigation.wording import fold, gram_size, grams, information, without_digits

# A line this short turns up inside longer ones by chance.
_SHORT = 8
_SAME_PLACE = 8


@dataclass(frozen=True, eq=False)
class Line:
    """A line of a design's text."""

    raw: str
    box: Box
    size: float

    @cached_property
    def folded(self) -> str:
        return fold(self.raw)

    @cached_property
    def information(self) -> float:
        return information(self.folded)

    @property
    def is_wording(self) -> bool:
        """More than a figure with its unit, or an icon read as letters."""
        letters = without_digits(self.folded)
        return information(letters) > 2 and len(letters) * 2 > len(self.folded)

    @cached_property
    def gram_size(self) -> int:
        return gram_size(self.folded)

    @cached_property
    def grams(self) -> frozenset[str]:
        return grams(self.folded, self.gram_size)

    def shows_through(self, beneath: "Line") -> bool:
        """Whether this is another screenshot's line, perhaps dimmed or cut short by something over it."""
        return (
            abs(self.box.centre[1] - beneath.box.centre[1]) < _SAME_PLACE
            and beneath.box.holds(self.box.centre, _SAME_PLACE)
            and len(set(self.folded) & set(beneath.folded)) * 2 >= len(set(self.folded))
        )


def substance(folded: str) -> float:
    """How much a piece of text says, where a full line is 1."""
    size = information(folded)
    return min(size / 12, max(1, size / 40))


class Passage:
    """Pieces of text in reading order. A line may span several of them."""

    def __init__(self, pieces: Iterable[str]) -> None:
        folded = [fold(piece) for piece in pieces]
        self._pieces = frozenset(folded)
        self._grams = {size: grams("".join(folded), size) for size in (2, 4)}

    def holds(self, line: Line) -> float:
        """From 0 to 1: how surely the line is here."""
        if line.folded in self._pieces:
            return 1
        if not line.grams:
            return 0
        share = len(line.grams & self._grams[line.gram_size]) / len(line.grams)
        if line.information < _SHORT:
            return 0.6 if share == 1 else 0
        return min(max((share - 0.4) / 0.5, 0), 1) ** 2
