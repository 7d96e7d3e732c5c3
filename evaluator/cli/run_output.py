"""What `run` prints: its plan, each run as it ends, and what is left."""

import sys
from collections import Counter
from pathlib import Path

from evaluator.cli.progress import how_it_ended, print_problems
from evaluator.cli.tables import dollars, number, print_table, print_totals
from evaluator.experiments.forecast import Forecast
from evaluator.experiments.plan import Plan
from evaluator.experiments.progress import note_on, read_progress
from evaluator.experiments.runner import ExperimentResult, Listener, max_turns
from evaluator.pipeline.batch import BatchOptions
from screenproof.formats.config import Config
from screenproof.formats.experiment import RunStatus
from screenproof.llm.calls import Call, total_spending
from screenproof.terminal import plain, say, warn


def print_plan(plan: Plan, options: BatchOptions, config: Config, found: Forecast) -> None:
    limits, strategy = plan.config.limits, plan.config.evaluation.eval_strategy
    rows = []
    for run in plan.runs:
        call = found.first_calls.get(run.name, Call(model=run.cell.model))
        step = "keep" if run.name in found.generated else "generate"
        estimate = (number(call.usage.input_tokens if call.usage else None), dollars(call.cost_usd))
        rows.append((run.name, step, run.task.contract, str(len(run.task.screenshots)), *estimate))
    print_table(("Run", "Step", "Contract", "Screenshots", "First call: tokens in", "Cost"), rows, numbers=range(3, 6))
    say(
        f"\n{len(plan.runs) - len(found.generated)} of {len(plan.runs)} runs to generate, {limits.max_parallel_runs} "
        f"at once, each within {limits.timeout_per_run_sec:g} s and {max_turns(plan, config)} turns."
    )
    judge = options.judge or config.testgen.eval_model or "local"
    say("Evaluation: none." if strategy == "manual" else plain(f"Evaluation: {strategy}, with the judge {judge}."))
    if found.first_calls and (cost := total_spending(list(found.first_calls.values())).cost_usd) is not None:
        say(f"The first calls come to about {dollars(cost)}. Long replies, later turns and commands cost more.")
    spent = f", of which {dollars(found.spent)} is spent" if found.spent else ""
    say("There is no cost cap." if options.max_cost is None else f"The cost cap is ${options.max_cost:g}{spent}.")
    say("Dry run: nothing was called or written.")
    for warning in (*found.warnings, *(f"it would not start: {obstacle}" for obstacle in found.obstacles)):
        warn(plain(warning))


def listener() -> Listener:
    def tell(text: str) -> None:
        print(plain(text), file=sys.stderr, flush=True)

    def started(folder: Path) -> None:
        tell(f"Experiment: {folder}")

    def generated(name: str, run: RunStatus) -> None:
        spent = f"{number(run.input_tokens)} tokens in, {number(run.output_tokens)} out, {dollars(run.cost_usd)}"
        tell("; ".join(filter(None, (f"{name}: {run.status}", note_on(run), spent if run.input_tokens else ""))))

    return Listener(
        started, lambda text: warn(plain(text)), generated, lambda done: tell(f"{done.run.id}: {how_it_ended(done)}")
    )


def print_ending(result: ExperimentResult) -> None:
    if result.evaluation:
        print_problems(result.evaluation)
    for reason, runs in Counter(run.error for run in result.unfinished.values()).items():
        warn(plain(f"{runs} of {len(result.experiment.status.runs)} runs not generated: {reason}"), "error")
    if result.exit_status:
        higher = " and a higher --max-cost" if result.experiment.budget.stopped else ""
        warn(f"to go on, run the command with --resume{higher}.", "note")
    print_totals(read_progress(result.experiment.folder))
