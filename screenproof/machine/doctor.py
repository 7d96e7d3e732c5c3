"""Trying each thing that an evaluation needs, and installing what is missing."""

import asyncio
import shutil
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from screenproof.browser import Browser
from screenproof.cache import cache_folder, cache_root
from screenproof.errors import HarnessError, ScreenproofError
from screenproof.machine.assets import asset_folder, axe_script
from screenproof.machine.browser import browser_executable
from screenproof.machine.node import node_executable, npm_executable, program_version
from screenproof.machine.packages import remedies
from screenproof.sandbox import require_sandbox


@dataclass(frozen=True)
class Finding:
    need: str
    works: bool
    detail: str
    commands: tuple[str, ...] = ()
    """Ways to install it, best first."""


def examine(*, fix: bool = False, trust_projects: bool = False) -> Iterator[Finding]:
    """Each need comes after those that it depends on. Fonts and axe-core are fetched even without `fix`."""
    trials: dict[str, Callable[[], str]] = {
        "cache": _cache,
        "node": lambda: f"{program_version(node_executable())} at {node_executable()}",
        "npm": lambda: f"{program_version(npm_executable())} at {npm_executable()}",
        "sandbox": (lambda: "not used: the projects are trusted") if trust_projects else require_sandbox,
        "fonts": lambda: f"{len(list(asset_folder('fonts').glob('*.ttf')))} pinned files",
        "axe-core": lambda: str(axe_script()),
        "browser": lambda: asyncio.run(_browser()),
    }
    for need, trial in trials.items():
        finding = _try(need, trial)
        for remedy in remedies(need) if fix else []:
            if finding.commands and remedy.apply():
                finding = _try(need, trial)
        yield finding


def _try(need: str, trial: Callable[[], str]) -> Finding:
    try:
        return Finding(need, True, trial())
    except (ScreenproofError, OSError) as error:
        # Installing cures neither a wrong setting nor a sandbox that the system blocks.
        curable = isinstance(error, HarnessError) and not (need == "sandbox" and shutil.which("bwrap"))
        return Finding(need, False, str(error), tuple(map(str, remedies(need))) if curable else ())


def _cache() -> str:
    with tempfile.TemporaryFile(dir=cache_folder("assets")):
        return f"{cache_root()}, {shutil.disk_usage(cache_root()).free / 2**30:.0f} GB free"


async def _browser() -> str:
    executable = browser_executable()
    async with Browser() as browser:
        return f"Chromium {await browser.version()} at {executable}"
