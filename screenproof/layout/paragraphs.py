"""Lines that wrap as one paragraph, so that text which breaks in other places can still be paired."""

from screenproof.layout.elements import Element

# In font sizes: a line this short ends its paragraph, and lines further apart than this are not of one.
_SHORTEST_WRAPPED, _WIDEST_PITCH = 10, 1.95
_SAME_SIZE = 0.2
# Paragraphs that stand side by side.
_COLUMNS = 12


def paragraphs(elements: list[Element]) -> list[list[int]]:
    """The indices of each paragraph's lines, from the top down. A line that stands alone is a paragraph."""
    found: list[list[int]] = []
    growing: list[list[int]] = []
    for _, index in sorted((line.y, index) for index, line in enumerate(elements) if line.kind == "text"):
        line = elements[index]
        own = next((lines for lines in growing if _continues(elements[lines[-1]], line)), None)
        if own is None:
            found.append(own := [])
        else:
            growing.remove(own)
        own.append(index)
        if line.width >= _SHORTEST_WRAPPED * _size(line):
            growing = [own, *growing[: _COLUMNS - 1]]
    return found


def _size(line: Element) -> float:
    return line.font_size or line.height


def _continues(above: Element, line: Element) -> bool:
    size = _size(above)
    return (
        size / 2 < line.y - above.y <= _WIDEST_PITCH * size
        and abs(_size(line) - size) <= _SAME_SIZE * size
        and min(abs(line.x - above.x), abs(line.centre_x - above.centre_x), abs(line.right - above.right)) <= size
    )
