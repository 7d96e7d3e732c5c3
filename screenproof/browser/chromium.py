"""Tabs in one Chromium, which is started when first needed and again if it dies."""

import asyncio
import contextlib
from collections.abc import AsyncIterator
from typing import Self

from screenproof.benchmark_app import Viewport
from screenproof.browser.gateway import Gateway
from screenproof.browser.outside import NetworkPolicy, Outside
from screenproof.browser.process import Chromium
from screenproof.browser.site import Origin
from screenproof.browser.tab import Tab


class Browser:
    def __init__(self, policy: NetworkPolicy | None = None, *flags: str) -> None:
        self.policy = policy or NetworkPolicy()
        self._outside = Outside(self.policy)
        self._flags = flags
        self._chromium: Chromium | None = None
        self._starting = asyncio.Lock()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._stop()

    @contextlib.asynccontextmanager
    async def tab(self, site: Origin, viewport: Viewport, scale: float = 2) -> AsyncIterator[Tab]:
        gateway = Gateway(site, self._outside)
        tab = Tab(self.running, gateway, await gateway.start(), viewport, scale)
        try:
            yield tab
        finally:
            gateway.stop()
            await tab.discard_page()

    async def version(self) -> str:
        return (await self.running()).version

    async def running(self) -> Chromium:
        async with self._starting:
            if not (self._chromium and self._chromium.is_running):
                await self._stop()
                self._chromium = await Chromium.start(*self._flags)
            return self._chromium

    async def _stop(self) -> None:
        chromium, self._chromium = self._chromium, None
        if chromium:
            await chromium.stop()
