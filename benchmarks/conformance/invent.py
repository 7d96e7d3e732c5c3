"""Inventing an app from a number."""

from itertools import product
from random import Random

from benchmarks.conformance.design import Control, ControlKind, Design, Role, Row, Screen, Section, Slot
from benchmarks.conformance.vocabulary import Language, pinyin, snake_case, spoken, vocabulary, word

_TAB_ICONS = ("home", "grid", "chart", "chat", "user")
_QUOTES = {"en": ("''", '""', "“”", "‘’"), "zh": ("''", "“”", "「」", "‘’", "【】")}
_OPTIONAL_ROLES: tuple[Role, ...] = (
    "icon_page",
    "detail",
    "listing",
    "twin",
    "sparse",
    "overlay",
    "inner_tab",
    "variant",
)
_ODDITIES = {"repeated_id": 0.4, "null_tab_position": 0.2, "lookalike_label": 0.5, "tab_label_in_page": 0.4}


def invent_app(number: int) -> Design:
    return _Inventor(number).invent()


class _Inventor:
    def __init__(self, number: int) -> None:
        self.random = random = Random(f"app {number}")
        self.words = vocabulary()
        self.domain = random.choice(self.words["domains"])
        language: Language = "zh" if random.random() < 0.4 else "en"
        self.design = Design(
            number=number,
            name=spoken(self.domain["name"], language),
            category=self.domain["category"],
            language=language,
            trigger_language="zh" if language == "zh" or random.random() < 0.6 else "en",
            dark=random.random() < 0.3,
            hue=random.randrange(360),
            labelled_tabs=random.random() < 0.8,
            oddities={name for name, chance in _ODDITIES.items() if random.random() < chance},
        )
        pairs = product(self.words["adjectives"], self.domain["nouns"])
        space = " " if language == "en" else ""
        self.titles = self._shuffled([self._say(first) + space + self._say(second) for first, second in pairs])
        self.headings = self._shuffled(self.words["headings"])
        self.features = self._shuffled(self.domain["features"] + self.words["features"])

    def invent(self) -> Design:
        design, random = self.design, self.random
        self._add_tabs()
        total = random.randint(max(8, len(design.tabs) + 5), 12)
        pages = [self._add_page(random.choice(design.tabs))]
        for role in random.sample(_OPTIONAL_ROLES, len(_OPTIONAL_ROLES)):
            room = total - 1 - len(design.screens)
            if room >= (2 if role == "twin" else 1):
                added = getattr(self, f"_add_{role}")(self._roomy_tab())
                pages += [added] if role in ("detail", "icon_page") else []
        deepest = self._add_overlay if random.random() < 0.4 else self._add_page
        deepest(random.choice(pages).name)
        self._add_distractions()
        return design

    def _add_tabs(self) -> None:
        design, random = self.design, self.random
        for index in [0, *sorted(random.sample(range(1, 5), random.choice((2, 3, 3, 4))))]:
            term = self.domain["tabs"][index]
            name = snake_case(term) + random.choice(("", "_main", "_page", "_feed"))
            design.screens[name] = Screen(name, pinyin(term), "tab", self._say(term), self._sections(2))
            design.bar.append(Slot(self._say(term), _TAB_ICONS[index], name))
        if len(design.bar) == 4 and random.random() < 0.5:
            design.bar.insert(2, Slot("", "plus"))
        elif len(design.bar) < 5 and random.random() < 0.4:
            design.bar.insert(1, Slot(word("unpictured_tab", design.language), "play"))

    def _add_page(self, parent: str) -> Screen:
        return self._add(self.features.pop(), "page", parent, "menu", self._sections(1, rows=5))

    def _add_icon_page(self, parent: str) -> Screen:
        icon, term = self.random.choice(list(self.words["icon_pages"].items()))
        return self._add(term, "icon_page", parent, "icon", self._sections(1, rows=5), label=icon)

    def _add_detail(self, parent: str) -> Screen:
        title = self.design.screens[parent].sections[0].rows[0].title
        screen = self._add("Item detail|详情|xiangqing", "detail", parent, "card", self._sections(1, rows=4), title)
        screen.title = title
        return screen

    def _add_listing(self, parent: str) -> Screen:
        """The whole of the parent's second section, whose rows it repeats."""
        shown, label = self.design.screens[parent].sections[1], word("more", self.design.language)
        (rest,) = self._sections(1, rows=4)
        sections = (Section(rest.heading, shown.rows + rest.rows),)
        screen = self._add("Full list|列表|liebiao", "listing", parent, "more", sections, label)
        screen.title = shown.heading
        return screen

    def _add_twin(self, parent: str) -> Screen:
        """Two pages that differ in their title and in two of six rows."""
        (first,) = self._sections(1, rows=6)
        second = Section(first.heading, (self._row(), *first.rows[1:3], self._row(), *first.rows[4:]))
        one, other = self.random.choice(self.words["twins"])
        self._add(one, "twin", parent, "menu", (first,))
        return self._add(other, "twin", parent, "menu", (second,))

    def _add_sparse(self, parent: str) -> Screen:
        return self._add(self.random.choice(self.words["sparse"]), "sparse", parent, "menu", ())

    def _add_overlay(self, parent: str) -> Screen:
        unused = [term for term in self.words["overlays"] if snake_case(term) not in self.design.screens]
        return self._add(self.random.choice(unused), "overlay", parent, "menu", self._sections(1))

    def _add_inner_tab(self, parent: str) -> Screen:
        terms = self.random.choice(self.words["segments"])
        self.design.screens[parent].segments = tuple(map(self._say, terms))
        return self._add(terms[1], "inner_tab", parent, "segment", self._sections(1, rows=5))

    def _add_variant(self, parent: str) -> Screen:
        return self._add(self.words["words"]["edit"], "variant", parent, "header", ())

    def _add_distractions(self) -> None:
        """Rows that a careless match would take for the control: they come first, and hold its text."""
        design = self.design
        if "lookalike_label" in design.oddities:
            control = self.random.choice([control for control in design.controls.values() if control.kind == "menu"])
            design.screens[control.parent].menu.insert(0, word("about", design.language).replace("#", control.label))
        if "tab_label_in_page" in design.oddities:
            design.screens[design.tabs[0]].menu.insert(0, design.screens[design.tabs[-1]].title)

    def _add(
        self, term: str, role: Role, parent: str, kind: ControlKind, sections: tuple[Section, ...], label: str = ""
    ) -> Screen:
        label = label or self._say(term)
        control = Control(parent, kind, label, self._trigger(parent, kind, label))
        screen = Screen(snake_case(term), pinyin(term), role, self._say(term), sections, control)
        self.design.screens[screen.name] = screen
        if kind == "menu":
            self.design.screens[parent].menu.append(label)
        return screen

    def _trigger(self, parent: str, kind: ControlKind, label: str) -> str:
        language = self.design.trigger_language
        phrase = spoken(self.random.choice(self.words["triggers"][kind]), language)
        if kind == "icon":
            return phrase.replace("ICON", spoken(self.words["icon_names"][label], language))
        opening, closing = self.random.choice([tuple(marks) for marks in _QUOTES[language]])
        heading = self.design.screens[parent].sections[kind == "more"].heading
        return phrase.replace("LABEL", opening + label + closing).replace("HEADING", opening + heading + closing)

    def _roomy_tab(self) -> str:
        """Every control must fit on its parent's screenshot."""
        return self.random.choice([name for name in self.design.tabs if len(self.design.screens[name].menu) < 2])

    def _sections(self, count: int, rows: int = 3) -> tuple[Section, ...]:
        return tuple(
            Section(self._say(self.headings.pop()), tuple(self._row() for _ in range(rows))) for _ in range(count)
        )

    def _row(self) -> Row:
        note = self._say(self.random.choice(self.words["notes"]))
        return Row(self.titles.pop(), note.replace("#", str(self.random.randint(2, 98))))

    def _say(self, term: str) -> str:
        return spoken(term, self.design.language)

    def _shuffled(self, items: list[str]) -> list[str]:
        return self.random.sample(items, len(items))
