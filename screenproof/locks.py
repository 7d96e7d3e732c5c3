"""Taking turns at a file or folder, between tasks and between processes."""

import asyncio
import contextlib
from collections.abc import AsyncIterator
from pathlib import Path

from filelock import FileLock, Timeout

from screenproof.cache import cache_folder
from screenproof.files import digest


def lock_for(path: Path) -> FileLock:
    """For one of the user's files or folders. The lock lies in the cache, so that nothing is left beside it."""
    return FileLock(cache_folder("locks") / f"{digest(path.resolve())}.lock")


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
