"""Finding the control that a trigger names: by its words, its accessible name, its icon or its place."""

import math
from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile
from typing import TypeVar

from rapidfuzz import fuzz

from screenproof.formats.cases import Case
from testgen.navigation.designs import Design, Designs, name_words
from testgen.navigation.formats import LocatedBy
from testgen.navigation.look import Box, Control, Look, Part, Text
from testgen.navigation.spot import Spot, icon_signs, is_icon_only, spot_of
from testgen.navigation.trigger import Trigger, read_trigger
from testgen.navigation.wording import fold, information, short_form, vocabulary, without_digits

Found = TypeVar("Found", bound=Part)
_EXACT, _NEAR, _PARTIAL = 3, 2, 1
_HEADER_DEPTH = 130
_BOX_MARGIN = 16


class ChildLocator:
    def __init__(self, look: Look, designs: Designs, case: Case) -> None:
        self.look = look
        self.trigger: Trigger = read_trigger(case.action)
        self._source: Design = designs[case.from_page.page_name]
        self._target: Design = designs[case.to_page.page_name]
        drawn, width, height = case.action.trigger_box, designs.app.viewport.width, self._source.screen.height
        self.drawn_box = (
            Box(drawn.x * width, drawn.y * height, drawn.width * width, drawn.height * height) if drawn else None
        )

    def locate(self) -> list[Spot]:
        """The named control, or several that the trigger does not tell apart. Empty if nothing names one."""
        worded = self._by_words()
        # Words that are only a heading do not name a control while an icon does: "tap the 'Search' icon".
        if worded and (self._is_tappable(worded[0]) or not self.trigger.wants_icon):
            return self._spots(worded, "text" if isinstance(worded[0], Text) else "accessible_name")
        ways: dict[LocatedBy, Sequence[Part]] = {
            "icon": self._by_icon(),
            "text": worded,
            "trigger_box": self._by_box(),
            "place": self._by_place(),
        }
        return next((self._spots(parts, way) for way, parts in ways.items() if parts), [])

    def nearness(self, part: Part) -> float:
        """How far a part is from what the trigger mentions, in pixels. 0 if it mentions nothing."""
        marks = [text for mark in self.trigger.landmarks for text in self._texts_like(mark)]
        return min((_distance_after(mark, part) for mark in marks), default=0)

    def is_in_place(self, part: Part) -> bool:
        (x, y), viewport = part.box.centre, self.look.viewport
        holds = {
            "top": y < _HEADER_DEPTH,
            "bottom": y > viewport.height * 0.7,
            "left": x < viewport.width * 0.45,
            "right": x > viewport.width * 0.55,
        }
        return all(holds[place] for place in self.trigger.places)

    def _spots(self, parts: Sequence[Part], located_by: LocatedBy) -> list[Spot]:
        spots = [spot_of(self.look, part, located_by) for part in self._narrowed(list(parts))]
        icon = min(self.trigger.icons, default="")
        return [spot if spot.label or not icon else replace(spot, note=f"{icon} icon") for spot in spots]

    def _by_words(self) -> list[Part]:
        labels = list(self.trigger.labels) or self._words_in_box()
        ranked = [
            ((self._rank(part, grade), self._is_tappable(part), isinstance(part, Text)), part)
            for label in labels or [self.trigger.bare_label]
            for part, grade in self._parts_like(label)
            if grade > _PARTIAL or (labels and self._is_tappable(part))
        ]
        top = max((rank for rank, _ in ranked), default=None)
        return list(dict.fromkeys(part for rank, part in ranked if rank == top))

    def _rank(self, part: Part, grade: int) -> float:
        is_title = isinstance(part, Text) and not self._is_tappable(part) and (part.heading or part.box.y < 90)
        misplaced = self.look.in_bar(part) != self.trigger.in_bar
        # Of two quotations, the one that can be tapped is the control and the other a landmark.
        beside_another = len(self.trigger.labels) > 1 and not self._is_tappable(part)
        return grade - 2.5 * (is_title or beside_another) - 2.2 * misplaced - 1.5 * (not part.exposed)

    def _parts_like(self, label: str) -> list[tuple[Part, int]]:
        parts: list[tuple[Part, int]] = [(text, _grade(label, text.text)) for text in self.look.texts]
        for control in self.look.controls:
            parts.append((control, max((_grade(label, name) for name in control.names), default=0)))
            pieces = [text for text in self.look.texts if text.is_within(control.selector)]
            if 1 < len(pieces) <= 6 and _grade(label, "".join(text.text for text in pieces)) > _PARTIAL:
                parts.append((pieces[0], _NEAR))
        return [(part, grade) for part, grade in parts if grade]

    def _texts_like(self, label: str) -> list[Text]:
        graded = [(text, _grade(label, text.text)) for text in self.look.texts if not self.look.in_bar(text)]
        top = max((grade for _, grade in graded), default=0)
        return [text for text, grade in graded if grade and grade == top]

    def _words_in_box(self) -> list[str]:
        box = self.drawn_box
        inside = [line for line in self._source.lines if box and box.holds(line.box.centre)]
        return [max(inside, key=lambda line: line.size).raw] if inside else []

    def _by_icon(self) -> list[Control]:
        if not self.trigger.wants_icon and not self.trigger.places:
            return []
        named = [control for control in self._icon_controls() if self._icons_of(control) & self.trigger.icons]
        # "The clock icon on the settings row" names two icons, and only a control in the place can be meant.
        return [control for control in named if self.is_in_place(control)] or named

    def _by_box(self) -> list[Control]:
        box = self.drawn_box
        if box is None:
            return []
        near = [control for control in self.look.controls if control.exposed and _is_about_as_large(control.box, box)]
        near = [control for control in near if control.box.holds(box.centre, _BOX_MARGIN)]
        return sorted(near, key=lambda control: math.dist(control.box.centre, box.centre))[:1]

    def _by_place(self) -> list[Control]:
        """An icon with no name, in the corner that the trigger gives."""
        places = self.trigger.places
        is_corner = places & {"top", "bottom"} and (places & {"left", "right"} or "bottom" in places)
        if not (self.trigger.wants_icon and is_corner) or self.trigger.landmarks:
            return []
        return [
            control
            for control in self._icon_controls()
            if control.layer == "front"
            and self.is_in_place(control)
            and not (self.trigger.icons and self._icons_of(control))
        ]

    def _icon_controls(self) -> list[Control]:
        worded = self.trigger.icon_beside_words
        controls = [c for c in self.look.controls if (worded and c.icons and c.tappable) or is_icon_only(self.look, c)]
        controls = [control for control in controls if self.look.in_bar(control) == self.trigger.in_bar]
        return [control for control in controls if control.exposed] or controls

    def _icons_of(self, control: Control) -> frozenset[str]:
        return vocabulary().icons_in(icon_signs(self.look, control))

    def _is_tappable(self, part: Part) -> bool:
        if isinstance(part, Text):
            return part.control is not None and self.look.controls[part.control].tappable
        return isinstance(part, Control) and part.tappable

    def _narrowed(self, parts: list[Found]) -> list[Found]:
        """Of several matches, those that the rest of the trigger points to."""
        parts = [part for part in parts if self._is_tappable(part)] or parts
        if len(parts) > 1 and self.drawn_box:
            box = self.drawn_box
            return [min(parts, key=lambda part: math.dist(part.box.centre, box.centre))]
        if len(parts) > 1 and (marks := self._landmarks(parts)):
            return [min(parts, key=lambda part: min(_remoteness(mark, part) for mark in marks))]
        parts = [part for part in parts if self.is_in_place(part)] or parts
        parts.sort(key=lambda part: (round(part.box.centre[1] / 12), part.box.x))
        ordinal = self.trigger.ordinal
        return [parts[ordinal]] if ordinal is not None and ordinal < len(parts) else parts

    def _landmarks(self, parts: Sequence[Part]) -> list[Text]:
        """Text that the trigger quotes or mentions, or that the target is named after, other than the matches."""
        others = [text for text in self.look.content if not any(text.is_within(part.selector) for part in parts)]
        others = [text for text in others if text.box.y > 90]
        quoted = [text for mark in (*self.trigger.landmarks, *self.trigger.labels) for text in self._texts_like(mark)]
        prose, titles = fold(self.trigger.prose), [line.raw for line in self._target.title]
        own_words = self._target.name_words.keys() - self._source.name_words.keys()
        labels = {fold(part.text) for part in parts if isinstance(part, Text)}
        others = [text for text in others if fold(text.text) not in labels]
        kinds = (
            [text for text in quoted if text in others],
            [text for text in others if information(fold(text.text)) >= 5 and fold(text.text) in prose],
            [text for text in others if any(_grade(title, text.text) > _PARTIAL for title in titles)],
            [text for text in others if text.heading and name_words(text.text) and name_words(text.text) <= own_words],
        )
        return next((marks for marks in kinds if marks), [])


def _grade(label: str, text: str) -> int:
    wanted, shown = fold(label), fold(text)
    if not wanted:
        return _EXACT if label.strip() and label.strip() == text.strip() else 0
    if wanted == shown:
        return _EXACT
    counted = without_digits(wanted) == without_digits(shown) != "" and wanted in shown
    if counted or (len(wanted) > 7 and fuzz.ratio(wanted, shown) >= 92):
        return _NEAR
    shortened = shown in wanted and len(shown) >= len(wanted) * 0.5 and information(shown) >= 5
    shortened = shortened or shown == short_form(label) != ""
    lengthened = wanted in shown and (not label.isascii() or name_words(label) <= name_words(text))
    return _PARTIAL if shortened or (lengthened and information(wanted) > 2) else 0


def _remoteness(mark: Part, part: Part) -> tuple[int, float]:
    """What shares a card with the mark comes before what is nearer in the next card."""
    steps = zip(mark.selector.split(">"), part.selector.split(">"), strict=False)
    shared = list(takewhile(lambda pair: pair[0] == pair[1], steps))
    return -len(shared), _distance_after(mark, part)


def _distance_after(mark: Part, part: Part) -> float:
    """A control is beside or below what it belongs to, and seldom above."""
    down = part.box.centre[1] - mark.box.centre[1]
    return (down if down > -20 else -down * 6) + abs(part.box.centre[0] - mark.box.centre[0]) * 0.1


def _is_about_as_large(first: Box, second: Box) -> bool:
    return first.width * first.height < max(second.width * second.height * 6, 64 * 64)
