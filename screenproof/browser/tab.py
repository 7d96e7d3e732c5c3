"""One phone-sized page, reused from visit to visit with nothing carried over."""

import asyncio
import base64
import math
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, Literal, TypeVar

from screenproof.benchmark_app import Viewport
from screenproof.browser.devtools import DevToolsError, Message
from screenproof.browser.gateway import Gateway
from screenproof.browser.page import Navigated, Page, source_of
from screenproof.browser.process import Chromium
from screenproof.browser.site import ORIGIN, Origin
from screenproof.browser.watchdog import until_hung
from screenproof.errors import HarnessError

Value = TypeVar("Value")
# A page that polls or redirects for ever is taken as it stands after this many waves of requests.
_MAX_SETTLE_ROUNDS = 8
_TAP_TOLERANCE = 2


class PageFault(Exception):
    """The page hung or crashed, by its own doing."""

    def __init__(self, kind: Literal["timeout", "crashed"], detail: str) -> None:
        super().__init__(detail)
        self.kind = kind


class Tab:
    page: Page
    """There from the first `open`. Replaced after a fault."""

    def __init__(
        self,
        chromium: Callable[[], Awaitable[Chromium]],
        gateway: Gateway,
        proxy: str,
        viewport: Viewport,
        scale: float,
    ) -> None:
        self.viewport = self._usual_viewport = viewport
        self.scale = scale
        self.gateway = gateway
        self._start_chromium = chromium
        self._proxy = proxy
        self._has_page = False

    async def open(self, path: str, site: Origin | None = None, scriptless: bool = False) -> None:
        """Load a path of the site in a fresh state, and wait until it has settled.

        A page that is known to be `scriptless` is quicker to leave for another site.
        """
        url = f"{ORIGIN}/{path.lstrip('/')}"
        if self._has_page and self.page.is_spent:
            await self.discard_page()
        if self._has_page:
            try:
                await self._guarded(self._load(url, site))
            except (PageFault, HarnessError):
                # The last page's doing, as it was left: not this one's.
                await self.discard_page()
        if not self._has_page:
            await self._start_page()
            await self._guarded(self._load(url, site))
        self.page.scriptless = scriptless
        await self._guarded(self._settle("load"))

    async def tap(self, x: float, y: float) -> None:
        """Press and release at a point with real input, and wait until the page has settled."""
        await self._guarded(self._tap(x, y))

    async def settle(self) -> None:
        await self._guarded(self._settle("change"))

    async def call(
        self, script: Path | str, argument: object = None, isolated: bool = False, patience: float = 1
    ) -> Any:
        """Run one function expression, or a file that holds one, and give its result as parsed JSON.

        An isolated script shares the DOM but none of the page's JavaScript, so the page cannot tamper with it, and
        its timers are real. `patience` multiplies the time that it may take.
        """
        function = source_of(script) if isinstance(script, Path) else script
        return await self._guarded(self.page.call(function, argument, isolated), patience)

    async def call_large(self, script: Path, patience: float = 1) -> Any:
        """As an isolated `call`, for a script that is dear to send: it is sent once, and kept for the next pages."""
        return await self.call(await self._guarded(self.page.keep(script)), isolated=True, patience=patience)

    async def screenshot(self, height: int | None = None) -> bytes:
        """As PNG: the viewport, or the page from its top down to a height."""
        options: Message = {"optimizeForSpeed": True}
        if height is not None:
            clip = {"x": 0, "y": 0, "width": self.viewport.width, "height": height, "scale": 1}
            options |= {"captureBeyondViewport": True, "clip": clip}
        shot = await self._guarded(self.page.session.send("Page.captureScreenshot", options), patience=2)
        # Chromium rescales the page for the picture and does not wait for it to scale back. A tap could overtake that.
        await self._guarded(self.page.session.send("Runtime.evaluate", {"expression": "0"}))
        return base64.b64decode(shot["data"])

    async def archive(self) -> bytes:
        """The page as it stands, with its styles and pictures and without its scripts, as MHTML."""
        snapshot = await self._guarded(self.page.session.send("Page.captureSnapshot"), patience=4)
        return str(snapshot["data"]).encode()

    async def resize(self, height: int) -> None:
        """Change the viewport's height until the next `open`."""
        await self._guarded(self._set_viewport(replace(self.viewport, height=height)))
        await self.settle()

    async def discard_page(self) -> None:
        if self._has_page:
            self._has_page = False
            await self.page.close()

    async def _start_page(self) -> None:
        try:
            self.page = await Page.create(await self._start_chromium(), self.gateway, self._proxy)
        except DevToolsError as error:
            raise HarnessError(f"The browser failed: {error}") from error
        self._has_page, self._pointer_inside = True, False
        await self._guarded(self._set_viewport(self._usual_viewport))

    async def _set_viewport(self, viewport: Viewport) -> None:
        self.viewport = viewport
        size = {"width": viewport.width, "height": viewport.height}
        screen = {"screenWidth": viewport.width, "screenHeight": self._usual_viewport.height}
        metrics = {**size, **screen, "deviceScaleFactor": self.scale, "mobile": False}
        await self.page.session.send("Emulation.setDeviceMetricsOverride", metrics)

    async def _load(self, url: str, site: Origin | None) -> None:
        await self.page.empty(with_cache=site is not None and site != self.gateway.site)
        if self._pointer_inside:
            await self._mouse("mouseMoved", -1, -1)
            self._pointer_inside = False
        if self.viewport != self._usual_viewport:
            await self._set_viewport(self._usual_viewport)
        self.gateway.site = site or self.gateway.site
        self.gateway.unreachable.clear()
        await self.page.replace(url)

    async def _tap(self, x: float, y: float) -> None:
        self._pointer_inside = True
        await asyncio.gather(self._mouse("mousePressed", x, y), self._mouse("mouseReleased", x, y))
        await self._settle("change")
        with suppress(Navigated):
            # Null if the tap went to a frame or led to another document.
            pressed = await self.page.call("() => globalThis.__screenproof?.presses.splice(0)[0]")
            if pressed and math.dist(pressed, (x, y)) > _TAP_TOLERANCE:
                raise HarnessError(f"The browser put a tap at ({x:.0f}, {y:.0f}) down at {tuple(pressed)}.")

    async def _mouse(self, action: str, x: float, y: float) -> None:
        button = {} if action == "mouseMoved" else {"button": "left", "clickCount": 1}
        await self.page.session.send("Input.dispatchMouseEvent", {"type": action, "x": x, "y": y, **button})

    async def _settle(self, after: str) -> None:
        traffic = self.page.traffic
        for _ in range(_MAX_SETTLE_ROUNDS):
            await traffic.idle()
            started = traffic.started
            try:
                options = {"after": after, "scripts": traffic.scripts}
                await self.page.call("options => globalThis.__screenproof?.settle(options)", options)
            except Navigated:
                after = "load"
                continue
            if traffic.started == started:
                break
            after = "requests"
        if self.gateway.unreachable:
            raise HarnessError(f"{self.gateway.unreachable[0]} is not in the cache and could not be fetched")

    async def _guarded(self, work: Coroutine[Any, Any, Value], patience: float = 1) -> Value:
        """Do work on the page, and sort its failures into the page's and ours."""
        page = self.page
        task, crash = asyncio.ensure_future(work), asyncio.ensure_future(page.crashed.wait())
        watched = [task, crash]
        try:
            if not (await asyncio.wait(watched, timeout=1, return_when=asyncio.FIRST_COMPLETED))[0]:
                watched.append(asyncio.ensure_future(until_hung(page.chromium.connection, page.session, patience)))
                await asyncio.wait(watched, return_when=asyncio.FIRST_COMPLETED)
            if page.crashed.is_set():
                raise PageFault("crashed", "the page crashed")
            if not task.done():
                raise PageFault("timeout", "the page stopped responding")
            return task.result()
        except Navigated as error:
            raise PageFault("timeout", "the page keeps reloading") from error
        except (PageFault, DevToolsError) as error:
            await self.discard_page()
            # A page that goes down with the whole browser is not to blame.
            if isinstance(error, PageFault) and await page.chromium.answers():
                raise
            raise HarnessError(f"The browser failed: {error}") from error
        finally:
            for each in watched:
                _abandon(each)


def _abandon(task: asyncio.Future[Any]) -> None:
    task.cancel()
    task.add_done_callback(lambda done: done.cancelled() or done.exception())
