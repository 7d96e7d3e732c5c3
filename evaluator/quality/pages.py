"""The scripts, styles and classes in an HTML page."""

import re
from dataclasses import dataclass, field
from html.parser import HTMLParser

from evaluator.quality.facts import Literal, Place

_SCRIPT_TYPES = ("", "module", "text/javascript", "application/javascript", "text/babel", "text/jsx")


@dataclass
class Page:
    addresses: list[tuple[str, int]] = field(default_factory=list)
    """The local scripts that it loads, each with its line."""
    script: bytes = b""
    """Its inline scripts, each on the lines where it stands."""
    literals: list[Literal] = field(default_factory=list)


def read_page(source: bytes) -> Page:
    reader = _Reader(source)
    reader.feed(source.decode(errors="replace"))
    return reader.page


class _Reader(HTMLParser):
    def __init__(self, source: bytes) -> None:
        super().__init__()
        self.page = Page()
        self._line_starts = [0, *(newline.end() for newline in re.finditer(b"\n", source))]
        self._inside = ""

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = {key: value or "" for key, value in attrs}
        self._inside = tag if tag != "script" or given.get("type", "").lower() in _SCRIPT_TYPES else ""
        address = given.get("src", "")
        if self._inside == "script" and address and not re.match(r"\w+:|//", address):
            self.page.addresses.append((address if address[0] in "./" else f"./{address}", self.getpos()[0]))
        for key in ("class", "style"):
            self._keep(given.get(key, "") + (";" if key == "style" else ""))

    def handle_endtag(self, tag: str) -> None:
        self._inside = ""

    def handle_data(self, data: str) -> None:
        if self._inside == "script":
            lines_before = self.getpos()[0] - 1 - self.page.script.count(b"\n")
            self.page.script += b"\n" * lines_before + data.encode() + b";"
        elif self._inside == "style":
            self._keep(data, "stylesheet")

    def _keep(self, text: str, key: str = "") -> None:
        if text.strip(";"):
            self.page.literals.append(Literal(text, self._line_starts[self.getpos()[0] - 1], Place.CODE, key))
