"""Scoring single pages in one warm browser."""

import asyncio
import contextlib
from collections.abc import AsyncIterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self

from evaluator.pages.documents import Document, DocumentSite
from evaluator.pages.references import DESKTOP, Target, image_target, read_html_target, recall_html_target
from screenproof import __version__
from screenproof.benchmark_app import Viewport, elements_sidecar
from screenproof.browser import Browser, NetworkPolicy, PageFault, Site, Tab
from screenproof.errors import HarnessError
from screenproof.files import digest, read_bytes
from screenproof.layout.canvas import reading_scale
from screenproof.layout.compare import score_as_page, score_as_screen
from screenproof.layout.formats import PageScore
from screenproof.layout.ocr import TEXT_READER_VERSION
from screenproof.layout.scoring import SCORER_VERSION, score_nothing
from screenproof.layout.screenshot import SHAPE_READER_VERSION
from screenproof.machine.cores import default_workers

Original = Document | Path
"""HTML, or the file of an image."""


@dataclass(frozen=True)
class PageOptions:
    viewport: Viewport | None = None
    """By default 1920×1080 for an HTML reference, and for an image the window that it seems to come from."""
    workers: int = field(default_factory=default_workers)
    offline: bool = False


@dataclass(frozen=True)
class Scored:
    score: PageScore
    reference_assets: list[str]
    generated_assets: list[str]


@dataclass(eq=False)
class _Slot:
    """Room for one tab."""

    closer: contextlib.AsyncExitStack = field(default_factory=contextlib.AsyncExitStack)
    tab: Tab | None = None
    viewport: Viewport | None = None


class PageScorer:
    """`async with PageScorer() as scorer`, then call `score` from as many tasks as you like."""

    def __init__(self, options: PageOptions | None = None) -> None:
        self.options = options or PageOptions()
        self._browser = Browser(NetworkPolicy(offline=self.options.offline))
        self._slots = [_Slot() for _ in range(self.options.workers)]
        self._free = asyncio.Semaphore(self.options.workers)
        self._reading: dict[str, asyncio.Task[Target]] = {}

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        for task in self._reading.values():
            task.cancel()
        for slot in self._slots:
            await slot.closer.aclose()
        await self._browser.__aexit__()

    async def versions(self) -> dict[str, str]:
        layout = f"{TEXT_READER_VERSION}.{SHAPE_READER_VERSION}.{SCORER_VERSION}"
        return {"screenproof": __version__, "layout": layout, "chromium": await self._browser.version()}

    async def fingerprint(self, original: Original, assets: list[str]) -> str:
        """Changes with the page, the files that it loaded, the viewport and the tools."""
        if isinstance(original, Path):
            content = digest(
                *(
                    read_bytes(file)
                    for file in (original, elements_sidecar(original))
                    if file == original or file.exists()
                )
            )
        else:
            content = await original.fingerprint(assets)
        return digest(content, self.options.viewport, await self.versions())

    async def score(self, reference: Original, generated: Document | None, missing: str = "no page") -> Scored:
        """A page that is missing, hangs or crashes scores 0. A fault of ours is tried again once, and then raised."""
        try:
            return await self._score(reference, generated, missing)
        except HarnessError:
            return await self._score(reference, generated, missing)

    async def _score(self, original: Original, generated: Document | None, missing: str) -> Scored:
        target = await self._target(original)
        if generated is None:
            return Scored(score_nothing(target.reference.layout, missing), list(target.assets), [])
        site = DocumentSite(generated)
        async with self._tab(target.viewport) as tab:
            try:
                await site.show(tab)
                score = await (score_as_screen if target.is_screen else score_as_page)(tab, target.reference)
            except PageFault as fault:
                score = score_nothing(target.reference.layout, str(fault))
        return Scored(score, list(target.assets), sorted(site.assets))

    async def _target(self, original: Original) -> Target:
        """The completions of one prompt arrive together, and share one reading of their reference."""
        place = original.folder.absolute() if isinstance(original, Document) and original.folder else None
        key = digest(await self.fingerprint(original, []), place)
        if key not in self._reading:
            self._reading[key] = asyncio.create_task(self._read(original, key))
            self._reading[key].add_done_callback(lambda _: self._reading.pop(key))
        return await asyncio.shield(self._reading[key])

    async def _read(self, original: Original, key: str) -> Target:
        if isinstance(original, Path):
            async with self._free:
                return await asyncio.to_thread(image_target, original, self.options.viewport)
        viewport = self.options.viewport or DESKTOP
        if known := await recall_html_target(original, key, viewport):
            return known
        async with self._tab(viewport) as tab:
            return await read_html_target(original, key, tab)

    @contextlib.asynccontextmanager
    async def _tab(self, viewport: Viewport) -> AsyncIterator[Tab]:
        async with self._free:
            slot = max(self._slots, key=lambda slot: slot.viewport == viewport)
            self._slots.remove(slot)
            try:
                if slot.tab is None or slot.viewport != viewport:
                    slot.tab = None
                    await slot.closer.aclose()
                    opening = self._browser.tab(Site(), viewport, reading_scale(viewport.width))
                    slot.tab, slot.viewport = await slot.closer.enter_async_context(opening), viewport
                yield slot.tab
            finally:
                self._slots.append(slot)
