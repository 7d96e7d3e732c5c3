"""The `run` command from a config to a report, with real SDKs, a real subprocess, real builds and a real browser."""

import json
import shutil
import signal
import subprocess
import sys

import pytest

from evaluator.experiments.progress import read_progress
from tests.experiments.lab import APP, DONE, MISTYPED, ONE_PAGE, calls, stand_in, wait_until, write
from tests.support.model_server import KEY, Say
from tests.support.tiny_app import GOOD

TYPE_ERROR = "error TS2322"
MATRIX = {"models": ["openai/owl", "gemini/lark"], "apps": ["input"]}


def coder(heard):
    """It repairs its file only once it has been shown the compiler's complaint."""
    if heard.text.startswith("Stand-in"):
        return Say(APP, input_tokens=700, output_tokens=70)
    return calls(write("src/App.tsx", APP if TYPE_ERROR in heard.text else MISTYPED), DONE)


def tokens_sent(server):
    return sum(say.input_tokens for say in server.sent), sum(say.output_tokens for say in server.sent)


def read(file):
    return json.loads(file.read_text())


def test_two_apps_two_models_and_two_harnesses_reach_a_report(lab, serve, command):
    server = serve(coder)
    lab.configure(
        ["agentic", "stand-in"],
        **MATRIX,
        harnesses={"stand-in": stand_in("src/App.tsx")},
        task={},
        limits={"max_parallel_runs": 3},
        evaluation={},
    )
    done = command(
        "evaluator", "run", "-c", lab.file, "--no-plot", "--only", "navigation_test,efficiency", cwd=lab.root
    )

    assert lab.status["counts"] == {"evaluated": 8}
    assert {heard.provider for heard in server.requests} == {"openai", "gemini"}
    assert sum(TYPE_ERROR in heard.text for heard in server.requests) == 4
    results = [read(run / "result.json") for run in (lab.folder / "runs").iterdir()]
    assert [(result["scores"]["build"], result["scores"]["navigation"]) for result in results] == [(1, 1)] * 8
    assert sum(result["scores"]["tokens"] for result in results) == sum(tokens_sent(server))
    assert lab.status["spent_usd"] == pytest.approx(sum(result["scores"]["cost"] for result in results))
    assert "lark / stand-in" in done.stdout
    assert (lab.folder / "report" / "index.html").is_file()
    assert (lab.folder / "config_snapshot.yaml").read_bytes() == lab.file.read_bytes()
    assert not [path for path in lab.folder.rglob("*") if path.is_file() and KEY.encode() in path.read_bytes()]


@pytest.mark.parametrize("ending", [signal.SIGKILL, pytest.param(signal.SIGINT, marks=pytest.mark.slow)])
def test_killed_and_resumed_it_pays_for_nothing_twice(lab, serve, command, ending):
    stalled, stalling = [], True

    def model(heard):
        from_command = heard.text.startswith("Stand-in")
        midway = heard.text.startswith("Stand-in writes") if from_command else heard.turn == 1
        if stalling and midway and "Reading room" in heard.text:
            stalled.append(heard)
            return Say(hang=True)
        return Say(GOOD) if from_command else calls(DONE if heard.turn else write("index.html", GOOD))

    server = serve(model)
    lab.configure(
        ["agentic", "stand-in"], **MATRIX, harnesses={"stand-in": stand_in()}, limits={"max_parallel_runs": 2}
    )
    arguments = ["evaluator", "run", "-c", str(lab.file)]
    with subprocess.Popen([sys.executable, "-m", *arguments], stderr=subprocess.PIPE, text=True) as process:
        try:
            wait_until(lambda: len(stalled) == 2)
            assert read_progress(lab.folder).running
            second = command(*arguments, "--resume", status=1, cwd=lab.root)
            assert "another process is running this experiment" in second.stderr
        finally:
            process.send_signal(ending)
        assert ("with --resume" in process.stderr.read()) == (ending == signal.SIGINT)
    halted = read_progress(lab.folder)
    assert halted.counts == {"total": 8, "completed": 4, "running": 0, "failed": 0, "pending": 4}
    assert [run.status for run in halted.runs].count("interrupted") == (2 if ending == signal.SIGKILL else 0)

    stalling, asked_before = False, len(server.requests)
    command(*arguments, "--resume", cwd=lab.root)

    later = server.requests[asked_before:]
    assert all("Reading room" in heard.text for heard in later)
    assert len(later) == 7  # Four runs of two calls, less the turn that the agent had been given.
    progress = read_progress(lab.folder)
    assert lab.status["counts"] == {"generated": 8}
    assert (progress.input_tokens, progress.output_tokens) == tokens_sent(server)
    assert progress.spent_usd == pytest.approx(0.002 * len(server.sent))
    assert {read(run / "result.json")["input_tokens"] for run in (lab.folder / "runs").iterdir()} == {2000}
    assert len(lab.state("stand-in", app="图书馆")["abandoned"]) == 1


def test_a_run_that_left_nothing_scores_zero_and_an_outage_scores_nothing(lab, serve, command):
    serve(lambda heard: {"owl": ONE_PAGE, "lark": "I would rather not.", "wren": Say(status=401)}[heard.model])
    models = ["openai/owl", "openai/lark", "openai/wren"]
    lab.configure(["monolithic"], models, evaluation={"eval_strategy": "batch"})
    done = command("evaluator", "run", "-c", lab.file, "--no-plot", "--only", "navigation_test", status=3, cwd=lab.root)

    scores = {model: read(lab.kept("monolithic", model) / "result.json")["scores"] for model in ("owl", "lark")}
    assert (scores["owl"]["navigation"], scores["lark"]["navigation"]) == (1, 0)
    assert not lab.kept("monolithic", "wren").exists()
    assert "1 of 3 runs not generated: openai/wren gave no reply" in done.stderr
    assert "wren / monolithic !" in done.stdout


def test_the_sample_config_shows_its_plan_with_no_key(repository, tmp_path, command):
    done = command("evaluator", "run", "-c", repository / "experiments" / "exp_config.yaml", "--dry-run")
    assert done.stdout.count("nocturne__") == 4
    assert "The cost cap is $2." in done.stdout
    assert "set OPENAI_API_KEY" in done.stderr and "Set its max_tokens" in done.stderr
    assert list(tmp_path.iterdir()) == []


@pytest.mark.slow
def test_the_sample_config_runs_on_every_axis(repository, tmp_path, serve, command):
    serve(lambda heard: coder(heard) if "tools" in heard.body else f'<file path="src/App.tsx">{APP}</file>')
    command("evaluator", "run", "-c", repository / "experiments" / "exp_config.yaml")
    (folder,) = (tmp_path / "experiments").iterdir()
    assert read(folder / "status.json")["counts"] == {"evaluated": 4}
    before = {file: file.read_bytes() for file in folder.glob("runs/*/result.json")}
    assert all("likeness:local" in json.loads(content)["scores"] for content in before.values())
    for results in folder.glob("runs/*/eval"):
        shutil.rmtree(results)
    command("evaluator", "eval", "-c", repository / "experiments" / "exp_config.yaml")
    assert {file: file.read_bytes() for file in before} == before
