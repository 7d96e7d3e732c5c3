"""Running an experiment: generating its runs side by side, and evaluating them."""

import asyncio
import contextlib
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

from evaluator.experiments.attempt import AT_THE_CAP, Conditions, generate_run
from evaluator.experiments.folder import Experiment, holding, new_folder
from evaluator.experiments.generators import Generators
from evaluator.experiments.plan import Plan, PlannedRun
from evaluator.experiments.result_file import record_scores
from evaluator.experiments.scaffold import install_scaffold
from evaluator.pipeline.batch import BatchOptions, BatchResult, evaluate
from evaluator.pipeline.one_run import evaluate_run
from evaluator.pipeline.task import Evaluated, RunTask
from evaluator.runs import Run, discover_runs
from screenproof.errors import HarnessError
from screenproof.formats.config import Config
from screenproof.formats.experiment import RunStatus
from screenproof.llm.budget import Budget
from screenproof.machine.cores import default_workers
from screenproof.sandbox import require_sandbox
from testgen.workbench import Settings, Workbench, choose_judge

_SECONDS_BETWEEN_SAVES = 1


@dataclass(frozen=True)
class Listener:
    started: Callable[[Path], None] = lambda _: None
    warning: Callable[[str], None] = lambda _: None
    generated: Callable[[str, RunStatus], None] = lambda *_: None
    """Also told of a generation that failed or was stopped."""
    evaluated: Callable[[Evaluated], None] = lambda _: None


@dataclass(frozen=True)
class ExperimentResult:
    experiment: Experiment
    evaluation: BatchResult | None
    """None with `eval_strategy: manual`, or if no run was generated."""

    @property
    def unfinished(self) -> dict[str, RunStatus]:
        return {name: run for name, run in self.experiment.status.runs.items() if not run.is_generated}

    @property
    def exit_status(self) -> int:
        return HarnessError.exit_status if self.unfinished else self.evaluation.exit_status if self.evaluation else 0


def evaluation_options(plan: Plan, given: BatchOptions) -> BatchOptions:
    """What the caller leaves open, the config decides."""
    evaluation = plan.config.evaluation
    return replace(
        given,
        skip=given.skip or evaluation.selection.skip_modules,
        judge=given.judge or evaluation.visual_judge_model,
        max_cost=plan.config.limits.max_cost_usd if given.max_cost is None else given.max_cost,
    )


def max_turns(plan: Plan, config: Config) -> int:
    return plan.config.limits.max_turns or config.pipeline.agent_max_iterations.agentic


def check_evaluation(plan: Plan, options: BatchOptions, settings: Settings) -> None:
    """A judge with no key is better found before the runs are paid for."""
    if plan.config.evaluation.eval_strategy != "manual":
        budget = Budget(options.max_cost)
        Workbench(settings, budget)
        if "navigation_visual" in options.axes:
            choose_judge(options.judge, settings.config, budget)


async def run_experiment(
    plan: Plan,
    options: BatchOptions | None = None,
    settings: Settings | None = None,
    resumed: Path | None = None,
    listener: Listener | None = None,
) -> ExperimentResult:
    """Start a new experiment, or go on with the one in `resumed`. `options.max_cost` is for the whole of it."""
    options, settings = evaluation_options(plan, options or BatchOptions()), settings or Settings()
    check_evaluation(plan, options, settings)
    if resumed is None:
        # Checked first, so that a config that cannot run leaves no folder.
        await _prepare(plan, plan.runs, Generators(plan, settings.config, Budget(options.max_cost)), settings)
    folder = resumed or new_folder(plan)
    with holding(folder):
        experiment = Experiment(folder)
        experiment.check_fits(plan)
        experiment.budget.max_cost = options.max_cost
        return await _Running(plan, experiment, options, settings, listener or Listener()).carry_out()


async def _prepare(plan: Plan, runs: list[PlannedRun], generators: Generators, settings: Settings) -> Conditions:
    for run in runs:
        generators.harness(run)
    runs_code = any(run.cell.method.name != "monolithic" or run.task.contract == "react" for run in runs)
    if runs_code and not settings.trust_projects:
        require_sandbox()
    packages = await install_scaffold(settings.build) if any(run.task.contract == "react" for run in runs) else None
    return Conditions(
        plan.config.limits.timeout_per_run_sec, max_turns(plan, settings.config), settings.build, packages
    )


class _Running:
    def __init__(
        self, plan: Plan, experiment: Experiment, options: BatchOptions, settings: Settings, listener: Listener
    ) -> None:
        self._plan, self._experiment, self._listener = plan, experiment, listener
        self._options, self._settings = options, settings
        self._strategy = plan.config.evaluation.eval_strategy
        self._generators = Generators(plan, settings.config, experiment.budget)
        self._generating = asyncio.Semaphore(plan.config.limits.max_parallel_runs)
        self._evaluating = asyncio.Semaphore(options.workers or default_workers())
        self._seats: defaultdict[str, asyncio.Semaphore] = defaultdict(lambda: asyncio.Semaphore(len(plan.runs)))

    async def carry_out(self) -> ExperimentResult:
        experiment = self._experiment
        left = [run for run in self._plan.runs if not experiment.has_generated(run.name)]
        conditions = await _prepare(self._plan, left, self._generators, self._settings)
        experiment.adopt(self._plan, self._settings.config)
        self._listener.started(experiment.folder)
        for warning in dict.fromkeys(filter(None, map(self._generators.caution, left))):
            self._listener.warning(warning)
        saving = asyncio.create_task(self._save_spending())
        try:
            await self._generate(left, conditions)
            return ExperimentResult(experiment, await self._evaluate_all())
        finally:
            saving.cancel()
            experiment.save()

    async def _generate(self, runs: list[PlannedRun], conditions: Conditions) -> None:
        async with contextlib.AsyncExitStack() as stack:
            for model, client in self._generators.clients.items():
                await stack.enter_async_context(client)
                # A run that queued for its model would be charged the wait against its time limit.
                self._seats[model] = asyncio.Semaphore(client.endpoint.entry.max_concurrency or len(runs))
            per_run = self._strategy == "per_run"
            bench = (
                await stack.enter_async_context(Workbench(self._settings, self._experiment.budget)) if per_run else None
            )
            found = {run.id: replace(run, unfinished=None) for run in discover_runs(self._experiment.folder)}
            try:
                async with asyncio.TaskGroup() as group:
                    for run in runs:
                        group.create_task(self._one_run(run, found[run.name], conditions, bench))
            except ExceptionGroup as failures:  # Only the status that cannot be written gets this far.
                raise failures.exceptions[0] from None
        for client in self._generators.clients.values():
            for warning in client.warnings():
                self._listener.warning(warning)

    async def _one_run(self, planned: PlannedRun, run: Run, conditions: Conditions, bench: Workbench | None) -> None:
        experiment, status = self._experiment, self._experiment.status.runs[planned.name]
        async with self._seats[planned.cell.model], self._generating:
            if experiment.budget.stopped:
                status.error = AT_THE_CAP
                return
            await generate_run(planned, self._generators.harness(planned), experiment, conditions)
        self._listener.generated(planned.name, status)
        if bench and status.is_generated:
            async with self._evaluating:
                status.status = "evaluating"
                experiment.save()
                self._announce(await evaluate_run(RunTask(run, planned.app, self._options.axes), bench))

    async def _evaluate_all(self) -> BatchResult | None:
        """What was evaluated as it ended is reused. The judge needs all of an app's runs, and so comes only now."""
        experiment, statuses = self._experiment, self._experiment.status.runs
        experiment.save()
        runs = [run for run in discover_runs(experiment.folder) if run.id in statuses and not run.unfinished]
        if self._strategy == "manual" or not runs:
            return None
        for run in runs:
            if statuses[run.id].status == "generated":
                statuses[run.id].status = "evaluating"
        experiment.save()
        result = await evaluate(runs, self._options, self._settings, self._announce, budget=experiment.budget)
        for done in result.runs:
            self._note(done)
        record_scores(runs)
        return result

    def _announce(self, done: Evaluated) -> None:
        self._note(done)
        if done.measured or done.errors:
            self._listener.evaluated(done)

    def _note(self, done: Evaluated) -> None:
        status = self._experiment.status.runs[done.run.id]
        ending = ("eval_failed" if done.errors else "evaluated", next(iter(done.errors.values()), None))
        if (status.status, status.error) != ending:
            status.status, status.error = ending
            self._experiment.save()

    async def _save_spending(self) -> None:
        """The judge and the click model spend without a word, and the cap must hold after a kill too."""
        experiment = self._experiment
        while True:
            await asyncio.sleep(_SECONDS_BETWEEN_SAVES)
            if round(experiment.budget.spent, 6) != experiment.status.spent_usd:
                experiment.save()
