"""A real Ray cluster gives what a local run gives."""

import json
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest

from tests.pipeline.conftest import Workspace
from tests.support.projects import react_project
from tests.support.tiny_app import GOOD, MISWIRED, ROUGH, write_app, write_run

pytestmark = [pytest.mark.slow, pytest.mark.skipif(not find_spec("ray"), reason="needs the [ray] extra")]


def on_cluster(hidden, stop_at, *arguments):
    offline = ["bwrap", "--dev-bind", "/", "/", "--unshare-net", "--die-with-parent"]
    line = [*offline, sys.executable, Path(__file__).with_name("two_nodes.py"), hidden, stop_at, *arguments]
    done = subprocess.run(list(map(str, line)), capture_output=True, text=True, timeout=900)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.mark.parametrize("stop_at", ["", "out/*/eval/summary.json"], ids=["whole", "one node stopped"])
def test_a_batch(tmp_path, stop_at):
    space = Workspace(tmp_path / "work")
    write_app(space.input / "library")
    for number, page in enumerate([GOOD, MISWIRED, ROUGH] * 2):
        write_run(space.run(f"page{number}"), page)
    react_project(space.run("react"), {"src/wrong.ts": "export const count: number = 'three';"})
    space.measured()
    local = space.scores()
    space.forget_results()
    printed = on_cluster(space.root, stop_at, *space.arguments())
    assert ("Stopped a node with 1 done" in printed) == bool(stop_at)
    assert space.scores() == local
    assert space.measured() == {}


def test_pages_travel_with_the_files_that_they_load(tmp_path, command):
    work = tmp_path / "work"
    for number, page in enumerate([GOOD, MISWIRED, ROUGH] * 3):
        for side, html in (("reference", GOOD), ("generated", page)):
            (work / side).mkdir(parents=True, exist_ok=True)
            (work / side / f"{number}.html").write_text(f"<link rel=stylesheet href=outer.css>{html}")
            (work / side / "outer.css").write_text('@import "inner.css";')
            (work / side / "inner.css").write_text(f"h1 {{ padding-left: {len(side) * (side < 'h') * 9}px }}")
    line = ["evaluator", "pages", "--reference", work / "reference", "--generated", work / "generated"]

    def rewards():
        rows = map(json.loads, (work / "scores/pages.jsonl").read_text().splitlines())
        return {row["id"]: row["reward"] for row in rows}

    command(*line, "--output", work / "scores")
    local = rewards()
    shutil.rmtree(work / "scores")
    on_cluster(work, "", *line, "--output", work / "scores")
    assert rewards() == local
    assert max(local.values()) < 1
