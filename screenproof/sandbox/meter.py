"""Measuring a running job against its limits."""

import contextlib
import os
import time
from pathlib import Path

import psutil

from screenproof.sandbox.job import Job

_MB = 2**20
_DISK_INTERVAL = 2.0


def family_of(pid: int) -> list[psutil.Process]:
    try:
        first = psutil.Process(pid)
        return [first, *first.children(recursive=True)]
    except psutil.Error:
        return []


def _seconds_and_memory(processes: list[psutil.Process]) -> tuple[float, float]:
    seconds = memory = 0.0
    for process in processes:
        with contextlib.suppress(psutil.Error):
            seconds += sum(process.cpu_times()[:4])
            memory += process.memory_info().rss
    return seconds, memory


class Meter:
    def __init__(self, job: Job, pid: int, from_now: bool = False) -> None:
        self._job = job
        self._pid = pid
        self._started = self._disk_measured = time.monotonic()
        self._seconds_before = _seconds_and_memory(family_of(pid))[0] if from_now else 0

    def exceeded(self, output_bytes: int) -> str | None:
        limits = self._job.limits
        processes = family_of(self._pid)
        seconds, memory = _seconds_and_memory(processes)
        checks = {
            f"{limits.cpu_seconds:g} s of processor time": seconds - self._seconds_before > limits.cpu_seconds,
            f"{limits.wall_seconds:g} s": time.monotonic() - self._started > limits.wall_seconds,
            f"{limits.memory_mb} MB of memory": memory > limits.memory_mb * _MB,
            f"{limits.output_mb} MB of output": output_bytes > limits.output_mb * _MB,
            f"{limits.processes} processes": len(processes) > limits.processes,
        }
        return next((limit for limit, passed in checks.items() if passed), None) or self._disk_exceeded()

    def _disk_exceeded(self) -> str | None:
        if time.monotonic() - self._disk_measured < _DISK_INTERVAL:
            return None
        limits = self._job.limits
        count = size = 0
        waiting: list[str | Path] = [self._job.scratch, *self._job.writable]
        while waiting:
            with contextlib.suppress(OSError), os.scandir(waiting.pop()) as entries:
                for entry in entries:
                    count += 1
                    size += entry.stat(follow_symlinks=False).st_size
                    if count > limits.files:
                        return f"{limits.files} files"
                    if entry.is_dir(follow_symlinks=False):
                        waiting.append(entry.path)
        self._disk_measured = time.monotonic()
        return f"{limits.disk_mb} MB of disk" if size > limits.disk_mb * _MB else None
