"""`experiment.yaml`: the settings of every command. A flag overrides them."""

import os
from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, ClassVar, Self

from pydantic import AfterValidator, Field, StringConstraints, model_validator

from screenproof.errors import InputError
from screenproof.formats.base import Edited, load
from screenproof.formats.models import MODELS_FILE, ModelEntry, load_models

CONFIG_FILE = "experiment.yaml"

ModelName = Annotated[str | None, AfterValidator(lambda name: (name or "").strip() or None)]
Host = Annotated[str, StringConstraints(strip_whitespace=True, to_lower=True, pattern=r"^\s*[\w.-]+(:\d+)?\s*$")]


class Section(Edited):
    ignored: ClassVar[tuple[str, ...]] = ()
    """MobileForge's keys that mean nothing here, and look like ours."""

    @model_validator(mode="after")
    def _no_misspelt_keys(self) -> Self:
        """A misspelt `eval_model` would quietly change the judge."""
        for key in set(self.model_extra or ()) - set(self.ignored):
            if close := get_close_matches(key.strip().lower(), type(self).model_fields, n=1, cutoff=0.8):
                raise ValueError(f"'{key}' is not read; did you mean {close[0]}?")
        return self

    @model_validator(mode="after")
    def _no_keys_outside_their_section(self) -> Self:
        """What a lost indent does."""
        for key in self.model_extra or ():
            homes = [
                name for name, section in self if isinstance(section, Section) and key in type(section).model_fields
            ]
            if homes:
                raise ValueError(f"'{key}' belongs under {homes[0]}, indented")
        return self

    def unused_keys(self) -> Iterator[str]:
        yield from self.model_extra or ()
        for name in type(self).model_fields:
            if isinstance(section := getattr(self, name), Section):
                yield from (f"{name}.{key}" for key in section.unused_keys())


class LlmSettings(Section):
    ignored = ("text_model", "vision_model")

    max_retries: int = Field(default=3, ge=0, le=20)
    """Attempts at each model call, in all."""


class Paths(Section):
    input_dir: str = "input"
    """Where ground truth is looked for when no flag names it."""


class AnnotatorSettings(Section):
    model: ModelName = None
    workers: int = Field(default=8, ge=1, le=256)


class TestgenSettings(Section):
    fallback_model: ModelName = None
    """The click model."""
    eval_model: ModelName = None
    """The visual judge. Unset, it is `local`."""
    eval_workers: int = Field(default=8, ge=1, le=256)
    """Model calls at once."""


class NetworkSettings(Section):
    cdns: list[Host] | None = None
    """The hosts from which a page may load scripts, styles and fonts. It replaces the built-in list."""


class AgentTurns(Section):
    agentic: int = Field(default=70, ge=1, le=10_000)


class PipelineSettings(Section):
    ignored = ("max_agent_iterations",)

    agent_max_iterations: AgentTurns = AgentTurns()
    """The turns that an agent may take."""


class ToolSettings(Section):
    read_file_max_chars: int = Field(default=120_000, ge=0)
    run_command_max_output_chars: int = Field(default=16_000, ge=0)
    """How much of a tool's result the built-in agent is shown. 0 means all of it."""


class Config(Section):
    llm: LlmSettings = LlmSettings()
    paths: Paths = Paths()
    annotator: AnnotatorSettings = AnnotatorSettings()
    testgen: TestgenSettings = TestgenSettings()
    network: NetworkSettings = NetworkSettings()
    pipeline: PipelineSettings = PipelineSettings()
    tools: ToolSettings = ToolSettings()
    models: dict[str, ModelEntry] = {}
    """Each replaces the whole entry of that name in `models.yaml`."""


def load_config(projects: Iterable[Path] = ()) -> Config:
    """Both YAML files, each optional, from the working folder or beside the file that `SCREENPROOF_CONFIG` names.

    Those that lie inside one of `projects` are refused: generated files must not choose where keys are sent.
    """
    named = os.environ.get("SCREENPROOF_CONFIG")
    file = Path(named or CONFIG_FILE).expanduser()
    models_file = file.with_name(MODELS_FILE)
    found = next((path for path in (file, models_file) if path.exists()), None)
    if found and not named and any(Path.cwd().is_relative_to(project.resolve()) for project in projects):
        raise InputError(f"{found.absolute()} is part of a generated project. Run the command from another folder.")
    config = load(file, Config) if named or file.exists() else Config()
    config.models = load_models(models_file) | config.models
    config.paths.input_dir = str(file.parent / Path(config.paths.input_dir).expanduser())
    return config
