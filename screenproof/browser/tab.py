"""One phone-sized page, reused from visit to visit with nothing carried over."""

import asyncio
import base64
import contextlib
import json
from collections.abc import Awaitable, Callable, Coroutine
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, TypeVar

from screenproof.benchmark_app import Viewport
from screenproof.browser.gateway import FRESH_URL, Gateway
from screenproof.browser.site import ORIGIN, Origin
from screenproof.browser.traffic import Traffic
from screenproof.browser.watchdog import until_hung
from screenproof.errors import HarnessError

if TYPE_CHECKING:
    from playwright import async_api as playwright

Value = TypeVar("Value")
_SCRIPTS = Path(__file__).parent / "scripts"
_RUNTIME = ("clock.js", "happenings.js", "settle.js")
_ISOLATED_WORLD = "reader"
_STORAGE = "cookies,file_systems,indexeddb,local_storage,service_workers,cache_storage,storage_buckets"
# A page that polls or redirects for ever is taken as it stands after this many waves of requests.
_MAX_SETTLE_ROUNDS = 8
_NAVIGATED = ("context was destroyed", "target navigated", "Cannot find context", "Promise was collected")


class PageFault(Exception):
    """The page hung or crashed, by its own doing."""

    def __init__(self, kind: Literal["timeout", "crashed"], detail: str) -> None:
        super().__init__(detail)
        self.kind = kind


class _Navigated(Exception):
    """The document went away under a script."""


class Tab:
    page: "playwright.Page"
    """There from the first `open`. Replaced after a fault."""

    def __init__(
        self,
        chromium: Callable[[], Awaitable["playwright.Browser"]],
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
        self._context: playwright.BrowserContext | None = None
        self._scriptless_pages = 0

    async def open(self, path: str, site: Origin | None = None) -> None:
        """Load a path of the site in a fresh state, and wait until it has settled."""
        self._scriptless_pages = 0
        if self._context and self._chromium.is_connected():
            try:
                await self._guarded(self._wipe(new_site=site is not None and site != self.gateway.site))
            except PageFault:
                # The last page's fault, as it was left: not this one's.
                await self.start_page()
        else:
            await self.start_page()
        self.gateway.site = site or self.gateway.site
        self.gateway.unreachable.clear()
        await self._guarded(self._load(f"{ORIGIN}/{path.lstrip('/')}"))

    async def open_scriptless(self, path: str, site: Origin) -> None:
        """As `open`, for a page that runs no script. Such a page stores nothing, so the next one needs no wipe."""
        if self._scriptless_pages and self._context and self._chromium.is_connected():
            self.gateway.site = site
            self.gateway.unreachable.clear()
            # The same address would be a reload, which restores the scroll position.
            await self._guarded(self._replace(f"{ORIGIN}/{path.lstrip('/')}?{self._scriptless_pages}"))
        else:
            await self.open(path, site)
        self._scriptless_pages += 1

    async def tap(self, x: float, y: float) -> None:
        """Press and release at a point with real input, and wait until the page has settled."""
        await self._guarded(self._tap(x, y))

    async def settle(self) -> None:
        await self._guarded(self._settle("change"))

    async def call(self, script: Path, argument: object = None, isolated: bool = False, patience: float = 1) -> Any:
        """Run a file that holds one function expression, and give its result as parsed JSON.

        An isolated script shares the DOM but none of the page's JavaScript, so the page cannot tamper with it, and
        its timers are real. `patience` multiplies the time that it may take.
        """
        return await self._guarded(self._call(_source(script), argument, isolated), patience)

    async def call_large(self, script: Path, patience: float = 1) -> Any:
        """As an isolated `call`, for a script that is dear to send: it is sent once, and kept for the next pages."""
        name = f"globalThis[{json.dumps(script.name)}]"
        if script not in self._kept:
            await self._guarded(self._keep(f"{name} = {_source(script)}"))
            self._kept.add(script)
        return await self._guarded(self._call(name, isolated=True), patience)

    async def screenshot(self, height: int | None = None) -> bytes:
        """As PNG: the viewport, or the page from its top down to a height."""
        options: dict[str, Any] = {"optimizeForSpeed": True}
        if height is not None:
            clip = {"x": 0, "y": 0, "width": self.viewport.width, "height": height, "scale": 1}
            options |= {"captureBeyondViewport": True, "clip": clip}
        shot = await self._guarded(self._session.send("Page.captureScreenshot", options), patience=2)
        return base64.b64decode(shot["data"])

    async def archive(self) -> bytes:
        """The page as it stands, with its styles and pictures and without its scripts, as MHTML."""
        snapshot = await self._guarded(self._session.send("Page.captureSnapshot"), patience=4)
        return str(snapshot["data"]).encode()

    async def resize(self, height: int) -> None:
        """Change the viewport's height until the next `open`."""
        await self._guarded(self._set_viewport(replace(self.viewport, height=height)))
        await self.settle()

    async def start_page(self) -> None:
        """Replace the page by a new one in a new context."""
        await self.discard_page()
        self._chromium = await self._start_chromium()
        self._crashed = asyncio.get_running_loop().create_future()
        await self._guarded(self._new_context())

    async def discard_page(self) -> None:
        from playwright.async_api import Error

        context, self._context = self._context, None
        if context:
            with contextlib.suppress(Error):
                await context.close()

    async def _new_context(self) -> None:
        self._context = await self._chromium.new_context(
            no_viewport=True,
            locale="en-US",
            timezone_id="UTC",
            color_scheme="light",
            service_workers="block",
            accept_downloads=False,
            proxy={"server": self._proxy, "bypass": "<-loopback>"},
        )
        await self._context.add_init_script(";\n".join(_source(_SCRIPTS / name) for name in _RUNTIME))
        self.page = await self._context.new_page()
        crashed = self._crashed
        self.page.once("crash", lambda _: crashed.set_result(None))
        self._session = await self._context.new_cdp_session(self.page)
        self._traffic = Traffic(self._session, self.gateway)
        await self._traffic.watch()
        await self._set_viewport(self._usual_viewport)
        self._pointer_inside = False
        self._kept: set[Path] = set()

    async def _keep(self, source: str) -> None:
        await self._session.send("Page.enable")
        options = {"source": source, "worldName": _ISOLATED_WORLD, "runImmediately": True}
        await self._session.send("Page.addScriptToEvaluateOnNewDocument", options)

    async def _set_viewport(self, viewport: Viewport) -> None:
        self.viewport = viewport
        size = {"width": viewport.width, "height": viewport.height}
        screen = {"screenWidth": viewport.width, "screenHeight": self._usual_viewport.height}
        metrics = {**size, **screen, "deviceScaleFactor": self.scale, "mobile": False}
        await self._session.send("Emulation.setDeviceMetricsOverride", metrics)

    async def _wipe(self, new_site: bool) -> None:
        # Leave first, so that nothing can be written after the wipe.
        await self._session.send("Page.navigate", {"url": FRESH_URL})
        await self._call("() => __screenproof.wipe()")
        chores = [
            self._session.send("Storage.clearDataForOrigin", {"origin": ORIGIN, "storageTypes": _STORAGE}),
            self._session.send("Page.resetNavigationHistory"),
            *([self._session.send("Network.clearBrowserCache")] if new_site else []),
            *([self._mouse("mouseMoved", -1, -1)] if self._pointer_inside else []),
            *([self._set_viewport(self._usual_viewport)] if self.viewport != self._usual_viewport else []),
            *(popup.close() for popup in self.page.context.pages if popup is not self.page),
        ]
        await asyncio.gather(*chores)
        self._pointer_inside = False

    async def _replace(self, url: str) -> None:
        await self._session.send("Network.clearBrowserCache")
        if self.viewport != self._usual_viewport:
            await self._set_viewport(self._usual_viewport)
        await self._load(url)

    async def _load(self, url: str) -> None:
        self._traffic.forget()
        await self._session.send("Page.navigate", {"url": url})
        await self._settle("load")

    async def _tap(self, x: float, y: float) -> None:
        self._pointer_inside = True
        await asyncio.gather(self._mouse("mousePressed", x, y), self._mouse("mouseReleased", x, y))
        await self._settle("change")

    async def _mouse(self, action: str, x: float, y: float) -> None:
        button = {} if action == "mouseMoved" else {"button": "left", "clickCount": 1}
        await self._session.send("Input.dispatchMouseEvent", {"type": action, "x": x, "y": y, **button})

    async def _settle(self, after: str) -> None:
        for _ in range(_MAX_SETTLE_ROUNDS):
            await self._traffic.idle()
            started = self._traffic.started
            try:
                options = {"after": after, "scripts": self._traffic.scripts}
                await self._call("options => globalThis.__screenproof?.settle(options)", options)
            except _Navigated:
                after = "load"
                continue
            if self._traffic.started == started:
                break
            after = "requests"
        if self.gateway.unreachable:
            raise HarnessError(f"{self.gateway.unreachable[0]} is not in the cache and could not be fetched")

    async def _call(self, function: str, argument: object = None, isolated: bool = False) -> Any:
        from playwright.async_api import Error

        expression = f"(async () => JSON.stringify(await ({function}\n)({json.dumps(argument)})))()"
        options: dict[str, Any] = {"expression": expression, "awaitPromise": True}
        try:
            if isolated:
                frame = (await self._session.send("Page.getFrameTree"))["frameTree"]["frame"]["id"]
                place = {"frameId": frame, "worldName": _ISOLATED_WORLD}
                world = await self._session.send("Page.createIsolatedWorld", place)
                options["contextId"] = world["executionContextId"]
            reply = await self._session.send("Runtime.evaluate", options)
        except Error as error:
            if any(sign in error.message for sign in _NAVIGATED):
                raise _Navigated from error
            raise
        if "exceptionDetails" in reply:
            raise HarnessError(f"A script of ours failed in the page: {reply['result'].get('description')}")
        return json.loads(reply["result"].get("value", "null"))

    async def _guarded(self, work: Coroutine[Any, Any, Value], patience: float = 1) -> Value:
        """Do work on the page, and sort its failures into the page's and ours."""
        from playwright.async_api import Error

        task = asyncio.ensure_future(work)
        try:
            await asyncio.wait([task, self._crashed], timeout=1, return_when=asyncio.FIRST_COMPLETED)
            if not task.done() and not self._crashed.done():
                await self._wait_while_alive(task, patience)
            if self._crashed.done():
                raise PageFault("crashed", "the page crashed")
            if not task.done():
                raise PageFault("timeout", "the page stopped responding")
            return task.result()
        except _Navigated as error:
            raise PageFault("timeout", "the page keeps reloading") from error
        except (PageFault, Error) as error:
            await self.discard_page()
            if isinstance(error, PageFault) and await self._chromium_answers():
                raise
            raise HarnessError(f"The browser failed: {str(error).splitlines()[0]}") from error
        finally:
            _abandon(task)

    async def _wait_while_alive(self, task: asyncio.Future[Any], patience: float) -> None:
        watchdog = asyncio.ensure_future(until_hung(self._chromium, patience))
        try:
            await asyncio.wait([task, watchdog, self._crashed], return_when=asyncio.FIRST_COMPLETED)
        finally:
            _abandon(watchdog)

    async def _chromium_answers(self) -> bool:
        """A page that goes down with the whole browser is not to blame."""
        from playwright.async_api import Error

        try:
            await (await self._chromium.new_browser_cdp_session()).detach()
        except Error:
            return False
        return True


def _abandon(task: asyncio.Future[Any]) -> None:
    task.cancel()
    task.add_done_callback(lambda done: done.cancelled() or done.exception())


@cache
def _source(script: Path) -> str:
    return script.read_text(encoding="utf-8").strip().removesuffix(";")
