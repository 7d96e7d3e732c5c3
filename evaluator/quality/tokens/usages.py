"""The colours and sizes in class names, style values and style sheets."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from evaluator.quality.facts import Literal, Place
from evaluator.quality.tokens.colors import COLOR_LITERAL, as_hex, palette
from evaluator.quality.tokens.theme import VARIABLE, Theme, declarations

_COLOR_CLASS = re.compile(
    r"(?:bg|text|border(?:-[xytrblse])?|ring(?:-offset)?|fill|stroke|from|via|to|divide|outline|shadow|decoration"
    r"|accent|caret|placeholder)-(.+)"
)
_SIZE_CLASSES = {
    "spacing": re.compile(r"(?:[pm][xytrblse]?|gap(?:-[xy])?|space-[xy])-(.+)"),
    "font_size": re.compile(r"text-(.+)"),
    "radius": re.compile(r"rounded(?:-(?:[trblse]|[tb][lr]|[se][se]))?(?:-(.+))?"),
}
# Tailwind 3's steps, in pixels.
_STEPS = {
    "spacing": {"px": 1},
    "font_size": {"xs": 12, "sm": 14, "base": 16, "lg": 18, "xl": 20, "2xl": 24, "3xl": 30, "4xl": 36, "5xl": 48}
    | {"6xl": 60, "7xl": 72, "8xl": 96, "9xl": 128},
    "radius": {"sm": 2, "": 4, "md": 6, "lg": 8, "xl": 12, "2xl": 16, "3xl": 24, "4xl": 32, "full": 9999},
}
_SIZE_PROPERTIES = {
    "spacing": re.compile(r"(padding|margin)(top|right|bottom|left|(inline|block)(start|end)?)?|(row|column)?gap"),
    "font_size": re.compile(r"fontsize"),
    "radius": re.compile(r"border\w*radius"),
}
_COLOR_PROPERTY = re.compile(
    r"\w*color|background(image)?|border(top|right|bottom|left)?|outline|fill|stroke|\w+shadow"
)
# `background` and `border` are common names of tokens too. These are only ever styles.
_STYLE_ONLY = re.compile(r"(background|border\w*)?color|(box|text)shadow|backgroundimage")
_UTILITY = re.compile(r"(?:(?:[^:\[\]]|\[[^\]]*\])*:)*!?-?(.*?)(?:/(?:[\d.]+|\[[^\]]*\]))?!?")
_LENGTH = re.compile(r"-?(\d{1,6}(?:\.\d{1,9})?|\.\d{1,9})(px|rem|em|%|)")
_MAX_CLASS_LENGTH = 300


class Usage(NamedTuple):
    kind: str
    """`color`, `spacing`, `font_size` or `radius`."""
    value: str
    source: str

    @property
    def is_token(self) -> bool:
        return self.source in ("palette", "theme", "variable", "constant")


class UsageReader:
    def __init__(self, theme: Theme) -> None:
        self._theme = theme
        self._classes: dict[str, list[Usage]] = {}

    def in_literal(self, literal: Literal) -> list[Usage]:
        text, key = literal.text, literal.key.replace("-", "").lower()
        if key == "stylesheet" or (";" in text and ":" in text):
            source = "stylesheet" if key == "stylesheet" else "inline"
            return [usage for usage, _ in self.in_css(text, source)]
        usages = self._in_classes(text)
        if usages:
            is_named = literal.place is Place.NAMED
            return [u._replace(source="constant") if is_named and u.source == "arbitrary" else u for u in usages]
        if key == "classname":
            return []
        if literal.place is Place.CONTENT:
            return list(self._colors(key, text, "content"))
        is_named = literal.place is Place.NAMED and not _STYLE_ONLY.fullmatch(key)
        return [*self._colors(key, text, "constant" if is_named else "inline"), *self._sizes(key, text, "inline")]

    def in_css(self, css: str, source: str) -> Iterator[tuple[Usage, int]]:
        for name, value, position in declarations(css):
            key = name.replace("-", "").lower()
            if name == "apply":
                yield from ((usage, position) for usage in self._in_classes(value))
            elif css[position - 1 : position] in ("$", "@"):  # A variable of Sass or Less.
                yield from ((usage, position) for usage in self._colors(key, value, "constant"))
            elif not name.startswith("--"):
                usages = (*self._colors(key, value, source), *self._sizes(key, value, source))
                yield from ((usage, position) for usage in usages)

    def _in_classes(self, text: str) -> list[Usage]:
        usages = []
        for name in text.split():
            if name not in self._classes:
                self._classes[name] = list(self._in_class(name)) if len(name) < _MAX_CLASS_LENGTH else []
            usages += self._classes[name]
        return usages

    def _in_class(self, name: str) -> Iterator[Usage]:
        found = _UTILITY.fullmatch(name)
        utility = found[1] if found else ""
        if color := _COLOR_CLASS.fullmatch(utility):
            yield from self._color_class(color[1])
        for kind, pattern in _SIZE_CLASSES.items():
            if size := pattern.fullmatch(utility):
                yield from self._size_class(kind, size[1] or "")

    def _color_class(self, name: str) -> Iterator[Usage]:
        if ("color", name) in self._theme.entries:
            yield Usage("color", self._theme.color(self._theme.entries["color", name]) or name, "theme")
        elif name in palette():
            yield Usage("color", palette()[name], "palette")
        elif value := _arbitrary(name):
            yield from self._colors("color", value, "arbitrary")

    def _size_class(self, kind: str, step: str) -> Iterator[Usage]:
        if (kind, step) in self._theme.entries:
            yield Usage(kind, _length(self._theme.entries[kind, step]) or step, "theme")
        elif step in _STEPS[kind]:
            yield Usage(kind, f"{_STEPS[kind][step]}px", "palette")
        elif kind == "spacing" and re.fullmatch(r"\d{1,3}(\.\d\d?)?", step) and float(step):
            yield Usage(kind, f"{4 * float(step):g}px", "palette")
        elif value := _arbitrary(step):
            yield from self._lengths(kind, value, "arbitrary")

    def _colors(self, key: str, value: str, source: str) -> Iterator[Usage]:
        is_color_property = bool(_COLOR_PROPERTY.fullmatch(key))
        for name in VARIABLE.findall(value):
            if color := self._theme.color(f"var({name})"):
                yield Usage("color", color, "variable")
        # "Order #123" and "#1024" are text.
        if is_color_property or "gradient(" in value or (COLOR_LITERAL.fullmatch(value) and len(value) != len("#1024")):
            written = COLOR_LITERAL.findall(value) or (value.split()[-1:] if is_color_property else [])
            yield from (Usage("color", color, source) for color in map(as_hex, written) if color)

    def _sizes(self, key: str, value: str, source: str) -> Iterator[Usage]:
        for kind, pattern in _SIZE_PROPERTIES.items():
            if pattern.fullmatch(key):
                yield from self._lengths(kind, value, source)

    def _lengths(self, kind: str, value: str, source: str) -> Iterator[Usage]:
        for name in VARIABLE.findall(value):
            if length := _length(self._theme.variables.get(name, "")):
                yield Usage(kind, length, "variable")
        if "(" not in value:
            yield from (Usage(kind, length, source) for length in map(_length, value.split()) if length)


def _arbitrary(value: str) -> str:
    """The CSS in `[#fff]`, `[color:var(--ink)]` or Tailwind 4's `(--ink)`."""
    if not value.startswith(("[", "(")):
        return ""
    inner = re.sub(r"^[a-z-]+:", "", value[1:-1]).replace("_", " ")
    return f"var({inner})" if inner.startswith("--") else inner


def _length(text: str) -> str | None:
    """In pixels where that is known. Zero is on every scale, and is left out."""
    found = _LENGTH.fullmatch(text)
    if not found or not float(found[1]):
        return None
    number, unit = float(found[1]), found[2] or "px"
    return f"{16 * number:g}px" if unit == "rem" else f"{number:g}{unit}"
