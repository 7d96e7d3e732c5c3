"""A site that the user named, shown to the browser through us: only GET, and only that origin."""

from dataclasses import replace
from urllib.parse import urlsplit

import httpx2

from screenproof.browser import ORIGIN, Reply, Request
from screenproof.browser.download import DownloadError, download
from screenproof.errors import InputError

MAX_REQUESTS = 5000
_TEXT = ("text/", "javascript", "json")


class LiveSite:
    """Each address is fetched once, so that the walk's many fresh visits cost the site nothing more."""

    def __init__(self, url: str, client: httpx2.AsyncClient) -> None:
        parts = urlsplit(url)
        self._url = url
        self._origin = f"{parts.scheme}://{parts.netloc}"
        self.base = url.removeprefix(self._origin) or "/"
        self._client = client
        self._replies: dict[str, Reply] = {}
        self._last_failure = "gives no page"

    async def check(self) -> None:
        """Fail with the cause if the address itself gives no page."""
        reply = await self.answer(Request(ORIGIN + self.base.partition("#")[0], "GET", "document"))
        if reply.status != 200:
            raise InputError(f"{self._url}: {self._last_failure}")

    async def answer(self, request: Request) -> Reply:
        if request.method != "GET":
            return Reply(405)
        if request.url not in self._replies:
            if len(self._replies) >= MAX_REQUESTS:
                return Reply(429)
            self._replies[request.url] = await self._fetch(request)
        return self._replies[request.url]

    async def _fetch(self, request: Request) -> Reply:
        url, accept = (
            self._origin + request.url.removeprefix(ORIGIN),
            "text/html" if request.kind == "document" else "*/*",
        )
        try:
            reply = await download(self._client, url, lambda to: f"{to}/".startswith(f"{self._origin}/"), accept)
        except DownloadError as error:
            self._last_failure = str(error)
            return Reply(502, "text/html")
        if reply.status >= 400:
            # Shown blank, so that no server's error page is taken for a screen.
            self._last_failure = f"answered {reply.status}"
            return Reply(reply.status, "text/html")
        if any(sign in reply.content_type for sign in _TEXT):
            return replace(reply, body=reply.body.replace(self._origin.encode(), ORIGIN.encode()))
        return reply
