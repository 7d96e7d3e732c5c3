"""Running a command's work so that Ctrl-C ends it, and every process that it started, at once."""

import asyncio
import contextlib
import os
import signal
import sys
import threading
from collections.abc import Coroutine
from typing import TYPE_CHECKING, Any, NoReturn, TypeVar

if TYPE_CHECKING:
    import psutil

Value = TypeVar("Value")
_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)
_SECONDS_TO_TIDY_UP = 0.8
_SHOW_CURSOR = "\x1b[?25h"


def run_async(work: Coroutine[Any, Any, Value], way_on: str = "run the command again") -> Value:
    """`asyncio.run` for commands. A signal cancels the work and, after a moment to tidy up, ends the process.

    Waiting for threads would take as long as their work does. Files are written atomically, so it is safe not to.
    """
    endings: list[_Ending] = []

    async def guarded() -> Value:
        task, loop = asyncio.ensure_future(work), asyncio.get_running_loop()

        def interrupt(number: int, _: object) -> None:
            if endings:
                return
            endings.append(_Ending(number, way_on))
            loop.call_soon_threadsafe(task.cancel)
            threading.Timer(_SECONDS_TO_TIDY_UP, endings[0].now).start()

        for number, handler in usual.items():
            if handler != signal.SIG_IGN or number == signal.SIGINT:  # nohup must keep its meaning.
                signal.signal(number, interrupt)
        try:
            return await task
        finally:
            if endings:
                endings[0].now()

    usual = {number: signal.getsignal(number) for number in _SIGNALS}
    try:
        return asyncio.run(guarded())
    finally:
        for number, handler in usual.items():
            signal.signal(number, handler)


class _Ending:
    def __init__(self, number: int, way_on: str) -> None:
        self._status, self._way_on = 128 + number, way_on
        self._once = threading.Lock()
        # Listed now, because a child whose parent ends first is no longer ours to find.
        self._children = _descendants()

    def now(self) -> NoReturn:
        import psutil

        with self._once:
            for process in {*self._children, *_descendants()}:
                with contextlib.suppress(psutil.Error):
                    process.kill()
            with contextlib.suppress(OSError):
                cursor = _SHOW_CURSOR if os.isatty(2) else ""
                os.write(2, f"{cursor}\nInterrupted. Finished work is kept: {self._way_on} to go on.\n".encode())
                sys.stdout.flush()
            os._exit(self._status)


def _descendants() -> "list[psutil.Process]":
    import psutil

    return psutil.Process().children(recursive=True)
