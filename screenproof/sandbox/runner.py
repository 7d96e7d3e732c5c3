"""Starting a job, watching it, and ending everything that it started."""

import asyncio
import contextlib
import os
import signal
import subprocess
import sys
import tempfile
import uuid
from collections.abc import AsyncIterator, Callable, Iterator
from pathlib import Path
from typing import IO, Any

import psutil

from screenproof.errors import HarnessError
from screenproof.sandbox.isolation import confining_prefix, require_sandbox
from screenproof.sandbox.job import Finished, Job
from screenproof.sandbox.meter import Meter, family_of

_POLL_SECONDS = 0.25
_LARGEST_PIPE = 2**20
_MARK = "SCREENPROOF_JOB"


async def run_job(job: Job) -> Finished:
    """Run to the end or to a limit. No process of the job outlives this call, even if it is cancelled."""
    try:
        # A file, not a pipe: a child that keeps it open holds nothing up.
        with tempfile.TemporaryFile() as output, _pipe_to(job.log) as pipe:

            def printed() -> int:
                return os.fstat(output.fileno()).st_size + (job.log.stat().st_size if job.log else 0)

            async with started(job, subprocess.DEVNULL, pipe or output, output) as process:
                ending = asyncio.ensure_future(process.wait())
                exceeded = await watch(ending, Meter(job, process.pid), printed)
            output.seek(0)
            text = output.read(job.limits.output_mb * 2**20).decode(errors="replace")
            return Finished(await ending, text, exceeded)
    except OSError as error:
        raise HarnessError(f"Cannot run {job.command[0]}: {error}") from error


@contextlib.asynccontextmanager
async def started(
    job: Job, stdin: int, stdout: int | IO[bytes], stderr: IO[bytes]
) -> AsyncIterator[asyncio.subprocess.Process]:
    """The job's first process. All its processes are ended with the block."""
    if job.confined:
        require_sandbox()
    mark = uuid.uuid4().hex
    for folder in (job.home, job.temporary, *job.covers.values()):
        folder.mkdir(exist_ok=True)
    process = await asyncio.create_subprocess_exec(
        *(confining_prefix(job) if job.confined else []),
        *job.command,
        cwd=job.cwd or job.scratch,
        env={**_base_environment(job), **job.environment, _MARK: mark},
        stdin=stdin,
        stdout=stdout,
        stderr=stderr,
        limit=job.limits.output_mb * 2**20,
        start_new_session=True,
    )
    try:
        yield process
    finally:
        # On Linux a confined job has its own process namespace, which ends with it.
        strays = [] if job.confined and sys.platform == "linux" else _marked(mark)
        _end(process, [*(family_of(process.pid) if process.returncode is None else []), *strays])
        await process.wait()


async def watch(work: asyncio.Future[Any], meter: Meter, printed: Callable[[], int]) -> str | None:
    """Wait until the work is done, or give the limit that the job passed first."""
    while not (await asyncio.wait([work], timeout=_POLL_SECONDS))[0]:
        if exceeded := await asyncio.to_thread(meter.exceeded, printed()):
            return exceeded
    return None


@contextlib.contextmanager
def _pipe_to(log: Path | None) -> Iterator[IO[bytes] | None]:
    """Given the file itself, a job could write over it. Nothing waits for the pipe to close."""
    if log is None:
        yield None
        return
    loop, ends = asyncio.get_running_loop(), os.pipe()
    with os.fdopen(ends[0], "rb", 0) as source, os.fdopen(ends[1], "wb", 0) as pipe, log.open("wb", 0) as file:

        def pass_on() -> None:
            file.write(source.read(_LARGEST_PIPE) or b"")

        os.set_blocking(source.fileno(), False)
        loop.add_reader(source, pass_on)
        try:
            yield pipe
        finally:
            loop.remove_reader(source)
            pass_on()


def _base_environment(job: Job) -> dict[str, str]:
    return {
        "PATH": "/usr/local/bin:/usr/bin:/bin",
        "HOME": str(job.home),
        "TMPDIR": str(job.temporary),
        "LANG": "C.UTF-8",
        "TZ": "UTC",
    }


def _marked(mark: str) -> list[psutil.Process]:
    """The job's processes by what they inherited, which finds those that have left its group and lost their parent."""
    marked = []
    for process in psutil.process_iter():
        with contextlib.suppress(psutil.Error, OSError):
            if process.environ().get(_MARK) == mark:
                marked.append(process)
    return marked


def _end(leader: asyncio.subprocess.Process, others: list[psutil.Process]) -> None:
    with contextlib.suppress(ProcessLookupError, PermissionError):
        os.killpg(leader.pid, signal.SIGKILL)
    for process in others:
        with contextlib.suppress(psutil.Error):
            process.kill()
