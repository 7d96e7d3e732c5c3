"""One running Chromium."""

import asyncio
import contextlib
import os
import shutil
import signal
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from screenproof.browser.devtools import MAX_MESSAGE_BYTES, Connection, DevToolsError
from screenproof.errors import HarnessError
from screenproof.machine import browser_environment, browser_executable

_FLAGS = (
    *("--headless", "--remote-debugging-pipe", "--no-startup-window", "--no-first-run", "--mute-audio"),
    *("--password-store=basic", "--use-mock-keychain", "--disable-dev-shm-usage", "--disable-gpu"),
    # Nothing of Chromium's own calls home.
    *("--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-breakpad"),
    *("--disable-extensions", "--disable-default-apps", "--disable-field-trial-config", "--metrics-recording-only"),
    # Every page is in the foreground, however many there are.
    *("--disable-background-timer-throttling", "--disable-backgrounding-occluded-windows"),
    *("--disable-renderer-backgrounding", "--disable-hang-monitor", "--disable-ipc-flooding-protection"),
    *("--allow-pre-commit-input", "--disable-back-forward-cache", "--disable-prompt-on-repost"),
    # The same picture on every machine.
    *("--hide-scrollbars", "--force-color-profile=srgb", "--disable-lcd-text", "--font-render-hinting=none"),
    *("--disable-smooth-scrolling", "--enable-unsafe-swiftshader"),
    "--blink-settings=primaryHoverType=2,availableHoverTypes=2,primaryPointerType=4,availablePointerTypes=4",
    # RenderDocument doubles the cost of a load.
    "--disable-features=RenderDocument,PaintHolding,HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,MediaRouter,"
    "AvoidUnnecessaryBeforeUnloadCheckSync,OptimizationHints,NetworkTimeServiceQuerying,PreconnectToSearch,Translate",
    # A page is left before V8's optimising compilers repay their cost.
    "--js-flags=--max-old-space-size=1024 --no-opt --no-maglev",
    # Whatever does not go through a tab's gateway goes nowhere.
    *("--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--disable-quic"),
    "--force-webrtc-ip-handling-policy=disable_non_proxied_udp",
)
# Chromium reads descriptor 3 and writes 4, and ends when they close. So even if we are killed, nothing is left.
_STARTER = '"$@" 3<&0 4>&1 </dev/null >"$0/log" 2>&1; head -c 2000 "$0/log" >&2; rm -rf "$0"'
_START_SECONDS = 180


@dataclass(frozen=True)
class Chromium:
    connection: Connection
    version: str
    process: asyncio.subprocess.Process
    profile: Path

    @classmethod
    async def start(cls, *more_flags: str) -> Self:
        executable, environment = browser_executable(), await asyncio.to_thread(browser_environment)
        profile, pipe = Path(tempfile.mkdtemp(prefix="screenproof-browser-")), asyncio.subprocess.PIPE
        as_root = ["--no-sandbox"] if os.geteuid() == 0 else []
        process = await asyncio.create_subprocess_exec(
            *("/bin/sh", "-c", _STARTER, profile, executable),
            *(*_FLAGS, *as_root, *more_flags, f"--user-data-dir={profile}"),
            env=environment,
            stdin=pipe,
            stdout=pipe,
            stderr=pipe,
            limit=MAX_MESSAGE_BYTES,
            start_new_session=True,
        )
        assert process.stdin and process.stdout and process.stderr
        connection = Connection(process.stdout, process.stdin)
        try:
            about = await asyncio.wait_for(connection.send("Browser.getVersion"), _START_SECONDS)
        except BaseException as error:
            await _end(process, profile)
            if not isinstance(error, DevToolsError | TimeoutError):
                raise
            cause = (await process.stderr.read()).decode(errors="replace").strip()[:400] or "it gave no reason"
            raise HarnessError(f"The browser did not start ({cause}). Run `python -m evaluator doctor`.") from error
        return cls(connection, about["product"].rpartition("/")[2], process, profile)

    @property
    def is_running(self) -> bool:
        return not self.connection.reading.done()

    async def answers(self) -> bool:
        with contextlib.suppress(DevToolsError):
            return bool(await self.connection.send("Browser.getVersion"))
        return False

    async def stop(self) -> None:
        await _end(self.process, self.profile)
        # The pipe closes with the last process, and must do so before the event loop does.
        await asyncio.wait([self.connection.reading], timeout=1)


async def _end(process: asyncio.subprocess.Process, profile: Path) -> None:
    with contextlib.suppress(ProcessLookupError, PermissionError):
        os.killpg(process.pid, signal.SIGKILL)
    assert process.stdin
    process.stdin.close()
    await process.wait()
    shutil.rmtree(profile, ignore_errors=True)
