"""Fetching a file on a page's behalf."""

from collections.abc import Callable
from urllib.parse import urljoin

import httpx2

from screenproof.browser.site import Reply

MAX_DOWNLOAD_BYTES = 32 * 2**20
_MAX_REDIRECTS = 5


class DownloadError(Exception):
    """No answer could be had. The message completes "The address ..."."""


async def download(
    client: httpx2.AsyncClient, url: str, may_follow: Callable[[str], bool], accept: str = "*/*"
) -> Reply:
    """One GET, following only the redirects that `may_follow` allows."""
    try:
        for _ in range(_MAX_REDIRECTS):
            async with client.stream("GET", url, headers={"accept": accept}) as response:
                if not response.has_redirect_location:
                    kind = response.headers.get("content-type", "application/octet-stream")
                    return Reply(response.status_code, kind, await _read(response))
            url = urljoin(url, response.headers["location"])
            if not may_follow(url):
                raise DownloadError(f"redirects to another origin, {url}")
    except (httpx2.HTTPError, httpx2.InvalidURL, ValueError) as error:
        raise DownloadError(f"cannot be fetched ({error})") from error
    raise DownloadError("redirects without end")


async def _read(response: httpx2.Response) -> bytes:
    body = bytearray()
    async for chunk in response.aiter_bytes():
        body += chunk
        if len(body) > MAX_DOWNLOAD_BYTES:
            raise DownloadError(f"gives more than {MAX_DOWNLOAD_BYTES // 2**20} MB")
    return bytes(body)
