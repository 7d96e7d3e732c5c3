"""What a page gets when it asks for something beyond its own site."""

import asyncio
import re
from dataclasses import dataclass
from urllib.parse import urlsplit

from pydantic import BaseModel, ConfigDict

from screenproof.browser.site import Reply, Request
from screenproof.cache import recall, remember
from screenproof.files import digest

FONT_HOSTS = ("fonts.googleapis.com", "fonts.gstatic.com", "fonts.bunny.net", "rsms.me")
DEFAULT_CDNS = (
    "cdn.tailwindcss.com",
    "cdn.jsdelivr.net",
    "unpkg.com",
    "cdnjs.cloudflare.com",
    "esm.sh",
    "code.jquery.com",
    "ajax.googleapis.com",
    "use.fontawesome.com",
    *FONT_HOSTS,
)
_CDN_SECONDS = 20
# The CDN is up but will not serve us now, which says nothing about the project.
_REFUSED_FOR_NOW = (401, 403, 407, 408, 429)
_PICTURE_SIZE = re.compile(r"[/=](\d{2,4})(?:[x/]|&h(?:eight)?=)(\d{2,4})(?!\d)")


@dataclass(frozen=True)
class NetworkPolicy:
    offline: bool = False
    """Replay CDN files from the cache, and fetch none."""
    cdns: tuple[str, ...] = DEFAULT_CDNS


@dataclass(frozen=True)
class Handled:
    reply: Reply | None
    """None if the request fails."""
    note: str
    our_fault: bool = False


class _CdnFile(BaseModel):
    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64", defer_build=True)

    status: int
    content_type: str
    body: bytes


class Outside:
    def __init__(self, policy: NetworkPolicy) -> None:
        self._policy = policy
        self._downloads: dict[str, asyncio.Task[_CdnFile | None]] = {}

    async def handle(self, request: Request) -> Handled:
        if request.kind == "image":
            return Handled(_placeholder(request.url), "placeholder")
        if request.kind == "document":
            return Handled(Reply(200, "text/html"), "blocked")
        if request.method != "GET" or request.kind not in ("script", "stylesheet", "font"):
            return Handled(None, "blocked")
        if not self._is_listed(request.url):
            return Handled(None, "blocked")
        is_font = request.kind == "font" or urlsplit(request.url).netloc in FONT_HOSTS
        file = await self._cdn_file(request.url, retry_later=not is_font)
        if file:
            note = "fetched from a CDN" if file.status == 200 else f"the CDN answered {file.status}"
            return Handled(Reply(file.status, file.content_type, file.body), note)
        return Handled(None, "replaced by our fonts") if is_font else Handled(None, "unreachable", our_fault=True)

    def _is_listed(self, url: str) -> bool:
        return urlsplit(url).netloc in self._policy.cdns

    async def _cdn_file(self, url: str, retry_later: bool) -> _CdnFile | None:
        stored = recall("cdn", digest(url), _CdnFile)
        if stored or self._policy.offline:
            return stored
        if url not in self._downloads:
            self._downloads[url] = asyncio.create_task(self._download(url))
        file = await asyncio.shield(self._downloads[url])
        if file or retry_later:
            self._downloads.pop(url, None)
        return file

    async def _download(self, url: str) -> _CdnFile | None:
        import httpx2

        from screenproof.browser.download import DownloadError, download

        try:
            async with asyncio.timeout(_CDN_SECONDS), httpx2.AsyncClient(timeout=_CDN_SECONDS) as client:
                reply = await download(client, url, self._is_listed)
        except (DownloadError, TimeoutError):
            return None
        if reply.status >= 500 or reply.status in _REFUSED_FOR_NOW:
            return None
        file = _CdnFile(status=reply.status, content_type=reply.content_type, body=reply.body)
        remember("cdn", digest(url), file)
        return file


def _placeholder(url: str) -> Reply:
    """A plain grey picture, of the size that the address names if it names one."""
    named = _PICTURE_SIZE.search(url)
    width, height = named.groups() if named else (400, 300)
    picture = f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" style="background:#c8c8c8"/>'
    return Reply(200, "image/svg+xml", picture.encode())
