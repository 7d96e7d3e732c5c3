"""The design screens, read once for an app: their text, weighted by how well it tells one from another."""

from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

from screenproof.benchmark_app import BenchmarkApp, DesignScreen
from screenproof.layout.ocr import design_text
from testgen.cases import quoted_spans
from testgen.navigation.design_tabs import DesignTab, bar_lines, read_tabs
from testgen.navigation.look import Box
from testgen.navigation.passage import Line, Passage, substance
from testgen.navigation.wording import fold, vocabulary, words

_TITLE_ZONE = 150
_TITLE_WEIGHT = 2.5
_VARIANTS = ("overlay", "sub_tab", "state_variant")
# Screens that share this much of their text are told apart by the rest alone.
_TWIN_SHARE = 0.45


@dataclass(eq=False)
class Design:
    """One screenshot of a design screen."""

    screen: DesignScreen
    image: Path
    lines: list[Line]
    """All but the tab bar's and the status bar's."""
    parents: list[str]
    trigger_labels: frozenset[str]
    """What the triggers that lead here quote, folded."""
    weights: dict[Line, float] = field(default_factory=dict)
    added: list[Line] = field(default_factory=list)
    """The lines that do not show through from a parent."""
    title: list[Line] = field(default_factory=list)
    title_weight: float = 0
    name_words: dict[str, float] = field(default_factory=dict)
    twins: dict["Design", list[Line]] = field(default_factory=dict)
    """For each screen that looks much like this one, the lines here that it lacks."""

    def __post_init__(self) -> None:
        self.passage = Passage(line.raw for line in self.lines)

    @property
    def name(self) -> str:
        return self.screen.name

    @property
    def is_overlay(self) -> bool:
        return self.screen.page.page_type == "overlay"

    def is_variant_of(self, other: "Design") -> bool:
        return self.screen.page.page_type in _VARIANTS and other.name in self.parents


@dataclass(frozen=True)
class Designs:
    app: BenchmarkApp
    views: list[Design]
    tabs: dict[str, DesignTab]

    def __getitem__(self, name: str) -> Design:
        return next(view for view in self.views if view.name == name)


def read_designs(app: BenchmarkApp) -> Designs:
    images = [(screen, image) for screen in app.screens.values() for image in (screen.image, *screen.more_images)]
    text = {image: read_lines(image) for _, image in images}
    tabs = read_tabs(app, {name: text[screen.image] for name, screen in app.screens.items()})
    labels = Passage(label for tab in tabs.values() for label in tab.bar_labels)
    views = []
    for screen, image in images:
        in_bar = [line for line in bar_lines(text[image], screen.height) if labels.holds(line)]
        lines = [line for line in text[image] if line not in in_bar]
        views.append(Design(screen, image, lines, *_ways_in(app, screen)))
    for view in views:
        view.added = _added_lines(view, views)
        view.title = panel_title(view.added) if view.is_overlay else title_of(view.lines)
    for view in views:
        _weigh(view, views)
        view.twins = _twins(view, views)
    return Designs(app, views, tabs)


def name_words(name: str) -> frozenset[str]:
    return frozenset(word for word in words(name) if len(word) > 1 and not vocabulary().says("empty_name", word))


def read_lines(image: Path) -> list[Line]:
    elements = design_text(image)
    lines = (Line(item.text, Box(item.x, item.y, item.width, item.height), item.font_size or 0) for item in elements)
    # A lone letter is usually an icon, misread.
    return [line for line in lines if line.information > 1 or line.folded.isdigit()]


def _ways_in(app: BenchmarkApp, screen: DesignScreen) -> tuple[list[str], frozenset[str]]:
    links = [link for link in app.metadata.page_relationships if link.page == screen.name]
    cases = [case for case in app.cases if case.type == "parent_child_navigation"]
    cases = [case for case in cases if case.to_page.page_name == screen.name]
    parents = [screen.page.parent_page, *(link.parent for link in links), *(c.from_page.page_name for c in cases)]
    triggers = [*(link.trigger for link in links), *(case.action.description for case in cases)]
    labels = frozenset(fold(span) for trigger in triggers for span in quoted_spans(trigger))
    return [name for name in dict.fromkeys(parents) if name and name in app.screens and name != screen.name], labels


def _added_lines(view: Design, views: list[Design]) -> list[Line]:
    beneath = [line for other in views if other.name in view.parents for line in other.lines]
    return [line for line in view.lines if not any(map(line.shows_through, beneath))]


def title_of(lines: list[Line], depth: float = _TITLE_ZONE) -> list[Line]:
    """The largest words above a depth."""
    head = [line for line in lines if line.box.y < depth and line.is_wording]
    largest = max((line.size for line in head), default=0)
    title: list[Line] = []
    for line in sorted((line for line in head if line.size >= largest * 0.88), key=lambda line: line.box.y):
        if not title or line.box.y - title[-1].box.y < largest * 1.7:
            title.append(line)
    return title


def panel_title(lines: list[Line]) -> list[Line]:
    """The title among the lines of a dialog or sheet."""
    return title_of(lines, min((line.box.y for line in lines if line.is_wording), default=0) + 40)


def _weigh(view: Design, views: list[Design]) -> None:
    """Text counts for less the more screens show it. A screen's own variants are left to the comparison of twins."""
    others = [other for other in views if other.name != view.name and not other.is_variant_of(view)]
    for line in view.lines:
        sharers = {other.name for other in others if other.passage.holds(line) > 0.7}
        view.weights[line] = min(substance(line.folded), 1) / (1 + len(sharers))
    title = fold("".join(line.raw for line in view.title))
    namesakes = {other.name for other in others if fold("".join(line.raw for line in other.title)) == title}
    view.title_weight = _TITLE_WEIGHT / (1 + len(namesakes)) if title else 0
    uses = Counter(word for name in {other.name for other in views} for word in name_words(name))
    view.name_words = {word: 1 / uses[word] for word in name_words(view.name)}


def _twins(view: Design, views: list[Design]) -> dict[Design, list[Line]]:
    def lacking(design: Design, other: Design) -> list[Line]:
        return [line for line in design.lines if other.passage.holds(line) < 0.7]

    def shared(design: Design, other: Design) -> float:
        total = sum(substance(line.folded) for line in design.lines)
        return 1 - sum(substance(line.folded) for line in lacking(design, other)) / total if total else 0

    return {
        other: lacking(view, other)
        for other in views
        if other.name != view.name
        and (
            view.is_variant_of(other)
            or other.is_variant_of(view)
            or min(shared(view, other), shared(other, view)) > _TWIN_SHARE
        )
    }
