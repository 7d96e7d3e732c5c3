"""An invented app: its screens, what they show, and the controls that lead between them."""

from dataclasses import dataclass, field
from typing import Literal

from benchmarks.conformance.vocabulary import Language

Role = Literal["tab", "page", "icon_page", "detail", "listing", "twin", "sparse", "overlay", "inner_tab", "variant"]
ControlKind = Literal["menu", "icon", "segment", "header", "card", "more"]
LAYER_ROLES = ("overlay", "inner_tab", "variant")


@dataclass(frozen=True)
class Row:
    title: str
    note: str


@dataclass(frozen=True)
class Section:
    heading: str
    rows: tuple[Row, ...]


@dataclass(frozen=True)
class Control:
    """What is tapped on the parent. An icon's label is the icon's name."""

    parent: str
    kind: ControlKind
    label: str
    trigger: str


@dataclass
class Screen:
    name: str
    pinyin: str
    role: Role
    title: str
    sections: tuple[Section, ...]
    control: Control | None = None
    segments: tuple[str, ...] = ()
    menu: list[str] = field(default_factory=list)
    """Its rows of links. Those that no child names lead to nothing in the design."""

    @property
    def is_layer(self) -> bool:
        """It is drawn on its parent, and has no address."""
        return self.role in LAYER_ROLES


@dataclass(frozen=True)
class Slot:
    """A place in the tab bar. It has no screen if it is a centre button, or was never photographed."""

    label: str
    icon: str
    screen: str | None = None


@dataclass
class Design:
    number: int
    name: str
    category: str
    language: Language
    trigger_language: Language
    dark: bool
    hue: int
    labelled_tabs: bool
    bar: list[Slot] = field(default_factory=list)
    screens: dict[str, Screen] = field(default_factory=dict)
    oddities: set[str] = field(default_factory=set)

    @property
    def tabs(self) -> list[str]:
        return [slot.screen for slot in self.bar if slot.screen]

    @property
    def controls(self) -> dict[str, Control]:
        """By the name of the child that each leads to."""
        return {name: screen.control for name, screen in self.screens.items() if screen.control}

    def child_by(self, parent: str, kind: ControlKind, label: str | None = None) -> Screen | None:
        for name, control in self.controls.items():
            if (control.parent, control.kind) == (parent, kind) and label in (None, control.label):
                return self.screens[name]
        return None

    def host(self, name: str) -> str:
        """The page on which a screen is drawn."""
        return self.controls[name].parent if self.screens[name].is_layer else name
