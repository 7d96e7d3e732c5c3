"""Starting Chromium, and starting it again if it dies."""

import asyncio
import contextlib
import os
from collections.abc import AsyncIterator
from typing import TYPE_CHECKING, Self

from screenproof.benchmark_app import Viewport
from screenproof.browser.gateway import Gateway
from screenproof.browser.outside import NetworkPolicy, Outside
from screenproof.browser.site import Origin
from screenproof.browser.tab import Tab
from screenproof.errors import HarnessError
from screenproof.machine import browser_environment, browser_executable

if TYPE_CHECKING:
    from playwright import async_api as playwright

_FLAGS = (
    "--disable-gpu",
    "--disable-quic",
    "--disable-lcd-text",
    "--font-render-hinting=none",
    "--disable-smooth-scrolling",
    # This replaces Playwright's list, so it repeats what matters there. RenderDocument doubles the cost of a load.
    "--disable-features=RenderDocument,PaintHolding,HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,MediaRouter,"
    "AvoidUnnecessaryBeforeUnloadCheckSync,OptimizationHints,NetworkTimeServiceQuerying,PreconnectToSearch",
    # A page is left before V8's optimising compilers repay their cost.
    "--js-flags=--max-old-space-size=1024 --no-opt --no-maglev",
    # Whatever does not go through a tab's gateway goes nowhere.
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--force-webrtc-ip-handling-policy=disable_non_proxied_udp",
)


class Browser:
    """One Chromium, started when the first tab is asked for."""

    def __init__(self, policy: NetworkPolicy | None = None) -> None:
        self._outside = Outside(policy or NetworkPolicy())
        self._driver: playwright.Playwright | None = None
        self._chromium: playwright.Browser | None = None
        self._starting = asyncio.Lock()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        # The driver ends the browser that it started.
        if self._driver:
            await self._driver.stop()
        self._driver = self._chromium = None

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

    async def running(self) -> "playwright.Browser":
        from playwright.async_api import Error, async_playwright

        async with self._starting:
            if self._chromium and self._chromium.is_connected():
                return self._chromium
            self._driver = self._driver or await async_playwright().start()
            try:
                self._chromium = await self._driver.chromium.launch(
                    executable_path=browser_executable(),
                    env={**await asyncio.to_thread(browser_environment)},
                    args=_FLAGS,
                    chromium_sandbox=os.geteuid() != 0,
                    handle_sigint=False,
                )
            except Error as error:
                cause = error.message.splitlines()[0]
                raise HarnessError(f"The browser did not start ({cause}). Run `python -m evaluator doctor`.") from error
            return self._chromium
