"""TypeScript compilers kept warm in the sandbox. Most of a check's cost is reading the same library files again."""

import asyncio
import contextlib
import json
import tempfile
from collections.abc import AsyncIterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from pydantic import TypeAdapter

from screenproof.build.options import BuildOptions
from screenproof.build.project import Project
from screenproof.build.store import Store
from screenproof.build.workspace import SCRIPTS, Workspace, node_job, workspace
from screenproof.machine.cores import usable_cores
from screenproof.sandbox import Finished
from screenproof.sandbox.service import Service, service

# A check is under a quarter of a run's work.
_CORES_FOR_EACH = 4
_V8_FLAGS = ("--no-turbofan", "--single-threaded", "--min-semi-space-size=16")
_REPLY = TypeAdapter(Finished)


@dataclass(eq=False)
class _Compiler:
    serves: tuple[str | None, BuildOptions]
    scratch: Path
    service: Service
    exits: contextlib.AsyncExitStack
    is_used: bool = False


class Compilers:
    """Use it in `async with`. One compiler serves every project that asks for its version."""

    def __init__(self) -> None:
        self._most = 1 + usable_cores() // _CORES_FOR_EACH
        self._turns = asyncio.Semaphore(self._most)
        self._idle: list[_Compiler] = []

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        while self._idle:
            await self._idle.pop().exits.aclose()

    async def check(
        self, project: Project, store: Store, options: BuildOptions, request: Mapping[str, object]
    ) -> tuple[Finished, Workspace]:
        """What `tsc` would print, and the copy that it speaks of. compiler.js reads the request."""
        while True:
            async with self._compiler(store, options) as compiler:
                with workspace(project, store, options, compiler.scratch) as place:
                    paths = {"scratch": place.scratch, "root": place.root, "packages": store.folder}
                    reply = await compiler.service.ask(json.dumps({**request, **paths}, default=str))
                if isinstance(reply, str):
                    compiler.is_used = True
                    self._idle.append(compiler)
                    return _REPLY.validate_json(reply), place
            # What earlier projects left in its memory must not count against this one.
            if not compiler.is_used or (reply.exceeded and "memory" not in reply.exceeded):
                await place.rule_out_the_machine(reply)
                return reply, place

    @contextlib.asynccontextmanager
    async def _compiler(self, store: Store, options: BuildOptions) -> AsyncIterator[_Compiler]:
        """Ended afterwards, unless it is put back among the idle ones."""
        async with self._turns:
            serves = store.version_of("typescript"), options
            compiler = next((each for each in self._idle if each.serves == serves), None)
            if compiler:
                self._idle.remove(compiler)
            elif len(self._idle) > self._most:
                await self._idle.pop(0).exits.aclose()
            compiler = compiler or await _start(store, options)
            try:
                yield compiler
            finally:
                if compiler not in self._idle:
                    await compiler.exits.aclose()


async def _start(store: Store, options: BuildOptions) -> _Compiler:
    async with contextlib.AsyncExitStack() as exits:
        folder = tempfile.TemporaryDirectory(prefix="screenproof-", ignore_cleanup_errors=True)
        scratch = Path(exits.enter_context(folder)).resolve()
        arguments: list[str | Path] = [*_V8_FLAGS, SCRIPTS / "compiler.js", store.modules / "typescript"]
        # It sees every set of packages, since projects with one compiler differ in the rest.
        job = node_job(arguments, scratch, options, packages=store.folder.parent)
        running = await exits.enter_async_context(service(job))
        return _Compiler((store.version_of("typescript"), options), scratch, running, exits.pop_all())
