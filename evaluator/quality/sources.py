"""A project's files, read within limits."""

import re
from collections.abc import Mapping
from pathlib import Path

from evaluator.quality.formats import Finding
from screenproof.files import read_bytes

SCRIPTS = (".mjs", ".js", ".mts", ".ts", ".jsx", ".tsx")
"""In the order in which Vite tries them."""
TYPESCRIPT = (".ts", ".tsx", ".mts")
STYLE_SHEETS = (".css", ".scss", ".less")
PAGES = (".html", ".htm")
MAX_FILE_MEGABYTES = 1
MAX_TOTAL_MEGABYTES = 16


class TooMuchCode(Exception):
    pass


class Sources:
    def __init__(self, files: Mapping[str, Path]) -> None:
        self.files = files
        self.skipped: list[Finding] = []
        self._contents: dict[str, bytes] = {}
        self._total = 0

    def read(self, name: str) -> bytes:
        """Empty for a file that is absent or too large. Raises TooMuchCode."""
        if name not in self._contents:
            self._contents[name] = self._load(name) if name in self.files else b""
        return self._contents[name]

    def skip(self, name: str, why: str) -> None:
        self.skipped.append(Finding(kind="skipped_file", file=name, line=1, message=f"Not analysed: {why}"))

    def configs(self, tool: str) -> list[str]:
        return [name for name in self.files if re.fullmatch(rf"{tool}\.config\.[cm]?[jt]s", name)]

    def _load(self, name: str) -> bytes:
        size = self.files[name].stat().st_size
        if size > MAX_FILE_MEGABYTES * 2**20:
            self.skip(name, f"larger than the limit of {MAX_FILE_MEGABYTES} MB")
            return b""
        self._total += size
        if self._total > MAX_TOTAL_MEGABYTES * 2**20:
            raise TooMuchCode(f"the sources are larger than the limit of {MAX_TOTAL_MEGABYTES} MB")
        return read_bytes(self.files[name]).removeprefix(b"\xef\xbb\xbf")


def line_at(source: bytes, offset: int) -> int:
    return source.count(b"\n", 0, offset) + 1


def count_lines(source: bytes) -> int:
    """Those that are not blank."""
    lines = source.translate(None, b" \t\r\f\v").split(b"\n")
    return len(lines) - lines.count(b"")


def blanked(text: bytes) -> bytes:
    """As long, and with the same lines."""
    return re.sub(rb"[^\n]", b" ", text)
