"""What a page's own origin answers: the files of a bundle, with a fallback to its entry page."""

import mimetypes
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Protocol
from urllib.parse import unquote, urlsplit

# Every site is shown under one name, which Chromium treats as a secure context.
ORIGIN = "http://app.localhost"
MAX_SERVED_BYTES = 128 * 2**20


@dataclass(frozen=True)
class Request:
    url: str
    method: str
    kind: str
    """What the page wants it for: document, script, stylesheet, font, image or another word."""


@dataclass(frozen=True)
class Reply:
    status: int
    content_type: str = "text/plain"
    body: bytes = b""


class Origin(Protocol):
    """Whatever answers a page's requests to its own origin."""

    @property
    def base(self) -> str:
        """The path at which the app starts."""

    async def answer(self, request: Request) -> Reply: ...


@dataclass(frozen=True)
class Site:
    folder: Path | None = None
    base: str = "/"
    documents: Mapping[str, bytes] = field(default_factory=dict)
    """Files held in memory, by path. They hide those of the folder."""

    async def answer(self, request: Request) -> Reply:
        if request.method not in ("GET", "HEAD"):
            return Reply(405)
        path = unquote(urlsplit(request.url).path)
        for name in self._candidates(path, request.kind == "document"):
            body = self.documents[name] if name in self.documents else self._read(name)
            if body is not None:
                return Reply(200, _content_type(name, body), body)
        return Reply(404, body=b"404 Not Found")

    def _candidates(self, path: str, is_document: bool) -> list[str]:
        root = self.base.rstrip("/")
        inner = path.removeprefix(root) if f"{path}/".startswith(f"{root}/") else path
        if is_document:
            return [inner, f"{inner.rstrip('/')}/index.html", f"{inner}.html", "/index.html"]
        # A bundle with relative links, opened on a deep route, asks for its assets below that route.
        parts = inner.split("/")
        return ["/".join(["", *parts[start:]]) for start in range(1, len(parts))]

    def _read(self, name: str) -> bytes | None:
        if self.folder is None:
            return None
        try:
            root = self.folder.resolve()
            file = (root / name.lstrip("/")).resolve()
            if not file.is_relative_to(root) or not file.is_file() or file.stat().st_size > MAX_SERVED_BYTES:
                return None
            hidden = any(part.startswith(".") for part in file.relative_to(root).parts)
            return None if hidden else file.read_bytes()
        except (OSError, ValueError, RuntimeError):
            return None


def _content_type(name: str, body: bytes) -> str:
    kind = _known_types().guess_type(name)[0] or "application/octet-stream"
    # A page that declares its encoding keeps it; Chromium would read any other as Latin-1.
    return f"{kind}; charset=utf-8" if kind.startswith("text/") and b"charset" not in body[:1024].lower() else kind


@cache
def _known_types() -> mimetypes.MimeTypes:
    """Python's own table, which unlike the system's is the same on every machine."""
    return mimetypes.MimeTypes()
