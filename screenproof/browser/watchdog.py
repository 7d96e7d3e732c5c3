"""Telling a page that hangs from one that is only short of processor time."""

import asyncio
import time

from screenproof.browser.devtools import Connection

HANG_CPU_SECONDS = 5
HANG_WALL_SECONDS = 90
_POLL_SECONDS = 0.5


async def until_hung(browser: Connection, patience: float) -> None:
    """Return once a renderer has spent too much processor time, so that a busy machine changes no verdict."""
    deadline = time.monotonic() + HANG_WALL_SECONDS * patience
    at_start = await _renderer_seconds(browser)
    while time.monotonic() < deadline:
        await asyncio.sleep(_POLL_SECONDS)
        spent = [now - at_start.get(pid, 0) for pid, now in (await _renderer_seconds(browser)).items()]
        if max(spent, default=0) > HANG_CPU_SECONDS * patience:
            return


async def _renderer_seconds(browser: Connection) -> dict[int, float]:
    processes = (await browser.send("SystemInfo.getProcessInfo"))["processInfo"]
    return {process["id"]: process["cpuTime"] for process in processes if process["type"] == "renderer"}
