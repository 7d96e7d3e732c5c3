"""Telling a page that hangs from one that is only short of processor time."""

import asyncio
import time
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from playwright import async_api as playwright

HANG_CPU_SECONDS = 5
HANG_WALL_SECONDS = 90
_POLL_SECONDS = 0.5


async def until_hung(chromium: "playwright.Browser", patience: float) -> None:
    """Return once a renderer has spent too much processor time, so that a busy machine changes no verdict."""
    deadline = time.monotonic() + HANG_WALL_SECONDS * patience
    session = await chromium.new_browser_cdp_session()
    try:
        at_start = await _renderer_seconds(session)
        while time.monotonic() < deadline:
            await asyncio.sleep(_POLL_SECONDS)
            spent = [now - at_start.get(pid, 0) for pid, now in (await _renderer_seconds(session)).items()]
            if max(spent, default=0) > HANG_CPU_SECONDS * patience:
                return
    finally:
        if chromium.is_connected():
            await session.detach()


async def _renderer_seconds(session: "playwright.CDPSession") -> dict[int, float]:
    processes = (await session.send("SystemInfo.getProcessInfo"))["processInfo"]
    return {process["id"]: process["cpuTime"] for process in processes if process["type"] == "renderer"}
