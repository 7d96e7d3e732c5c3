"""Evaluating a run on a node: its files go out, and what changed under `eval/` comes back."""

import asyncio
import contextlib
import tempfile
from dataclasses import dataclass, replace
from pathlib import Path

from evaluator.cluster.parcel import Parcel, inside
from evaluator.cluster.pool import Pool, Worker
from evaluator.pipeline.one_run import evaluate_run
from evaluator.pipeline.summarise import keep_summary, read_summary, relative_input, unwritten
from evaluator.pipeline.task import Evaluated, RunTask
from evaluator.runs import EVAL_FOLDER
from evaluator.summary import SUMMARY_FILE
from screenproof.benchmark_app import BenchmarkApp, elements_sidecar
from screenproof.build.fault import ProjectFault
from screenproof.llm.calls import Call
from screenproof.result_store import exclusive
from screenproof.retry import explain
from testgen.workbench import Settings, Workbench

_NEVER_READ = frozenset({"node_modules", ".git", ".venv", ".pnpm-store", ".yarn", ".npm", ".cache", ".turn.lock"})


@dataclass(frozen=True)
class Returned:
    evaluated: Evaluated
    written: Parcel
    removed: list[str]
    calls: list[Call]
    """To the click model, since this worker last returned."""


async def evaluate_on_node(task: RunTask, pool: Pool, bench: Workbench) -> Evaluated:
    """As `evaluate_run`. Never raises."""
    run = task.run
    try:
        async with exclusive(run.eval_dir):
            sources = await asyncio.to_thread(Parcel.of, run.folder, _is_never_read)
            returned: Returned = await pool.call("evaluate", task, sources, _designs(task.app))
            returned.written.unpack(run.eval_dir)
            for name in returned.removed:
                inside(run.eval_dir, name).unlink(missing_ok=True)
            summary = returned.evaluated.summary
            if task.app:
                summary.input_dir = relative_input(run, task.app)
            if bench.click_client:
                bench.click_client.calls += returned.calls
            return replace(returned.evaluated, run=run, summary=keep_summary(run, summary, read_summary(run)))
    except ProjectFault:
        # Too large to send. Refusing it takes no work, so that is done here.
        return await evaluate_run(task, bench)
    except Exception as error:
        return unwritten(task, explain(error))


class RunWorker(Worker):
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._exits = contextlib.AsyncExitStack()
        self._bench: Workbench | None = None

    async def evaluate(self, task: RunTask, sources: Parcel, designs: Parcel) -> Returned:
        if self._bench is None:
            self._bench = Workbench(self._settings)
            await self._exits.enter_async_context(self._bench)
        with tempfile.TemporaryDirectory(prefix="screenproof-") as scratch:
            run = replace(task.run, folder=Path(scratch).resolve() / task.run.folder.name)
            sources.unpack(run.folder)
            app = task.app and _settled_here(task.app, designs)
            evaluated = await evaluate_run(replace(task, run=run, app=app), self._bench)
            now = Parcel.of(run.eval_dir, lambda name: name == SUMMARY_FILE or _is_never_read(name)).files
        prefix = f"{EVAL_FOLDER}/"
        before = {name.removeprefix(prefix): data for name, data in sources.files.items() if name.startswith(prefix)}
        written = Parcel({name: data for name, data in now.items() if before.get(name) != data})
        calls: list[Call] = []
        if client := self._bench.click_client:
            calls, client.calls = client.calls, []
        return Returned(evaluated, written, sorted(before.keys() - now.keys() - {SUMMARY_FILE}), calls)

    async def close(self) -> None:
        await self._exits.aclose()


def _is_never_read(name: str) -> bool:
    return name.rpartition("/")[2] in _NEVER_READ


def _designs(app: BenchmarkApp | None) -> Parcel:
    if app is None:
        return Parcel()
    files = [file for file in (*app.images, *map(elements_sidecar, app.images)) if file.exists()]
    return Parcel({f"{app.id}/{file.name}": file.read_bytes() for file in files})


def _settled_here(app: BenchmarkApp, designs: Parcel) -> BenchmarkApp:
    """The app with its screenshots in this node's cache, where all its runs find them."""
    folder = designs.keep() / app.id
    screens = {
        name: replace(
            screen,
            image=folder / screen.image.name,
            more_images=tuple(folder / image.name for image in screen.more_images),
        )
        for name, screen in app.screens.items()
    }
    return replace(app, folder=folder, screens=screens)
