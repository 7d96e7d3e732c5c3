"""Timing commands, with the processor time and memory of everything that they start."""

import contextlib
import os
import subprocess
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager
from dataclasses import dataclass
from pathlib import Path
from unittest import mock

import psutil

_SAMPLE_SECONDS = 2


@dataclass
class Cost:
    seconds: float = 0
    busy: float = 0
    """The share of the machine's processor time that was used, by anything."""
    peak_bytes: int = 0

    def __str__(self) -> str:
        memory = f"{self.peak_bytes / 1e9:6.2f} GB" if self.peak_bytes else ""
        return f"{self.seconds:8.2f} s {self.busy:5.0%} busy {memory}"


def own_cache(work: Path) -> AbstractContextManager[object]:
    """An empty cache for this process and its commands, so that the user's neither helps nor suffers."""
    return mock.patch.dict(os.environ, SCREENPROOF_CACHE=str(work / "cache"))


def run(*arguments: object) -> None:
    """`python -m ...`, which must succeed."""
    line = [sys.executable, "-m", *map(str, arguments)]
    done = subprocess.run(line, capture_output=True, text=True)
    if done.returncode:
        raise SystemExit(f"{' '.join(line)} ended with status {done.returncode}:\n{done.stderr[-3000:]}")


@contextlib.contextmanager
def measured(title: str, memory: bool = False) -> Iterator[Cost]:
    """Prints what the block cost. Sampling memory takes a little time itself, so it is done only when asked for."""
    cost, over = Cost(), threading.Event()

    def sample() -> None:
        while memory and not over.wait(_SAMPLE_SECONDS):
            cost.peak_bytes = max(cost.peak_bytes, _memory_of_children())

    threading.Thread(target=sample, daemon=True).start()
    psutil.cpu_percent()
    started = time.perf_counter()
    try:
        yield cost
    finally:
        over.set()
    cost.seconds, cost.busy = time.perf_counter() - started, psutil.cpu_percent() / 100
    print(f"{title:<52}{cost}", flush=True)


def _memory_of_children() -> int:
    """A page that processes share counts once, where the system can tell."""
    total = 0
    for process in psutil.Process().children(recursive=True):
        with contextlib.suppress(psutil.Error):
            used = process.memory_full_info()
            total += getattr(used, "pss", used.rss)
    return total
