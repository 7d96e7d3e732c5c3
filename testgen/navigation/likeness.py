"""How much one look of a project is like one design screen."""

import math
from dataclasses import dataclass
from functools import cached_property

from rapidfuzz import fuzz

from testgen.navigation.designs import Design, Designs, name_words
from testgen.navigation.look import Look, Text
from testgen.navigation.passage import Line, Passage, substance
from testgen.navigation.pixels import design_grid, resemblance, screenshot_grid
from testgen.navigation.wording import fold, short_form, vocabulary, without_digits

# Text that needs scrolling to is weaker evidence than text where the design has it.
_AWAY = 0.7
_HEAD_DEPTH = 120
# A design with less text than this cannot be recognised by text alone.
LITTLE_TEXT = 2.0
_ENOUGH_PIECES = 4
_ENOUGH_IN_A_DIALOG = 3


class Reading:
    """A look, prepared for comparison with every design. `beneath` reads the screen behind a dialog."""

    def __init__(self, look: Look, screenshot: bytes, designs: Designs, beneath: bool = False) -> None:
        self.look = look
        self.screenshot = screenshot
        self.designs = designs
        self.is_modal = look.is_modal and not beneath
        dimmed = [text for text in look.texts if text.layer == "dimmed" and fold(text.text) and not look.in_bar(text)]
        self.content = dimmed if beneath else look.content
        self.front = [text for text in self.content if text.layer != "away" and text.box.y < look.viewport.height]
        self._front = Passage(text.text for text in self.front)
        self._all = Passage(text.text for text in self.content)
        self._dimmed = Passage(text.text for text in dimmed)

    def shows(self, line: Line) -> float:
        in_front = self._front.holds(line)
        if in_front == 1:
            return 1
        # Part of a tall design is itself a scroll away.
        return max(in_front, self._all.holds(line) * (_AWAY if line.box.y < self.look.viewport.height else 1))

    def shows_in_front(self, line: Line) -> float:
        return self._front.holds(line)

    def dims(self, line: Line) -> bool:
        return self._dimmed.holds(line) > 0.5

    @cached_property
    def headings(self) -> list[Text]:
        """The largest words near the top."""
        worded = [text for text in self.front if without_digits(fold(text.text))]
        top = min((text.box.y for text in worded), default=0)
        head = [text for text in worded if text.box.y < top + _HEAD_DEPTH]
        largest = max((text.size for text in head), default=0)
        first_plain = [text for text in head if text.control is None and text.box.y < top + 24][:1]
        return [text for text in head if text.size >= largest * 0.9 or text.heading or text in first_plain]

    @cached_property
    def names(self) -> frozenset[str]:
        sources = [self.look.path, *self.look.components, *(text.text for text in self.headings)]
        return frozenset(word for source in sources for word in name_words(source))

    @cached_property
    def selected(self) -> frozenset[str]:
        """The labels of the inner tabs that are lit."""
        rows = [row for row in self.look.rows if row is not self.look.bar]
        return frozenset(without_digits(fold(row.selected.text)) for row in rows if row.selected)

    def resemblance(self, design: Design) -> float:
        aspect = self.look.viewport.height / self.look.viewport.width
        return resemblance(screenshot_grid(self.screenshot), design_grid(design.image, aspect))

    def admits_to(self, pattern: str) -> bool:
        """Whether the page calls itself an error, a 404 or a placeholder, in words that no design has."""
        if len(self.content) > 10 and pattern != "error_page":
            return False
        said = [Line(text.text, text.box, text.size) for text in self.content if vocabulary().says(pattern, text.text)]
        return any(all(view.passage.holds(line) < 0.7 for view in self.designs.views) for line in said)


@dataclass(frozen=True)
class Likeness:
    design: Design
    text: float
    """From 0 to 1: the cosine of the two texts, with distinctive lines weighing most."""
    score: float
    """With names and pictures added."""
    titled: bool
    body: float
    """The weight of the lines found, beyond the title."""
    plausible: bool
    matched_text: list[str]
    matched_names: list[str]


def compare(reading: Reading, design: Design) -> Likeness:
    found = _lines_found(reading, design)
    titled = _has_title(reading, design)
    weight = sum(design.weights[line] for line in found) + design.title_weight
    hits = sum(design.weights[line] * share for line, share in found.items()) + design.title_weight * titled
    body = sum(design.weights[line] * share for line, share in found.items() if line not in design.title)
    recall = hits / weight if weight else 0
    # The share of the look that the design accounts for.
    explained = sum(min(substance(line.folded), 1) * share for line, share in found.items())
    shown = sum(substance(fold(text.text)) for text in reading.front)
    precision = min((explained + titled) / (shown + 1), 1)
    text = math.sqrt(recall * precision)

    matched_names = sorted(design.name_words.keys() & reading.names)
    named = sum(design.name_words[word] for word in matched_names) / (sum(design.name_words.values()) or 1)
    sparse = weight - design.title_weight < LITTLE_TEXT
    picture = reading.resemblance(design) if sparse and shown < LITTLE_TEXT * 4 else 0
    enough = _ENOUGH_IN_A_DIALOG if reading.is_modal and design.is_overlay else _ENOUGH_PIECES
    furnished = len(reading.content) >= enough or (sparse and not reading.look.is_blank)

    plausible = (
        (titled and (furnished or body >= 0.3))
        or (recall >= 0.3 and body > 0 and (precision >= 0.25 or design.is_overlay))
        or (body >= 1.5 and recall >= 0.08 and precision >= 0.45)
        or (named > 0.65 and furnished and (reading.is_modal or not design.is_overlay or body > 0))
        or picture > 0.55
    )
    score = text + 0.12 * named + 0.3 * picture
    if reading.is_modal and not design.is_overlay:
        score *= 0.6
        plausible = plausible and recall >= 0.3
    strongest = sorted((line for line in found if found[line] > 0.5), key=lambda line: -design.weights[line])
    return Likeness(design, text, score, titled, body, plausible, [line.raw for line in strongest[:5]], matched_names)


def _lines_found(reading: Reading, design: Design) -> dict[Line, float]:
    """For each line that the look should show, how surely it does."""
    if not (design.is_overlay or (reading.is_modal and design.parents)):
        return {line: reading.shows(line) for line in design.lines}
    found = {line: reading.shows(line) if reading.is_modal else reading.shows_in_front(line) for line in design.added}
    return {line: share for line, share in found.items() if share or not (design.is_overlay and reading.dims(line))}


def _has_title(reading: Reading, design: Design) -> bool:
    titles = {line.folded for line in design.title} | {"".join(line.folded for line in design.title)}
    texts = [text for text in reading.front if text.control is None] if design.is_overlay else []
    shown = [fold(text.text) for text in (*reading.headings, *texts)]
    abridged = any(short_form(line.raw) in shown for line in design.title[:1] if short_form(line.raw))
    return abridged or any(_is_same_title(title, text) for title in titles if title for text in shown)


def _is_same_title(first: str, second: str) -> bool:
    shorter, longer = sorted((first, second), key=len)
    return fuzz.ratio(first, second) >= 85 or (shorter in longer and len(shorter) >= len(longer) * 0.6)
