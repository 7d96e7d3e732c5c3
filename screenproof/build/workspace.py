"""A throwaway copy of a project, in which one tool runs inside the sandbox."""

import contextlib
import re
import shutil
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from screenproof.build.listing import copy_files
from screenproof.build.options import BuildOptions
from screenproof.build.project import Project
from screenproof.build.store import Store
from screenproof.errors import HarnessError
from screenproof.machine import node_executable
from screenproof.sandbox import Finished, Job, run_job

SCRIPTS = Path(__file__).resolve().with_name("scripts")
# A build is over before V8's top compiler or a helper thread repays its cost, and it makes much short-lived garbage.
_V8_FLAGS = ("--no-turbofan", "--single-threaded", "--min-semi-space-size=64", "--initial-old-space-size=1024")
_NEARLY_FULL = 32 * 2**20
_CONTROL = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]|[\x00-\x08\x0b-\x1f\x7f-\x9f]")


@dataclass(frozen=True)
class Workspace:
    scratch: Path
    store: Store
    options: BuildOptions

    @property
    def root(self) -> Path:
        return self.scratch / "project"

    async def node(self, *arguments: str | Path) -> Finished:
        done = await run_job(
            node_job([*_V8_FLAGS, *arguments], self.scratch, self.options, self.store.folder, self.root)
        )
        await self.rule_out_the_machine(done)
        return done

    def readable_lines(self, output: str) -> list[str]:
        """Without colours or this machine's paths, so that two evaluations report the same."""
        for place in (self.root, self.store.folder, self.scratch, SCRIPTS):
            output = re.sub(rf"(file://|(\.\./)*\.\.)?{re.escape(str(place))}/?", "", output)
        return [line.rstrip() for line in _CONTROL.sub("", output).split("\n") if line.strip()]

    async def rule_out_the_machine(self, done: Finished) -> None:
        """Asked afresh, since whatever a failed job printed may be the project's invention."""
        if done.succeeded or done.exceeded:
            return
        if shutil.disk_usage(tempfile.gettempdir()).free < _NEARLY_FULL:
            raise HarnessError(f"The disk that holds {tempfile.gettempdir()} is full.")
        with tempfile.TemporaryDirectory() as folder:
            trial = await run_job(node_job([*_V8_FLAGS, "--eval", "0"], Path(folder), self.options, self.store.folder))
        if not trial.succeeded:
            raise HarnessError(f"Node does not start in the sandbox: {trial.output.strip()[:300]}")


def node_job(
    arguments: Sequence[str | Path], scratch: Path, options: BuildOptions, packages: Path, cwd: Path | None = None
) -> Job:
    node = node_executable()
    return Job(
        [node, f"--max-old-space-size={options.limits.memory_mb}", *arguments],
        scratch,
        cwd,
        readable=[node, SCRIPTS, packages],
        environment={"PATH": f"{node.parent}:{packages}/node_modules/.bin:/usr/bin:/bin", "NO_COLOR": "1"},
        confined=not options.trust_projects,
        limits=options.limits,
    )


@contextlib.contextmanager
def workspace(project: Project, store: Store, options: BuildOptions, inside: Path | None = None) -> Iterator[Workspace]:
    with tempfile.TemporaryDirectory(prefix="screenproof-", dir=inside, ignore_cleanup_errors=True) as scratch:
        place = Workspace(Path(scratch).resolve(), store, options)
        copy_files(project.files, place.root)
        # A real folder of links, because Vite and TypeScript write their temporary files into node_modules.
        modules = place.root / "node_modules"
        modules.mkdir()
        for package in store.modules.iterdir():
            (modules / package.name).symlink_to(package)
        yield place
