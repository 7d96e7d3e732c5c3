"""A page scorer on an event loop of its own, so that any thread or loop can use one warm browser."""

import asyncio
import atexit
import contextlib
import os
import threading
from collections.abc import Sequence
from concurrent.futures import Future

from evaluator.pages.documents import Document
from evaluator.pages.scorer import Original, PageOptions, PageScorer
from screenproof.layout.formats import PageScore

_CLOSING_SECONDS = 10


class BackgroundScorer:
    def __init__(self, options: PageOptions) -> None:
        self.process = os.getpid()
        """A forked child inherits this object but not its thread."""
        self._scorer = PageScorer(options)
        self._loop = asyncio.new_event_loop()
        self._batches: set[asyncio.Task[list[PageScore]] | None] = set()
        self._thread = threading.Thread(target=self._loop.run_forever, name="layout-reward", daemon=True)
        self._thread.start()
        atexit.register(self.close)

    def submit(self, pairs: Sequence[tuple[Original, Document | None]]) -> Future[list[PageScore]]:
        return asyncio.run_coroutine_threadsafe(self._score(pairs), self._loop)

    def close(self) -> None:
        """Waits a little for batches that are under way."""
        atexit.unregister(self.close)
        if self.process != os.getpid():
            return
        with contextlib.suppress(TimeoutError):
            asyncio.run_coroutine_threadsafe(self._finish(), self._loop).result(2 * _CLOSING_SECONDS)
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    async def _score(self, pairs: Sequence[tuple[Original, Document | None]]) -> list[PageScore]:
        batch = asyncio.current_task()
        self._batches.add(batch)
        tasks = [asyncio.ensure_future(self._scorer.score(*pair, "the completion holds no HTML")) for pair in pairs]
        try:
            return [scored.score for scored in await asyncio.gather(*tasks)]
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)
            self._batches.discard(batch)

    async def _finish(self) -> None:
        if batches := {batch for batch in self._batches if batch}:
            _, late = await asyncio.wait(batches, timeout=_CLOSING_SECONDS)
            for batch in late:
                batch.cancel()
            await asyncio.wait(batches)
        await self._scorer.__aexit__()
