"""A folder with ground truth, prices and a config, in which experiments are run."""

import asyncio
import json
import time
from dataclasses import dataclass
from pathlib import Path

import yaml

from evaluator.experiments.plan import make_plan
from evaluator.experiments.runner import run_experiment
from evaluator.matrix import find_experiment
from evaluator.pipeline.batch import BatchOptions
from screenproof.formats.config import Config
from testgen.workbench import Settings
from tests.support.model_server import Say
from tests.support.tiny_app import GOOD

APP = Path(__file__).with_name("App.tsx").read_text()
MISTYPED = APP.replace("string[] =", "number[] =")
PRICES = {name: {"input_price": 1, "output_price": 10} for name in ("owl", "lark")}
DONE = ("task_done", {})
ONE_PAGE = f'<file path="index.html">\n{GOOD}</file>'


def write(path, content):
    return ("write_file", {"path": path, "content": content})


def calls(*tools):
    return Say(tool_calls=list(tools))


def stand_in(file="index.html"):
    return {
        "command": ["node", str(Path(__file__).with_name("stand_in.mjs")), "{model}", "{prompt}", file],
        "env": ["OPENAI_API_BASE", "OPENAI_API_KEY"],
        "log_format": "claude-code",
    }


def wait_until(condition, seconds=240):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)


@dataclass
class Lab:
    root: Path

    @property
    def file(self):
        return self.root / "exp_config.yaml"

    @property
    def folder(self):
        (folder,) = (self.root / "experiments").glob("*_trial")
        return folder

    @property
    def status(self):
        return json.loads((self.folder / "status.json").read_text())

    def configure(self, methods, models=("openai/owl",), apps=("input/library",), **sections):
        """By default one HTML file a run, and no evaluation, which need neither bundler nor browser."""
        usual = {
            "experiment": {"name": "trial"},
            "task": {"contract": "html"},
            "evaluation": {"eval_strategy": "manual"},
        }
        matrix = {"apps": list(apps), "models": list(models), "methods": list(methods)}
        self.file.write_text(yaml.safe_dump(usual | {"matrix": matrix} | sections))
        return self

    def shell(self, scripts, entry=None, **sections):
        """Each script as a harness of its own."""
        for name, script in scripts.items():
            (self.root / f"{name}.sh").write_text(script)
        entries = {name: {"command": ["bash", f"{name}.sh"]} | (entry or {}) for name in scripts}
        return self.configure(scripts, harnesses=entries, **sections)

    def run(self, resume=False, trust=False, models=PRICES, **options):
        plan = make_plan(self.file)
        settings = Settings(Config(models=models, llm={"max_retries": 1}), trust_projects=trust)
        resumed = find_experiment(self.file, plan.config) if resume else None
        return asyncio.run(run_experiment(plan, BatchOptions(**options), settings, resumed))

    def kept(self, harness, model="owl", app="library"):
        return self.folder / "runs" / f"{app}__{model}__{harness}"

    def state(self, harness, model="owl", app="library"):
        return self.status["runs"][f"{app}__{model}__{harness}"]


def files_in(folder):
    return sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*") if not path.is_dir())


def project_files(run):
    return [name for name in files_in(run) if name != "result.json" and not name.startswith(".screenproof/")]
