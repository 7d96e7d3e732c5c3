"""A job that stays running and answers requests, a line for a line, each within the job's limits."""

import asyncio
import contextlib
import os
import subprocess
import tempfile
from collections.abc import AsyncIterator
from typing import IO

from screenproof.sandbox.job import Finished, Job
from screenproof.sandbox.meter import Meter
from screenproof.sandbox.runner import started, watch


class Service:
    def __init__(self, job: Job, process: asyncio.subprocess.Process, errors: IO[bytes]) -> None:
        self._job, self._process, self._errors = job, process, errors

    async def ask(self, request: str) -> str | Finished:
        """The reply, or how the job ended instead. After that, or a cancellation, it must not be asked again."""
        assert self._process.stdin and self._process.stdout
        meter = Meter(self._job, self._process.pid, from_now=True)
        self._process.stdin.write(f"{request}\n".encode())
        reply = asyncio.ensure_future(self._process.stdout.readline())
        try:
            if exceeded := await watch(reply, meter, lambda: os.fstat(self._errors.fileno()).st_size):
                return Finished(1, "", exceeded)
            line = reply.result()
        except ValueError:
            return Finished(1, "", f"{self._job.limits.output_mb} MB of output")
        finally:
            reply.cancel()
        if line.endswith(b"\n"):
            return line.decode(errors="replace")
        self._errors.seek(0)
        return Finished(await self._process.wait(), self._errors.read(2**16).decode(errors="replace"))


@contextlib.asynccontextmanager
async def service(job: Job) -> AsyncIterator[Service]:
    """The job reads requests on standard input, and should end when that does."""
    with tempfile.TemporaryFile() as errors:
        async with started(job, subprocess.PIPE, subprocess.PIPE, errors) as process:
            yield Service(job, process, errors)
