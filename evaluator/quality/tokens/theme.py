"""The tokens that a project declares: Tailwind theme entries and CSS variables."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from tree_sitter import Node

from evaluator.quality.program import Program
from evaluator.quality.sources import blanked
from evaluator.quality.syntax import child, descendants, entries, key_of, parse, text
from evaluator.quality.tokens.colors import variable_color

VARIABLE = re.compile(r"var\(\s*(--[\w-]+)")
_DECLARATION = re.compile(r"(?<![\w-])([\w-]+)\s*:([^;{}]{1,2000})(?=[;}])|@(apply)\s([^;{}]+)")
_CSS_COMMENT = re.compile(rb"/\*.*?(?:\*/|\Z)", re.DOTALL)
_LINE_COMMENT = re.compile(rb"(?<!\S)//[^\n]*")
_CONFIG_KEYS = {
    **dict.fromkeys(("colors", "backgroundColor", "textColor", "borderColor"), "color"),
    **{"spacing": "spacing", "fontSize": "font_size", "borderRadius": "radius"},
}
_THEME_PREFIXES = {"--color-": "color", "--spacing-": "spacing", "--text-": "font_size", "--radius-": "radius"}
_MAX_DEPTH = 5


@dataclass
class Theme:
    entries: dict[tuple[str, str], str] = field(default_factory=dict)
    """Values by kind and name, such as `("color", "brand-500")`."""
    variables: dict[str, str] = field(default_factory=dict)

    def color(self, value: str) -> str | None:
        """Through any variables that the value names."""
        for _ in range(_MAX_DEPTH):
            if variable := VARIABLE.search(value):
                value = self.variables.get(variable[1], "")
        return variable_color(value.replace("<alpha-value>", "1"))


def declarations(css: str) -> Iterator[tuple[str, str, int]]:
    """Each property, value and position. `@apply` is the property `apply`."""
    for found in _DECLARATION.finditer(css):
        yield found[1] or found[3], (found[2] or found[4]).replace("!important", "").strip(), found.start()


def style_sheet(program: Program, name: str) -> str:
    """Without comments, and one character for each byte, so that positions hold."""
    css = program.sources.read(name)
    for comment in [_CSS_COMMENT] if name.endswith(".css") else [_CSS_COMMENT, _LINE_COMMENT]:
        css = comment.sub(lambda found: blanked(found[0]), css)
    return css.decode("latin-1")


def read_theme(program: Program) -> Theme:
    theme = Theme()
    scripts = [program.sources.read(name) for name in program.sources.configs("tailwind")]
    for script in scripts + [page.script for page in program.pages.values() if b"tailwind.config" in page.script]:
        root = parse(script, "tailwind.config.ts")
        constants = {key_of(found): child(found, "value") for found in descendants(root, "variable_declarator")}
        for entry in descendants(root, "pair", "shorthand_property_identifier"):
            if kind := _CONFIG_KEYS.get(key_of(entry)):
                values = _flatten(child(entry, "value") or entry, constants, ())
                theme.entries.update({(kind, name): value for name, value in values})
    sheets = [style_sheet(program, name) for name in program.style_sheets]
    sheets += [found.text for page in program.pages.values() for found in page.literals if found.key == "stylesheet"]
    for css in sheets:
        for name, value, _ in declarations(css):
            if name.startswith("--"):
                theme.variables.setdefault(name, value)
            for prefix, kind in _THEME_PREFIXES.items():
                if name.startswith(prefix) and "@theme" in css:
                    theme.entries.setdefault((kind, name.removeprefix(prefix)), value)
    return theme


def _flatten(node: Node, constants: dict[str, Node | None], path: tuple[str, ...]) -> Iterator[tuple[str, str]]:
    node = constants.get(text(node)) or node
    if (table := entries(node)) and len(path) < _MAX_DEPTH:
        for key, value in table.items():
            yield from _flatten(value, constants, (*path, key))
    elif path:
        first = next(descendants(node, "string_fragment"), None)
        yield "-".join(step for step in path if step != "DEFAULT"), text(first)
