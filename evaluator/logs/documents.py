"""The JSON objects in a log, and their fields. Logs get cut off, mixed with plain text and changed by new releases."""

import contextlib
import json
import re
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from pydantic_core import from_json

from screenproof.files import read_bytes

Document = dict[str, Any]
MAX_LOG_BYTES = 256 * 2**20
_MAX_AMOUNT = 10**12
_OPENING = re.compile(r'^(?:\{\s*(?:"|\Z)|\[\s*\{)', re.MULTILINE)
# A line of its own, or a document laid out over indented lines.
_EXTENT = re.compile(r"[^\n]*(?:\n[ \t\]}][^\n]*)*")


@dataclass(frozen=True)
class LogFile:
    documents: list[Document]
    damaged: bool


def read_log_file(path: Path) -> LogFile:
    content = read_bytes(path, MAX_LOG_BYTES)
    # As `json.loads` decodes bytes. PowerShell redirects a command's output to UTF-16.
    text = content.decode(json.detect_encoding(content), errors="replace")
    with contextlib.suppress(ValueError, RecursionError):
        return LogFile(objects(json.loads(text)), damaged=False)
    documents: list[Document] = []
    broken: list[str] = []
    position = 0
    while opening := _OPENING.search(text, position):
        extent = _EXTENT.match(text, opening.start())
        assert extent
        position = extent.end()
        try:
            documents += objects(json.JSONDecoder().raw_decode(extent[0])[0])
        except (ValueError, RecursionError):
            broken.append(extent[0])
    return LogFile(documents or (_what_is_left(broken[0]) if broken else []), bool(broken))


def _what_is_left(text: str) -> list[Document]:
    try:
        return objects(from_json(text, allow_partial=True))
    except ValueError:
        return []


def dig(value: Any, *keys: str) -> Any:
    for key in keys:
        value = value.get(key) if isinstance(value, dict) else None
    return value


def objects(value: Any) -> list[Document]:
    """An object, or those in a list."""
    return [item for item in (value if isinstance(value, list) else [value]) if isinstance(item, dict)]


def entries(value: Any) -> Document:
    return {words(key): item for key, item in value.items()} if isinstance(value, dict) else {}


def words(value: Any) -> str:
    """A string, or the text in a list of strings and content blocks."""
    parts = (dig(part, "text") or part for part in (value if isinstance(value, list) else [value]))
    # An agent that shortens its output can leave half of a surrogate pair, which no result file could hold.
    return " ".join(part for part in parts if isinstance(part, str)).encode(errors="replace").decode()


def amount(value: Any) -> float | None:
    return float(value) if type(value) in (int, float) and 0 <= value <= _MAX_AMOUNT else None


def count(value: Any) -> int | None:
    return None if amount(value) is None else int(value)


def seconds(milliseconds: Any) -> float | None:
    return None if amount(milliseconds) is None else float(milliseconds / 1000)


def moment(value: Any) -> datetime | None:
    try:
        parsed = datetime.fromisoformat(value)
    except (TypeError, ValueError):
        return None
    return parsed if parsed.tzinfo else parsed.replace(tzinfo=UTC)


def time_span(stamps: Iterable[Any]) -> tuple[datetime | None, float | None]:
    """The first of some timestamps, and the seconds from it to the last."""
    moments = sorted(filter(None, map(moment, stamps)))
    return moments[0] if moments else None, (moments[-1] - moments[0]).total_seconds() if len(moments) > 1 else None
