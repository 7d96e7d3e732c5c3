"""The harness and the model client of each run. Making them checks keys, prices and programs, and calls nothing."""

from pathlib import Path

from evaluator.experiments.harnesses.base import Harness
from evaluator.experiments.harnesses.command import CommandHarness
from evaluator.experiments.harnesses.entries import check_reach, locate_command
from evaluator.experiments.harnesses.registry import BUILT_IN
from evaluator.experiments.names import RESULTS_FOLDER
from evaluator.experiments.plan import Plan, PlannedRun
from screenproof.formats.config import Config
from screenproof.formats.experiment import STATUS_FILE
from screenproof.formats.harness import HarnessEntry
from screenproof.formats.models import find_entry
from screenproof.llm.budget import Budget
from screenproof.llm.client import ClientOptions, ModelClient
from screenproof.llm.prices import Usage, request_cost


class Generators:
    def __init__(self, plan: Plan, config: Config, budget: Budget) -> None:
        self._plan, self._config, self._budget = plan, config, budget
        self._commands: dict[str, CommandHarness] = {}
        self.clients: dict[str, ModelClient] = {}

    def harness(self, run: PlannedRun) -> Harness:
        name = run.cell.method.name
        if run.entry is None:
            return BUILT_IN[name](self.client(run.cell.model), self._config)
        if name not in self._commands:
            self._commands[name] = self._command(name, run.entry)
        return self._commands[name]

    def client(self, model: str) -> ModelClient:
        if model not in self.clients:
            # No cache: repeats must differ, and a run's own journal is what a resumption reads.
            options = ClientOptions(self._plan.config.limits.max_parallel_runs, self._config.llm.max_retries, False)
            client = ModelClient(model, self._config.models, options, self._budget)
            client.require_images()
            self.clients[model] = client
        return self.clients[model]

    def caution(self, run: PlannedRun) -> str | None:
        """What the user should know before paying for this run."""
        if run.entry is None:
            entry = find_entry(run.cell.model, self._config.models)
            if run.cell.method.name != "monolithic" or "max_tokens" in entry.model_fields_set:
                return None
            return (
                f"monolithic needs a whole app in one reply, and {run.cell.model} is held to the default of "
                f"{entry.max_tokens} tokens. Set its max_tokens in models.yaml."
            )
        if self._budget.max_cost is None:
            return None
        if run.entry.log_format == "none":
            return f"the cost cap does not hold {run.cell.method.name}, whose entry has no log_format"
        if request_cost(run.cell.model, Usage(), self._config.models) is None:
            return f"{run.cell.model} has no price in models.yaml, so the cap sees only the cost that a command reports"
        return None

    def _command(self, name: str, entry: HarnessEntry) -> CommandHarness:
        plan = self._plan
        source = f"{plan.file}: harnesses.{name}"
        command = locate_command(entry, plan.file.parent, source)
        # The output folder itself may hold a harness's script beside the config.
        experiments = [
            plan.output_dir / "<this experiment>",
            *(it.parent for it in plan.output_dir.glob(f"*/{STATUS_FILE}")),
        ]
        check_reach(command, [*(app.folder for app in plan.apps.values()), *experiments, Path(RESULTS_FOLDER)], source)
        return CommandHarness(command, self._config.models, self._budget)
