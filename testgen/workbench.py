"""What the runs of one command share: settings, compilers, a browser, the click model and the designs' readings."""

import asyncio
import contextlib
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self

from screenproof.benchmark_app import BenchmarkApp
from screenproof.browser import Browser, NetworkPolicy
from screenproof.build import BuildOptions
from screenproof.build.compilers import Compilers
from screenproof.formats.config import Config
from screenproof.llm.budget import Budget
from screenproof.llm.client import ClientOptions, ModelClient
from screenproof.machine.cores import usable_cores
from testgen.judging.formats import LOCAL_JUDGE
from testgen.judging.run import Judge


@dataclass(frozen=True)
class Settings:
    """Plain values, so that they can be sent to another process."""

    config: Config = field(default_factory=Config)
    offline: bool = False
    trust_projects: bool = False
    click_model: str | None = None

    @property
    def build(self) -> BuildOptions:
        return BuildOptions(trust_projects=self.trust_projects, offline=self.offline)

    @property
    def network(self) -> NetworkPolicy:
        cdns = self.config.network.cdns
        return NetworkPolicy(self.offline) if cdns is None else NetworkPolicy(self.offline, tuple(cdns))


def model_client(name: str, config: Config, budget: Budget) -> ModelClient:
    """A client that may be shown screenshots. Raises InputError at once if the model has no key."""
    options = ClientOptions(workers=config.testgen.eval_workers, attempts=config.llm.max_retries)
    client = ModelClient(name, config.models, options, budget)
    client.require_images()
    return client


def choose_judge(name: str | None, config: Config, budget: Budget, tag: str | None = None) -> Judge:
    """The judge of that name, else the configured one, else `local`."""
    name = name or config.testgen.eval_model or LOCAL_JUDGE
    return Judge(None if name == LOCAL_JUDGE else model_client(name, config, budget), tag)


class Workbench:
    """Use it in `async with`. Nothing starts until a run needs it."""

    def __init__(self, settings: Settings, budget: Budget | None = None) -> None:
        self.settings = settings
        self.budget = budget or Budget()
        self.browser = Browser(settings.network)
        self.compilers = Compilers()
        name = settings.click_model
        self.click_client = model_client(name, settings.config, self.budget) if name else None
        self._readers = ThreadPoolExecutor(min(usable_cores(), 8), "reference")
        self._readings: dict[tuple[Callable[[Path], object], Path], asyncio.Future[None]] = {}
        self._exits = contextlib.AsyncExitStack()

    async def __aenter__(self) -> Self:
        self._exits.callback(self._readers.shutdown, wait=False, cancel_futures=True)
        await self._exits.enter_async_context(self.browser)
        await self._exits.enter_async_context(self.compilers)
        if self.click_client:
            await self._exits.enter_async_context(self.click_client)
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._exits.aclose()

    def read_designs(self, app: BenchmarkApp, reader: Callable[[Path], object]) -> "asyncio.Future[object]":
        """Start to fill a reader's cache, once for each screenshot however many runs ask, and off the event loop."""
        for image in app.images:
            if (reader, image) not in self._readings:
                reading = asyncio.get_running_loop().run_in_executor(self._readers, _read_ahead, reader, image)
                self._readings[reader, image] = reading
        return asyncio.ensure_future(asyncio.wait([self._readings[reader, image] for image in app.images]))


def _read_ahead(reader: Callable[[Path], object], image: Path) -> None:
    # Whoever needs this reading meets the same failure, and reports it.
    with contextlib.suppress(Exception):
        reader(image)
