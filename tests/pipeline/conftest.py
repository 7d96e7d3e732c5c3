import asyncio
import json
import shutil
from dataclasses import dataclass
from pathlib import Path

import pytest
from filelock import FileLock

from evaluator.pipeline.batch import BatchOptions, evaluate
from evaluator.runs import discover_runs
from tests.support.tiny_app import GOOD, MISWIRED, ROUGH, write_app, write_run

METRICS = {"totals": {"total_calls": 1, "total_input_tokens": 900, "total_output_tokens": 100, "total_tokens": 1000}}


@dataclass
class Workspace:
    root: Path

    @property
    def input(self):
        return self.root / "input"

    @property
    def runs(self):
        return self.root / "out"

    def run(self, model):
        return self.runs / f"library__{model}__agentic"

    def read(self, model, file):
        return json.loads((self.run(model) / "eval" / file).read_text())

    def keep_only(self, *models):
        for folder in set(self.runs.iterdir()) - set(map(self.run, models)):
            shutil.rmtree(folder)

    def forget_results(self):
        for folder in self.runs.glob("*/eval"):
            shutil.rmtree(folder)

    def evaluate(self, settings=None, **options):
        chosen = BatchOptions(**{"input_dir": self.input} | options)
        return asyncio.run(evaluate(discover_runs(self.runs), chosen, settings))

    def measured(self, **options):
        """The axes that an evaluation measures anew, by model, for the runs that have any."""
        result = self.evaluate(**options)
        assert [done.errors for done in result.runs if done.errors] == []
        return {done.run.model: done.measured for done in result.runs if done.measured}

    def scores(self):
        """Every figure and verdict, without what differs between two equal evaluations."""
        files = (path for path in self.runs.glob("*/eval/*.json") if path.name != "summary.json")
        return {
            path.relative_to(self.runs).as_posix(): json.loads(path.read_text(), object_hook=_timeless)
            for path in files
        }

    def arguments(self, *more):
        return ["evaluator", "eval", "--batch", "--dir", self.runs, "--input", self.input, *more]


def _timeless(record):
    return {key: value for key, value in record.items() if key not in ("evaluated_at", "fingerprint")}


@pytest.fixture(scope="session")
def evaluated(tmp_path_factory, worker_id):
    """Four runs, evaluated once for all test processes. Tests must not change it."""
    base = tmp_path_factory.getbasetemp()
    space = Workspace((base if worker_id == "master" else base.parent) / "evaluated")
    with FileLock(f"{space.root}.lock"):
        if not space.root.exists():
            write_app(space.input / "set" / "library")
            for model, page in {"good": GOOD, "miswired": MISWIRED, "rough": ROUGH}.items():
                write_run(space.run(model), page)
            (space.run("good") / ".designforge").mkdir()
            (space.run("good") / ".designforge" / "metrics.json").write_text(json.dumps(METRICS))
            space.run("empty").mkdir()
            space.measured()
    return space


@pytest.fixture
def space(evaluated, tmp_path):
    """A copy of the evaluated runs, in a folder with an awkward name."""
    return Workspace(shutil.copytree(evaluated.root, tmp_path / "我的 runs [1]"))
