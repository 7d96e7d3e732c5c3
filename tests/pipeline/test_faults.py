"""Whatever happens to an evaluation, each result is whole or absent, and a rerun gives a clean run's scores."""

import contextlib
import errno
import json
import os
import random
import re
import shutil
import signal
import subprocess
import sys
import time
import uuid
from pathlib import Path

import psutil
import pytest

from evaluator.axes.registry import AXES
from screenproof.browser import PageFault, Tab
from screenproof.cache import cache_root
from tests.support.projects import tiny_project, write_files
from tests.support.tiny_app import GOOD


def start(space, *more):
    line = [sys.executable, "-m", *map(str, space.arguments(*more))]
    line.insert(3, "-v")
    pipes = {"stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE, "text": True}
    return subprocess.Popen(line, cwd=space.root, start_new_session=True, **pipes)


def wait_for(condition):
    deadline = time.monotonic() + 120
    while not (value := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return value


def running(process, word):
    found = []
    for child in process.children(recursive=True):
        with contextlib.suppress(psutil.Error):
            found += [child] * (word in " ".join(child.cmdline()))
    return found


def alive(process):
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def assert_whole(space):
    for path in space.runs.rglob("*.json"):
        json.loads(path.read_text())


@pytest.fixture
def lone(space):
    """One run with no results yet, and the scores that it must come to."""
    space.keep_only("miswired")
    space.measured()
    clean = space.scores()
    space.forget_results()
    return space, clean


@pytest.mark.parametrize("seed", [0, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(1, 20))])
def test_killed_at_any_point(space, seed):
    clean, chance = space.scores(), random.Random(seed)
    files = len(list(space.runs.glob("*/eval/**/*.*")))
    space.forget_results()
    files_written = chance.randrange(1, files)
    with start(space) as evaluation:
        wait_for(lambda: len(list(space.runs.glob("*/eval/**/*.*"))) >= files_written or evaluation.poll() is not None)
        time.sleep(chance.random() / 5)
        children = psutil.Process(evaluation.pid).children(recursive=True) if evaluation.poll() is None else []
        evaluation.kill()
    wait_for(lambda: not any(map(alive, children)))
    assert_whole(space)
    space.measured()
    assert space.scores() == clean
    assert not list(space.runs.rglob("*.tmp"))


@pytest.mark.parametrize("number", [signal.SIGINT, pytest.param(signal.SIGTERM, marks=pytest.mark.slow)])
def test_ctrl_c_does_not_wait_for_a_hung_page_and_leaves_no_process(space, number):
    space.keep_only("good")
    space.forget_results()
    (space.run("good") / "index.html").write_text("<script>for (;;);</script>")
    with start(space) as evaluation:
        wait_for(lambda: running(psutil.Process(evaluation.pid), "--type=renderer"))
        children = psutil.Process(evaluation.pid).children(recursive=True)
        os.killpg(evaluation.pid, number)  # As a terminal does.
        assert evaluation.wait() == 128 + number
        assert "Traceback" not in evaluation.stderr.read()
    wait_for(lambda: not any(map(alive, children)))
    assert not (space.run("good") / "eval" / "test_report.json").exists()


def test_ctrl_c_during_a_build_leaves_no_process(space):
    space.keep_only()
    files = {"vite.config.js": "for (;;);", "src/a.ts": "export {}", "tsconfig.json": {"include": ["src"]}}
    tiny_project(space.run("looping"), files)
    with start(space) as evaluation:
        parent = psutil.Process(evaluation.pid)
        wait_for(lambda: running(parent, "compiler.js") and running(parent, "bundle.js"))
        children = parent.children(recursive=True)
        os.killpg(evaluation.pid, signal.SIGINT)
        assert evaluation.wait() == 130
        assert "Traceback" not in evaluation.stderr.read()
    wait_for(lambda: not any(map(alive, children)))
    assert not (space.run("looping") / "eval" / "build_result.json").exists()


@pytest.mark.parametrize("at_load", [2, *(pytest.param(count, marks=pytest.mark.slow) for count in (1, 3, 4, 5))])
def test_a_browser_that_dies_changes_no_score(lone, monkeypatch, at_load):
    space, clean = lone
    loads, usual = [], Tab.open

    async def open_then_die(tab, *arguments, **options):
        await usual(tab, *arguments, **options)
        loads.append(arguments)
        if len(loads) == at_load:
            processes = (await tab.page.chromium.connection.send("SystemInfo.getProcessInfo"))["processInfo"]
            os.kill(next(process["id"] for process in processes if process["type"] == "browser"), signal.SIGKILL)

    monkeypatch.setattr(Tab, "open", open_then_die)
    space.measured()
    assert len(loads) > at_load
    assert space.scores() == clean


def test_a_full_disk_is_an_error_and_no_score(lone, monkeypatch):
    space, clean = lone
    usual, room = Path.write_bytes, [4]

    def fill_up(path, content):
        room[0] -= 1
        if room[0] >= 0:
            return usual(path, content)
        usual(path, content[:10])
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC), str(path))

    with monkeypatch.context() as patch:
        patch.setattr(Path, "write_bytes", fill_up)
        result = space.evaluate()
    assert result.exit_status == 3
    assert "No space left" in result.runs[0].errors["navigation_test"]
    assert_whole(space)
    space.measured()
    assert space.scores() == clean


def evaluate_on_a_small_disk(space, place, kilobytes, *mounts):
    """It must end as an error that names the cause. What it wrote under `place` is kept."""
    left = write_files(space.root / "left", {})
    small = ["bwrap", "--dev-bind", "/", "/", "--size", str(kilobytes * 1024), "--tmpfs", write_files(place, {})]
    then_copy = ["sh", "-c", '"$@"; status=$?; cp -R "$0"/. left; exit $status', place]
    line = [*small, *mounts, *then_copy, sys.executable, "-m", *space.arguments()]
    done = subprocess.run(line, cwd=space.root, capture_output=True, text=True)
    assert "Traceback" not in done.stderr, done.stderr
    assert done.returncode == 3, done.stdout + done.stderr
    assert re.search("No space left|is full", done.stderr), done.stderr
    shutil.copytree(left, place, dirs_exist_ok=True)
    assert_whole(space)


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="it mounts a small disk with bubblewrap")
class TestARealDiskFillsUp:
    def test_under_the_results(self, lone):
        space, clean = lone
        evaluate_on_a_small_disk(space, space.run("miswired") / "eval", 60)
        space.measured()
        assert space.scores() == clean

    def test_under_the_cache(self, lone, tmp_path, monkeypatch):
        (space, clean), cache, assets = lone, tmp_path / "cache", cache_root() / "assets"
        monkeypatch.setenv("SCREENPROOF_CACHE", str(cache))
        evaluate_on_a_small_disk(space, cache, 16, "--bind", assets, cache / "assets")
        space.measured()
        assert space.scores() == clean

    def test_under_a_build(self, space, tmp_path):
        space.keep_only()
        grows = f"import fs from 'node:fs'; fs.writeFileSync('{uuid.uuid4()}', Buffer.alloc(2e6)); export default {{}}"
        tiny_project(space.run("bundled"), {"index.html": GOOD, "vite.config.js": grows})
        evaluate_on_a_small_disk(space, tmp_path / "scratch", 1000, "--setenv", "TMPDIR", tmp_path / "scratch")
        space.measured()
        assert space.read("bundled", "test_report.json")["pass_rate"] == 1


def test_two_evaluations_of_one_folder_do_the_work_once(lone):
    space, clean = lone
    with start(space) as first, start(space) as second:
        logs = [evaluation.communicate()[1] for evaluation in (first, second)]
    assert (first.returncode, second.returncode) == (0, 0), logs
    assert "".join(logs).count("navigating") == 1
    assert space.scores() == clean


def test_with_no_browser_the_other_axes_are_measured_and_nothing_is_zero(lone, monkeypatch):
    space, clean = lone
    with monkeypatch.context() as patch:
        patch.setenv("SCREENPROOF_BROWSER", "false")
        result = space.evaluate()
    assert result.exit_status == 3
    assert result.runs[0].errors.keys() == {"navigation_test", "layout", "accessibility", "navigation_visual"}
    assert space.read("miswired", "test_report.json")["pass_rate"] is None
    build = space.read("miswired", "build_result.json")
    assert (build["build_passed"], build["page_coverage"]) == (True, None)
    assert space.measured()["miswired"] == {"build", "navigation_test", "layout", "accessibility"}
    assert space.scores() == clean


def test_a_fault_in_one_axis_is_retried_once_and_spares_the_rest(space, monkeypatch):
    space.keep_only("good")
    layout, tries = space.read("good", "layout.json"), []

    async def gather(*_):
        tries.append(1)
        raise KeyError("rule")

    with monkeypatch.context() as patch:
        patch.setattr(type(AXES["accessibility"]), "gather", gather)
        result = space.evaluate(only=["accessibility,layout"], force=True)
    assert len(tries) == 2
    assert list(result.runs[0].errors) == ["accessibility"]
    assert space.read("good", "layout.json")["screens"] == layout["screens"]
    assert space.read("good", "summary.json")["outcome"] == "error"
    assert space.measured() == {"good": {"accessibility"}}


def test_a_page_that_goes_down_under_one_axis_is_opened_again_for_the_next(space, monkeypatch):
    space.keep_only("good")
    layout = space.read("good", "layout.json")

    async def gather(axis, subject, screen, tab):
        await tab.discard_page()
        raise PageFault("timeout", "the page stopped responding")

    monkeypatch.setattr(type(AXES["accessibility"]), "gather", gather)
    space.measured(only=["accessibility,layout"], force=True)
    assert space.read("good", "layout.json")["screens"] == layout["screens"]


def test_results_are_never_written_through_a_link(space, tmp_path):
    space.keep_only("good", "empty")
    (tmp_path / "elsewhere").mkdir()
    space.run("linked").mkdir()
    (space.run("linked") / "eval").symlink_to(tmp_path / "elsewhere")
    errors = {done.run.model: done.errors for done in space.evaluate().runs}
    assert "is a link" in errors["linked"]["build"]
    assert errors["good"] == {}
    assert list((tmp_path / "elsewhere").iterdir()) == []


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such a name")
def test_a_folder_name_that_is_not_utf8(space):
    space.keep_only("good")
    model = os.fsdecode("模型".encode("gbk") + b"\xff")
    space.run("good").rename(space.run(model))
    # The model's name sets its price.
    assert list(space.measured().values()) == [{"efficiency"}]
    assert space.read(model, "summary.json")["model"].endswith("%FF")
