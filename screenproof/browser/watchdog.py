"""Telling a page that hangs from one that is only short of processor time, or waits while another one hangs."""

import asyncio
import contextlib
import time

from screenproof.browser.devtools import Connection, DevToolsError, Session

HANG_CPU_SECONDS = 5
HANG_WALL_SECONDS = 90
_POLL_SECONDS = 0.5


async def until_hung(browser: Connection, page: Session, patience: float) -> None:
    """Return once the page has spent too much processor time, so that a busy machine changes no verdict.

    A page tells its own time even from inside a loop. While it is too busy to tell, the busiest renderer stands for it.
    """
    deadline = time.monotonic() + HANG_WALL_SECONDS * patience
    told, last_told = 0.0, None
    when_asked = await _renderer_seconds(browser)
    asking = asyncio.ensure_future(_own_seconds(page))
    try:
        while time.monotonic() < deadline:
            await asyncio.sleep(_POLL_SECONDS)
            renderers = await _renderer_seconds(browser)
            if asking.done():
                if (own := asking.result()) is not None:
                    told += max(0, own - (own if last_told is None else last_told))
                    last_told, when_asked = own, renderers
                asking = asyncio.ensure_future(_own_seconds(page))
            untold = max((now - when_asked.get(pid, 0) for pid, now in renderers.items()), default=0)
            if told + untold > HANG_CPU_SECONDS * patience:
                return
    finally:
        asking.cancel()


async def _own_seconds(page: Session) -> float | None:
    with contextlib.suppress(DevToolsError):
        metrics = (await page.send("Performance.getMetrics"))["metrics"]
        return next((float(metric["value"]) for metric in metrics if metric["name"] == "ProcessTime"), None)
    return None


async def _renderer_seconds(browser: Connection) -> dict[int, float]:
    processes = (await browser.send("SystemInfo.getProcessInfo"))["processInfo"]
    return {process["id"]: process["cpuTime"] for process in processes if process["type"] == "renderer"}
