"""A page to render: a file with what lies beside it, or HTML in memory."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import urlsplit

from screenproof.browser import Reply, Request, Site, Tab
from screenproof.files import digest, read_bytes

MAX_PAGE_BYTES = 32 * 2**20
PAGE_PATH = "/index.html"
# Whatever can run a script or lead to another page. Null bytes and escapes mark encodings that could hide either.
_ACTIVE = re.compile(rb"<(?:script|i?frame|object|embed)|[\s/\"']on[a-z]+\s*=|http-equiv|[\0\x1b]", re.IGNORECASE)


@dataclass(frozen=True)
class Document:
    html: bytes
    folder: Path | None = None
    """Where its pictures, styles and scripts are."""

    @classmethod
    def of_file(cls, file: Path) -> "Document":
        return cls(read_bytes(file, MAX_PAGE_BYTES), file.parent)

    @classmethod
    def of_text(cls, html: str, folder: Path | None = None) -> "Document":
        # The mark outranks whatever encoding the text claims to be in.
        return cls(html.encode("utf-8-sig", errors="replace"), folder)

    async def fingerprint(self, assets: list[str]) -> str:
        """Changes with the page and with any of the files that it loaded."""
        site = Site(self.folder)
        return digest(self.html, *[(await site.answer(Request(path, "GET", "asset"))).body for path in assets])


@dataclass(eq=False)
class DocumentSite:
    """Serves one document, and notes which files it asks for."""

    document: Document
    base: str = "/"
    assets: set[str] = field(default_factory=set)

    async def show(self, tab: Tab) -> None:
        await tab.open(PAGE_PATH, self, scriptless=not _ACTIVE.search(self.document.html))

    async def answer(self, request: Request) -> Reply:
        path = urlsplit(request.url).path
        if path == PAGE_PATH:
            return await Site(documents={PAGE_PATH: self.document.html}).answer(request)
        if self.document.folder is None:
            return Reply(404)
        self.assets.add(path)
        # As a file, so that a missing frame is not answered with the folder's index page.
        return await Site(self.document.folder).answer(Request(request.url, request.method, "asset"))
