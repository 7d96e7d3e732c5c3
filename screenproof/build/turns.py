"""Taking turns at a cache entry, between tasks and between processes."""

import asyncio
import contextlib
from collections.abc import AsyncIterator
from pathlib import Path

from filelock import FileLock, Timeout


@contextlib.asynccontextmanager
async def turn_at(entry: Path) -> AsyncIterator[None]:
    """Waits without a thread, so that Ctrl-C is never held up."""
    lock = FileLock(f"{entry}.lock")
    while True:
        try:
            lock.acquire(blocking=False)
            break
        except Timeout:
            await asyncio.sleep(0.1)
    try:
        yield
    finally:
        lock.release()
