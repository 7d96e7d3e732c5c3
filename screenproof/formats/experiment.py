"""An experiment's `exp_config.yaml` and `status.json`."""

from pydantic import Field

from screenproof.formats.base import Edited

SNAPSHOT_FILE = "config_snapshot.yaml"
STATUS_FILE = "status.json"


class About(Edited):
    name: str = "unnamed"
    description: str = ""
    output_dir: str = "experiments"


class Method(Edited):
    name: str
    suffix: str = ""
    """Stands for the name in the runs' folder names."""


class Matrix(Edited):
    apps: list[str]
    """App folders, or folders of them."""
    models: list[str]
    methods: list[Method | str]
    """The harnesses."""


class Selection(Edited):
    models: list[str] = []
    """For `eval --config`: only the runs of these model tags."""
    skip_modules: list[str] = []
    """For `eval --config`, when neither `--skip` nor `--only` is given."""


class Evaluation(Edited):
    selection: Selection = Selection()


class ExperimentConfig(Edited):
    experiment: About = About()
    matrix: Matrix
    runs_per_cell: int = Field(default=1, ge=1, le=1000)
    evaluation: Evaluation = Evaluation()


class RunStatus(Edited):
    status: str = "pending"
    """pending, generating, generated, evaluating, evaluated, gen_failed or eval_failed."""
    llm_call_error: str | bool | None = None
    """Set if the model's provider failed."""


class ExperimentStatus(Edited):
    runs: dict[str, RunStatus] = {}
