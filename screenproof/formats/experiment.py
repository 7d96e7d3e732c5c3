"""An experiment's `exp_config.yaml` and `status.json`."""

from typing import Annotated, Literal

from pydantic import Field

from screenproof.formats.base import Edited
from screenproof.formats.config import ModelName, Section
from screenproof.formats.harness import HarnessEntry
from screenproof.formats.metadata import Keyword

SNAPSHOT_FILE = "config_snapshot.yaml"
ENGINE_SNAPSHOT_FILE = "engine_config_snapshot.yaml"
STATUS_FILE = "status.json"

Contract = Annotated[Literal["react", "html"], Keyword]


class About(Section):
    name: str = "unnamed"
    description: str = ""
    output_dir: str = "experiments"


class Method(Section):
    name: str
    suffix: str = ""
    """Stands for the name in the runs' folder names."""
    contract: Contract | None = None
    """In place of `task.contract`."""


class Matrix(Section):
    apps: list[str]
    """App folders, or folders of them."""
    models: list[str]
    methods: list[Method | str]
    """The harnesses."""


class TaskSettings(Section):
    contract: Contract = "react"
    """A project on the scaffold, or one self-contained index.html."""


class ExperimentLimits(Section):
    max_parallel_runs: int = Field(default=1, ge=1, le=256)
    timeout_per_run_sec: float = Field(default=3600, gt=0, allow_inf_nan=False)
    max_turns: int | None = Field(default=None, ge=1, le=10_000)
    """In place of `pipeline.agent_max_iterations.agentic` in experiment.yaml."""
    max_cost_usd: float | None = Field(default=None, ge=0, allow_inf_nan=False)
    """For generation and evaluation together, over all of the experiment's resumptions."""


class Selection(Section):
    models: list[str] = []
    """For `eval --config`: only the runs of these model tags."""
    skip_modules: list[str] = []
    """The axes to leave out when neither `--skip` nor `--only` is given."""


class Evaluation(Section):
    ignored = ("visual_judge",)

    eval_strategy: Annotated[Literal["per_run", "batch", "manual"], Keyword] = "per_run"
    """Evaluate each run as it ends, all of them at the end, or none."""
    visual_judge_model: ModelName = None
    selection: Selection = Selection()


class ExperimentConfig(Section):
    experiment: About = About()
    matrix: Matrix
    runs_per_cell: int = Field(default=1, ge=1, le=1000)
    task: TaskSettings = TaskSettings()
    limits: ExperimentLimits = ExperimentLimits()
    evaluation: Evaluation = Evaluation()
    harnesses: dict[str, HarnessEntry] = {}
    """Commands that `matrix.methods` may name. The keys given for a shipped harness replace its own."""


class Spent(Edited):
    input_tokens: int | None = None
    output_tokens: int | None = None
    cost_usd: float | None = None
    """Null where it is not known."""


class RunStatus(Spent):
    status: str = "pending"
    """pending, generating, generated, evaluating, evaluated, gen_failed or eval_failed."""
    started_at: str | None = None
    finished_at: str | None = None
    generation_time_sec: float | None = None
    generation_success: bool | None = None
    """The harness ended by itself, and not at a limit."""
    stop_reason: str | None = None
    """finished, out_of_turns, out_of_time, out_of_context, out_of_resources, cut_off or refused."""
    turn: int | None = None
    llm_call_error: str | bool | None = None
    """Set if the model's provider failed."""
    error: str | None = None
    """Why generation or evaluation has not ended, through no fault of the model."""
    abandoned: list[Spent] = []
    """Attempts that could not be continued. They count in the experiment's cost, and not in the run's."""
    fingerprint: str | None = None
    """A hash of the task, the model and the harness."""

    @property
    def is_generated(self) -> bool:
        return self.status in ("generated", "evaluating", "evaluated", "eval_failed")

    def abandon(self) -> None:
        """Set what has been spent aside, for a new attempt from the start."""
        spent = Spent(input_tokens=self.input_tokens, output_tokens=self.output_tokens, cost_usd=self.cost_usd)
        if spent.input_tokens or spent.output_tokens or spent.cost_usd:
            self.abandoned = [*self.abandoned, spent]
        self.input_tokens = self.output_tokens = self.cost_usd = self.turn = self.stop_reason = None
        self.generation_time_sec = self.generation_success = self.finished_at = None


class ExperimentStatus(Edited):
    experiment_id: str = ""
    eval_strategy: str | None = None
    started_at: str | None = None
    updated_at: str | None = None
    total_runs: int | None = None
    counts: dict[str, int] = {}
    max_cost_usd: float | None = None
    spent_usd: float = 0
    """What counts against the cap: generation, abandoned attempts and evaluation."""
    apps: dict[str, str] = {}
    """Each app's folder, from the experiment's."""
    runs: dict[str, RunStatus] = {}
