"""Who made a run, from its folder's name and the records of its generation."""

import re
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path, PureWindowsPath

from screenproof.errors import InputError
from screenproof.formats.base import Edited, Stored, load
from screenproof.formats.models import model_tag

KNOWN_HARNESSES = frozenset(
    {"agentic", "monolithic", "page_independent", "sequential", "plan_then_generate"}
    | {"claude-code", "codex", "codex-cli", "gemini-cli"}
)
UNKNOWN = "unknown"
_REPEAT = re.compile(r"run([0-9]{1,6})")


@dataclass(frozen=True)
class Identity:
    app: str
    model: str
    harness: str
    suffix: str = ""
    repeat: int = 1
    input_hints: tuple[Path, ...] = ()


class _Experiment(Edited):
    agent_model: str = ""
    input_dir: str = ""


class _Metrics(Edited):
    experiment: _Experiment = _Experiment()


class _TaskConfig(Edited):
    method: str = ""
    model: str = ""


class _Task(Edited):
    name: str = ""
    input_dir: str = ""
    config: _TaskConfig = _TaskConfig()


class _Tasks(Edited):
    tasks: list[_Task] = []


def identify(folder: Path) -> Identity:
    """Read `<app>__<model>__<harness>` or `<app>__<harness>__<model>`, then a suffix and `run<n>`; or any name."""
    task = _task_of(folder)
    experiment = _optional(folder / ".designforge" / "metrics.json", _Metrics).experiment
    recorded_model = model_tag(task.config.model or experiment.agent_model)
    inputs = [text for text in (task.input_dir, experiment.input_dir) if text]
    app, *parts = folder.name.split("__")
    repeat = _REPEAT.fullmatch(parts[-1]) if parts else None
    parts = parts[:-1] if repeat else parts
    if len(parts) >= 2:
        model, harness, *rest = parts
        if _harness_comes_first(model, harness, recorded_model, task.config.method):
            model, harness = harness, model
    else:
        # A free name. The records say what they can, and the name keeps two such runs apart.
        named = parts[0] if parts else ""
        harness = task.config.method or (named if named in KNOWN_HARNESSES else UNKNOWN)
        model = recorded_model or (named if named and named != harness else folder.name if not parts else UNKNOWN)
        rest = [part for part in parts if part not in (model, harness)]
        app = PureWindowsPath(inputs[0]).name if inputs else app
    return Identity(app, model, harness, "__".join(rest), int(repeat[1]) if repeat else 1, tuple(map(Path, inputs)))


def _harness_comes_first(first: str, second: str, model: str, harness: str) -> bool:
    if model in (first, second):
        return model != first
    if harness in (first, second):
        return harness == first
    return first in KNOWN_HARNESSES and second not in KNOWN_HARNESSES


def _task_of(folder: Path) -> _Task:
    index = folder.with_name("tasks.json")
    tasks = _tasks(index, index.stat().st_mtime_ns) if index.is_file() else {}
    return tasks.get(folder.name, _Task())


@lru_cache(maxsize=4)
def _tasks(index: Path, modified: int) -> dict[str, _Task]:
    return {task.name: task for task in _optional(index, _Tasks).tasks}


def _optional(path: Path, model: type[Stored]) -> Stored:
    """A damaged record leaves the name to speak. The efficiency axis reports the damage."""
    try:
        return load(path, model) if path.is_file() else model()
    except InputError:
        return model()
