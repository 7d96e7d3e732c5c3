"""What the user names as a source, opened as a site."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

import httpx2

from annotator.capture.archive import self_contained
from annotator.capture.live_site import LiveSite
from screenproof.browser import Origin, Site
from screenproof.build import BuildOptions, build_project
from screenproof.errors import InputError
from screenproof.files import read_bytes

HTML_SUFFIXES = (".html", ".htm")
ARCHIVE_SUFFIXES = (".mhtml", ".mht")
_FETCH_SECONDS = 30


def is_url(source: str) -> bool:
    return source.startswith(("http://", "https://"))


@asynccontextmanager
async def open_source(source: str, options: BuildOptions) -> AsyncIterator[Origin]:
    if not is_url(source):
        yield await _local_site(Path(source), options)
        return
    async with httpx2.AsyncClient(timeout=_FETCH_SECONDS) as client:
        site = LiveSite(source, client)
        await site.check()
        yield site


async def _local_site(path: Path, options: BuildOptions) -> Site:
    if path.is_dir():
        build = await build_project(path, options)
        if build.bundle is None:
            raise InputError(f"{path}: gives no app to capture: {build.result.reason}")
        return Site(build.bundle.folder, build.bundle.base)
    if path.suffix.lower() in ARCHIVE_SUFFIXES:
        return Site(documents={"/index.html": self_contained(read_bytes(path), str(path)).encode()})
    if path.suffix.lower() in HTML_SUFFIXES:
        return Site(path.parent, documents={"/index.html": read_bytes(path)})
    raise InputError(f"{path}: not a project folder, an HTML or MHTML file, or an address that starts with http")
