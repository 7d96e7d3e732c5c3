"""Scoring single pages on the nodes. A page travels with the files that it loads."""

import re
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Self
from urllib.parse import unquote

from evaluator.cluster.parcel import Parcel
from evaluator.cluster.pool import Pool, Worker
from evaluator.pages.documents import Document
from evaluator.pages.scorer import Original, PageOptions, PageScorer, Scored
from screenproof.benchmark_app import elements_sidecar
from screenproof.browser import Request, Site
from screenproof.errors import HarnessError
from screenproof.files import read_bytes

_LINKED = re.compile(rb"""(?:\bsrc=|<link\b[^<>]*?\bhref=|\burl\()["']?(?:\./|/)?([\w%][\w%./-]{0,200})["')\s>?#]""")
_MAX_ROUNDS = 8


@dataclass(frozen=True)
class Shipped:
    """A page with what lies beside it, or an image with its sidecar."""

    files: Parcel
    html: bytes | None = None
    has_folder: bool = True

    def unpack(self) -> Original:
        folder = self.files.keep()
        if self.html is None:
            return folder / next(iter(self.files.files))
        return Document(self.html, folder if self.has_folder else None)


class PageWorker(Worker):
    def __init__(self, options: PageOptions) -> None:
        self._scorer = PageScorer(options)

    async def versions(self) -> dict[str, str]:
        return await self._scorer.versions()

    async def score(self, reference: Shipped, generated: Shipped | None, missing: str) -> Scored:
        page = generated.unpack() if generated else None
        assert not isinstance(page, Path)
        return await self._scorer.score(reference.unpack(), page, missing)

    async def close(self) -> None:
        await self._scorer.__aexit__()


class ClusterScorer(PageScorer):
    def __init__(self, address: str, options: PageOptions) -> None:
        super().__init__(options)
        self._pool = Pool(address, PageWorker, options, lanes=options.workers)

    async def __aenter__(self) -> Self:
        await self._pool.__aenter__()
        self.options = replace(self.options, workers=max(self._pool.lanes, 1))
        self._versions: dict[str, str] = await self._pool.call("versions")
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._pool.__aexit__()

    async def versions(self) -> dict[str, str]:
        return self._versions

    async def score(self, reference: Original, generated: Document | None, missing: str = "no page") -> Scored:
        """Only rendering shows all that a page loads, so one that asked for more than it was sent goes again."""
        sent = await _ship(reference, []), await _ship(generated, []) if generated else None
        for _ in range(_MAX_ROUNDS):
            scored: Scored = await self._pool.call("score", *sent, missing)
            wanted = (
                await _ship(reference, scored.reference_assets, sent[0]),
                await _ship(generated, scored.generated_assets, sent[1]) if generated else None,
            )
            if wanted == sent:
                return scored
            sent = wanted
        raise HarnessError(f"The page still asked for more files after {_MAX_ROUNDS} rounds.")


async def _ship(side: Original, assets: list[str], earlier: Shipped | None = None) -> Shipped:
    if isinstance(side, Path):
        files = [side, *filter(Path.exists, [elements_sidecar(side)])]
        return earlier or Shipped(Parcel({file.name: read_bytes(file) for file in files}))
    beside, site = dict(earlier.files.files) if earlier else {}, Site(side.folder)
    for path in assets if earlier else [f"/{link.decode()}" for link in _LINKED.findall(side.html)]:
        name = unquote(path).lstrip("/")
        if name not in beside and ".." not in Path(name).parts:
            reply = await site.answer(Request(path, "GET", "asset"))
            if reply.status == 200:
                beside[name] = reply.body
    return Shipped(Parcel(beside), side.html, side.folder is not None)
