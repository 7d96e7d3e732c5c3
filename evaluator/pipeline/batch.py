"""Evaluating runs side by side. One bad run never stops the others."""

import asyncio
import contextlib
from collections import defaultdict
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from evaluator.axes.base import FieldAxis, Needs
from evaluator.axes.registry import AXES, choose_axes, with_prerequisites
from evaluator.ground_truth import locate_apps
from evaluator.pipeline.field import compare_runs
from evaluator.pipeline.one_run import evaluate_run
from evaluator.pipeline.task import Evaluated, RunTask
from evaluator.runs import Run
from screenproof.benchmark_app import BenchmarkApp
from screenproof.errors import HarnessError, InputError
from screenproof.llm.budget import Budget
from screenproof.llm.client import ModelClient
from screenproof.machine.cores import default_workers
from testgen.cases import load_app, unknown_pages
from testgen.judging.run import Judge
from testgen.workbench import Settings, Workbench, choose_judge


@dataclass(frozen=True)
class BatchOptions:
    input_dir: Path | None = None
    only: Sequence[str] = ()
    skip: Sequence[str] = ()
    force: bool = False
    workers: int | None = None
    """Runs at once. By default one more than there are cores, so that one builds while another waits on its page."""
    judge: str | None = None
    max_cost: float | None = None
    dry_run: bool = False
    ray: str | None = None
    """The address of a Ray cluster, whose nodes then do the runs. `workers` counts for each node."""

    @property
    def axes(self) -> frozenset[str]:
        """`only` brings in what its axes need, and `skip` leaves out just what it names."""
        chosen = choose_axes(self.only, self.skip)
        return with_prerequisites(chosen) if self.only else chosen


@dataclass
class BatchResult:
    budget: Budget
    clients: list[ModelClient]
    """Of the judge and the click model, with the calls that they made."""
    runs: list[Evaluated] = field(default_factory=list)
    bad_input: list[str] = field(default_factory=list)
    """Why some runs had no ground truth, and so lack the axes that need it."""
    warnings: list[str] = field(default_factory=list)

    @property
    def exit_status(self) -> int:
        """It does not depend on the scores."""
        if self.bad_input:
            return InputError.exit_status
        return HarnessError.exit_status if any(done.errors for done in self.runs) else 0


async def evaluate(
    runs: Sequence[Run],
    options: BatchOptions | None = None,
    settings: Settings | None = None,
    on_run: Callable[[Evaluated], None] = lambda _: None,
    budget: Budget | None = None,
) -> BatchResult:
    """Store every run's results under its `eval/`. Bad options, and a model with no key, raise before any work.

    A `budget` that other work shares takes the place of the options' own limit.
    """
    options, settings = options or BatchOptions(), settings or Settings()
    axes = options.axes
    comparing = [axis for axis in AXES.values() if isinstance(axis, FieldAxis) and axis.name in axes]
    budget = budget or Budget(options.max_cost, options.dry_run)
    judge = choose_judge(options.judge, settings.config, budget) if comparing else Judge()
    bench = Workbench(settings, budget)
    batch = BatchResult(budget, [client for client in (judge.client, bench.click_client) if client])
    groups = _group_by_app(runs, options, settings, axes, batch)
    forced = choose_axes(options.only, options.skip) if options.force else frozenset()

    async def one_run(run: Run, app: BenchmarkApp | None) -> Evaluated:
        async with lanes:
            done = await evaluate_one(RunTask(run, app, axes, forced))
        on_run(done)
        return done

    async def one_app(app: BenchmarkApp | None, members: list[Run]) -> None:
        evaluated = await asyncio.gather(*(one_run(run, app) for run in members))
        batch.runs += evaluated
        for axis in comparing:
            if app:
                await compare_runs(axis, app, evaluated, judge, force=axis.name in forced)

    async with bench, judge.client or contextlib.nullcontext(), _workers(options, bench) as (evaluate_one, count):
        lanes = asyncio.Semaphore(count)
        async with asyncio.TaskGroup() as apps:
            for app, members in groups:
                apps.create_task(one_app(app, members))
    batch.runs.sort(key=lambda done: done.run.id)
    batch.warnings += dict.fromkeys(warning for done in batch.runs for warning in done.warnings)
    return batch


@contextlib.asynccontextmanager
async def _workers(
    options: BatchOptions, bench: Workbench
) -> AsyncIterator[tuple[Callable[[RunTask], Awaitable[Evaluated]], int]]:
    """What evaluates one run, and how many runs it takes at once."""
    if options.ray is None:
        yield partial(evaluate_run, bench=bench), options.workers or default_workers()
        return
    from evaluator.cluster.pool import Pool
    from evaluator.cluster.runs import RunWorker, evaluate_on_node

    if bench.click_client and (options.max_cost is not None or options.dry_run):
        raise InputError("With --ray the nodes call the click model, so --max-cost and --dry-run cannot bind it.")
    async with Pool(options.ray, RunWorker, bench.settings, lanes=options.workers) as pool:
        yield partial(evaluate_on_node, pool=pool, bench=bench), pool.lanes


def _group_by_app(
    runs: Sequence[Run], options: BatchOptions, settings: Settings, axes: frozenset[str], batch: BatchResult
) -> list[tuple[BenchmarkApp | None, list[Run]]]:
    """Read and check all the ground truth before anything is scored."""
    located = locate_apps(runs, options.input_dir, Path(settings.config.paths.input_dir))
    members: defaultdict[Path | str, list[Run]] = defaultdict(list)
    for run in runs:
        members[located[run.id] or run.app].append(run)
    needed = any(AXES[name].needs == Needs.SCREEN_MAP for name in axes)
    groups = []
    for place, its_runs in members.items():
        app = None
        try:
            app = _load(place, options.input_dir)
            batch.warnings += [f"{app.id}: {case.test_id} is left out: {case.reason}" for case in app.excluded]
            if unknown := unknown_pages(app.metadata):
                batch.warnings.append(f"{app.id}: the metadata links to {', '.join(unknown)}, but has no such page")
        except InputError as error:
            if needed:
                batch.bad_input.append(str(error))
        groups.append((app, its_runs))
    if len(batch.bad_input) == len(groups) > 0:
        raise InputError("\n".join(batch.bad_input))
    return groups


def _load(place: Path | str, input_dir: Path | None) -> BenchmarkApp:
    if isinstance(place, Path):
        return load_app(place)
    if input_dir:
        raise InputError(
            f"{input_dir}: has no folder '{place}' with a metadata.json, for that app's runs. "
            "`screenproof annotator --input FOLDER` drafts one from screenshots."
        )
    raise InputError(
        f"No ground truth was found for the app '{place}'. Name its folder with --input, or measure what needs "
        f"none with --only {','.join(name for name, axis in AXES.items() if axis.needs < Needs.SCREEN_MAP)}."
    )
