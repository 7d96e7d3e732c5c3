"""A page's requests: which are still open, and handing those over HTTPS to the gateway."""

import asyncio
import base64

from screenproof.browser.devtools import Message, Session
from screenproof.browser.gateway import Gateway
from screenproof.browser.site import ORIGIN, Request

_AWAITED = ("Document", "Script", "Stylesheet", "Font", "Image", "Fetch", "XHR")


class Traffic:
    def __init__(self, session: Session, gateway: Gateway) -> None:
        self._session = session
        self._gateway = gateway
        self._open: set[str] = set()
        self._idle = asyncio.Event()
        self.started = 0
        self.scripts: list[str] = []
        """The site's own scripts that this document has asked for."""

    async def watch(self) -> None:
        self._session.on("Network.requestWillBeSent", self._began)
        self._session.on("Network.loadingFinished", self._ended)
        self._session.on("Network.loadingFailed", self._ended)
        self._session.react("Fetch.requestPaused", self._answer)
        await self._session.send("Network.enable", {"maxTotalBufferSize": 0, "maxResourceBufferSize": 0})
        await self._session.send("Fetch.enable", {"patterns": [{"urlPattern": "https://*"}]})

    def forget(self) -> None:
        self._open.clear()
        self.scripts.clear()

    async def idle(self) -> None:
        while self._open:
            self._idle.clear()
            await self._idle.wait()

    def _began(self, event: Message) -> None:
        url, kind = event["request"]["url"], event.get("type")
        # A worker's script has no loader, and its end is reported elsewhere.
        if kind not in _AWAITED or not event["loaderId"] or not url.startswith("http"):
            return
        if kind == "Document":
            self.forget()
        elif kind == "Script" and url.startswith(f"{ORIGIN}/"):
            self.scripts.append(url)
        self.started += 1
        # A reply that the page never reads is never reported as finished, so the page's runtime counts these.
        if kind not in ("Fetch", "Document"):
            self._open.add(event["requestId"])

    def _ended(self, event: Message) -> None:
        self._open.discard(event["requestId"])
        self._idle.set()

    async def _answer(self, event: Message) -> None:
        asked = event["request"]
        reply = await self._gateway.answer(Request(asked["url"], asked["method"], event["resourceType"].lower()))
        paused = {"requestId": event["requestId"]}
        if reply is None:
            await self._session.send("Fetch.failRequest", {**paused, "errorReason": "BlockedByClient"})
            return
        headers = {"content-type": reply.content_type, "access-control-allow-origin": "*"}
        answer = {
            "responseCode": reply.status,
            "responseHeaders": [{"name": name, "value": value} for name, value in headers.items()],
            "body": base64.b64encode(reply.body).decode(),
        }
        await self._session.send("Fetch.fulfillRequest", paused | answer)
