"""A page in a browser context of its own, with our runtime in every document."""

import asyncio
import contextlib
import json
from functools import cache
from pathlib import Path
from typing import Any, Self

from screenproof.browser.devtools import DevToolsError, Message, Session
from screenproof.browser.gateway import FRESH_URL, Gateway
from screenproof.browser.process import Chromium
from screenproof.browser.site import ORIGIN
from screenproof.browser.traffic import Traffic
from screenproof.errors import HarnessError

_SCRIPTS = Path(__file__).parent / "scripts"
_RUNTIME = ("clock.js", "happenings.js", "leave.js", "settle.js")
# A renderer grows with every document that it loads.
_LOADS_A_PAGE = 200
_ISOLATED_WORLD = "reader"
# A page may have replaced its JSON.
_STRINGIFY = "(globalThis.__screenproof?.real ?? JSON).stringify"
_STORAGE = "cookies,file_systems,indexeddb,local_storage,service_workers,cache_storage,storage_buckets"
_NAVIGATED = ("context was destroyed", "target navigated", "Cannot find context", "Promise was collected")
_FONTS = {"standard": "Times New Roman", "serif": "Times New Roman", "sansSerif": "Arial", "fixed": "Monospace"}
_SURROUNDINGS: dict[str, Message] = {
    "Page.enable": {},
    "Performance.enable": {},  # For the watchdog.
    "Page.setFontFamilies": {"fontFamilies": _FONTS},
    "Emulation.setLocaleOverride": {"locale": "en-US"},
    "Emulation.setUserAgentOverride": {"userAgent": "", "acceptLanguage": "en-US"},
    "Emulation.setTimezoneOverride": {"timezoneId": "UTC"},
    "Emulation.setEmulatedMedia": {"features": [{"name": "prefers-color-scheme", "value": "light"}]},
    "Emulation.setFocusEmulationEnabled": {"enabled": True},
}


class Navigated(Exception):
    """The document went away under a script."""


class Page:
    def __init__(self, chromium: Chromium, context: str, session: Session, gateway: Gateway) -> None:
        self.chromium, self.session = chromium, session
        self.traffic = Traffic(session, gateway)
        self.crashed = asyncio.Event()
        self._opened_a_window = False
        self.scriptless = False
        self._loads = 0
        self._kept: set[Path] = set()
        self._context = context
        self._committed = asyncio.Event()
        self._documents = 0
        """Of any frame, since the last `replace`."""
        session.on("Inspector.targetCrashed", lambda _: self.crashed.set())
        session.on("Page.frameNavigated", self._note_document)
        session.on("Page.windowOpen", self._note_window)
        session.react("Page.javascriptDialogOpening", self._accept_dialog)

    @classmethod
    async def create(cls, chromium: Chromium, gateway: Gateway, proxy: str) -> Self:
        send = chromium.connection.send
        context = await send("Target.createBrowserContext", {"proxyServer": proxy, "proxyBypassList": "<-loopback>"})
        await send("Browser.setDownloadBehavior", {"behavior": "deny", **context})
        target = await send("Target.createTarget", {"url": "about:blank", **context})
        attached = await send("Target.attachToTarget", {"flatten": True, **target})
        page = cls(chromium, context["browserContextId"], Session(chromium.connection, attached["sessionId"]), gateway)
        runtime = {"source": ";\n".join(source_of(_SCRIPTS / name) for name in _RUNTIME)}
        commands = _SURROUNDINGS | {"Page.addScriptToEvaluateOnNewDocument": runtime}
        await asyncio.gather(page.traffic.watch(), *(page.session.send(*command) for command in commands.items()))
        return page

    @property
    def is_spent(self) -> bool:
        return self._opened_a_window or self._loads >= _LOADS_A_PAGE or not self.chromium.is_running

    async def close(self) -> None:
        with contextlib.suppress(DevToolsError):
            await self.chromium.connection.send("Target.disposeBrowserContext", {"browserContextId": self._context})

    async def empty(self, with_cache: bool) -> None:
        """Make ready for `replace`. Most pages can wipe what they stored by themselves, which saves a page load."""
        # A script that still runs could fill the cache again.
        if (with_cache and not self.scriptless) or not await self._wipe_itself():
            # Leave first, so that nothing can be written after the wipe.
            await self.session.send("Page.navigate", {"url": FRESH_URL})
            await self.call("() => __screenproof.leave()")
            await self.session.send("Storage.clearDataForOrigin", {"origin": ORIGIN, "storageTypes": _STORAGE})
        if with_cache:
            await self.session.send("Network.clearBrowserCache")

    async def replace(self, url: str) -> None:
        """Load an address as the only entry of the history. Returns once its document is there."""
        await self.session.send("Page.resetNavigationHistory")
        self.traffic.forget()
        self._committed.clear()
        self._documents, self._loads = 0, self._loads + 1
        with contextlib.suppress(Navigated):
            await self.call("addresses => __screenproof.replace(addresses)", {"fresh": FRESH_URL, "next": url})
        await self._committed.wait()

    async def call(self, function: str, argument: object = None, isolated: bool = False) -> Any:
        expression = f"(async () => {_STRINGIFY}(await ({function}\n)({json.dumps(argument)})))()"
        options: Message = {"expression": expression, "awaitPromise": True}
        try:
            if isolated:
                frame = (await self.session.send("Page.getFrameTree"))["frameTree"]["frame"]["id"]
                place = {"frameId": frame, "worldName": _ISOLATED_WORLD}
                world = await self.session.send("Page.createIsolatedWorld", place)
                options["contextId"] = world["executionContextId"]
            reply = await self.session.send("Runtime.evaluate", options)
        except DevToolsError as error:
            if any(sign in str(error) for sign in _NAVIGATED):
                raise Navigated from error
            raise
        if "exceptionDetails" in reply:
            raise HarnessError(f"A script of ours failed in the page: {reply['result'].get('description')}")
        return json.loads(reply["result"].get("value", "null"))

    async def keep(self, script: Path) -> str:
        """Put a script's function in the isolated world of this document and every later one. Gives its name there."""
        name = f"globalThis[{json.dumps(script.name)}]"
        if script not in self._kept:
            options = {"source": f"{name} = {source_of(script)}", "worldName": _ISOLATED_WORLD, "runImmediately": True}
            await self.session.send("Page.addScriptToEvaluateOnNewDocument", options)
            self._kept.add(script)
        return name

    async def _wipe_itself(self) -> bool:
        with contextlib.suppress(Navigated):
            return self._documents == 1 and bool(await self.call("() => globalThis.__screenproof?.leave()"))
        return False

    def _note_document(self, event: Message) -> None:
        self._documents += 1
        if "parentId" not in event["frame"]:
            self._committed.set()

    def _note_window(self, _: Message) -> None:
        self._opened_a_window = True

    async def _accept_dialog(self, _: Message) -> None:
        await self.session.send("Page.handleJavaScriptDialog", {"accept": True})


@cache
def source_of(script: Path) -> str:
    return script.read_text(encoding="utf-8").strip().removesuffix(";")
