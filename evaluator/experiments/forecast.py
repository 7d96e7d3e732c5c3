"""`--dry-run`: what an experiment would do, found without calling a model or writing a file."""

import contextlib
from dataclasses import dataclass, field
from pathlib import Path

from evaluator.experiments.folder import Experiment
from evaluator.experiments.generators import Generators
from evaluator.experiments.plan import Plan, PlannedRun
from evaluator.experiments.runner import check_evaluation
from evaluator.pipeline.batch import BatchOptions
from screenproof.errors import InputError
from screenproof.llm.budget import Budget, NotSent
from screenproof.llm.calls import Call
from screenproof.llm.messages import UserMessage
from testgen.workbench import Settings


@dataclass
class Forecast:
    generated: set[str] = field(default_factory=set)
    """The runs that a resumption would keep."""
    spent: float = 0
    first_calls: dict[str, Call] = field(default_factory=dict)
    """An estimate for each run of a built-in harness that is still to be made."""
    obstacles: list[str] = field(default_factory=list)
    """What would stop it from starting on this machine, such as a missing key."""
    warnings: list[str] = field(default_factory=list)


async def forecast(plan: Plan, options: BatchOptions, settings: Settings, resumed: Path | None) -> Forecast:
    found = Forecast()
    if resumed:
        experiment = Experiment(resumed)
        experiment.check_fits(plan)
        found.generated = {run.name for run in plan.runs if experiment.has_generated(run.name)}
        found.spent = experiment.budget.spent
    real = Generators(plan, settings.config, Budget(options.max_cost))
    dry = Generators(plan, settings.config, Budget(dry_run=True))
    estimates: dict[tuple[str, str], Call] = {}
    for run in (run for run in plan.runs if run.name not in found.generated):
        try:
            if run.entry is None:
                key = (run.cell.model, run.task.fingerprint)
                found.first_calls[run.name] = estimates[key] = estimates.get(key) or await _first_call(run, dry)
            real.harness(run)
        except InputError as error:
            found.obstacles.append(str(error))
        found.warnings += filter(None, [real.caution(run)])
    try:
        check_evaluation(plan, options, settings)
    except InputError as error:
        found.obstacles.append(str(error))
    found.obstacles, found.warnings = list(dict.fromkeys(found.obstacles)), list(dict.fromkeys(found.warnings))
    return found


async def _first_call(run: PlannedRun, dry: Generators) -> Call:
    client = dry.client(run.cell.model)
    with contextlib.suppress(NotSent):
        await client.converse([UserMessage(run.task.parts())])
    return client.budget.planned[-1]
