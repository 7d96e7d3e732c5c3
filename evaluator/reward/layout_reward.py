"""A reward from 0 to 1 for each of a batch of completions."""

import asyncio
import os
import threading
from collections.abc import Sequence
from concurrent.futures import Future
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

from evaluator.pages.scorer import PageOptions
from evaluator.reward.background import BackgroundScorer
from evaluator.reward.inputs import as_document, as_original
from screenproof.benchmark_app import Viewport
from screenproof.errors import InputError
from screenproof.layout.formats import PageScore
from screenproof.machine.cores import default_workers

_starting = threading.Lock()


@dataclass(eq=False, kw_only=True)
class LayoutReward:
    """The browser starts at the first call and stays warm until `close`. Any thread or event loop may call it."""

    reference_column: str = "reference"
    """The dataset's column that TRL passes the references in."""
    plain_alisa: bool = False
    """Leave out the reduction for invented elements."""
    viewport: tuple[int, int] | None = None
    """By default 1920×1080 for an HTML reference, and for an image the window that it seems to come from."""
    assets: str | Path | None = None
    """A folder of pictures and styles that pages may load by relative address."""
    workers: int | None = None
    offline: bool = False

    def __post_init__(self) -> None:
        if self.workers is not None and self.workers < 1:
            raise InputError("workers must be 1 or more")
        if self.viewport and (len(self.viewport) != 2 or not all(200 <= length <= 4096 for length in self.viewport)):
            raise InputError("viewport must be (width, height), each from 200 to 4096")
        if self.assets and not Path(self.assets).is_dir():
            raise InputError(f"{self.assets}: no such folder")
        # TRL names a reward's log entries after this.
        self.__name__ = "layout_reward"
        self._background: BackgroundScorer | None = None

    def __call__(self, completions: Sequence[object], **columns: Any) -> list[float]:
        """As TRL's `GRPOTrainer` calls a reward function."""
        if self.reference_column not in columns:
            raise InputError(f"The dataset has no column '{self.reference_column}': set reference_column")
        return self.score(completions, columns[self.reference_column])

    def score(self, completions: Sequence[object], references: Sequence[object]) -> list[float]:
        return list(map(self._reward, self.details(completions, references)))

    async def ascore(self, completions: Sequence[object], references: Sequence[object]) -> list[float]:
        """As `score`, without blocking the caller's event loop."""
        scores = await asyncio.wrap_future(await asyncio.to_thread(self._submit, completions, references))
        return list(map(self._reward, scores))

    def details(self, completions: Sequence[object], references: Sequence[object]) -> list[PageScore]:
        """The three scores, the pairs, and the reason for a 0."""
        batch = self._submit(completions, references)
        try:
            return batch.result()
        finally:
            batch.cancel()

    def close(self) -> None:
        """End the browser. A later call starts another."""
        with _starting:
            background, self._background = self._background, None
        if background:
            background.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __getstate__(self) -> dict[str, Any]:
        """A copy sent to another process starts its own browser."""
        return {**self.__dict__, "_background": None}

    def _reward(self, score: PageScore) -> float:
        return (score.alisa if self.plain_alisa else score.reward) or 0.0

    def _submit(self, completions: Sequence[object], references: Sequence[object]) -> Future[list[PageScore]]:
        if isinstance(completions, str) or isinstance(references, str | bytes | Path):
            raise InputError("Completions and references are lists, with one reference for each completion")
        if len(completions) != len(references):
            raise InputError(f"{len(completions)} completions came with {len(references)} references")
        assets = Path(self.assets) if self.assets else None
        references = list(references)
        distinct = {id(reference): reference for reference in references}
        originals = {key: as_original(reference, assets) for key, reference in distinct.items()}
        pairs = [
            (originals[id(reference)], as_document(completion, assets))
            for completion, reference in zip(completions, references, strict=True)
        ]
        with _starting:
            if self._background is None or self._background.process != os.getpid():
                viewport = Viewport(*self.viewport) if self.viewport else None
                self._background = BackgroundScorer(
                    PageOptions(viewport, self.workers or default_workers(), self.offline)
                )
            return self._background.submit(pairs)
