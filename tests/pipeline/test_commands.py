"""The command lines, run as a user runs them."""

import json
import re
import subprocess
import sys
import zipfile
from xml.etree import ElementTree

import pytest
from typer.testing import CliRunner

import evaluator.cli
import testgen.cli
from evaluator.axes.registry import AXES
from screenproof.errors import InputError
from tests.support.model_server import ModelServer, Say
from tests.support.projects import write_files
from tests.support.tiny_app import CHILD_CASE, GOOD, METADATA, write_run

HEAVY = {"numpy", "cv2", "scipy", "onnxruntime", "playwright", "matplotlib", "openai", "anthropic", "tree_sitter"}
RATING = {"layout": 4, "style": 4, "content": 4, "consistency": 4, "issues": []}


@pytest.fixture
def invoke(tmp_path, monkeypatch):
    """Like `command`, but in this process, which is quicker."""
    monkeypatch.chdir(tmp_path)

    def run(tool, *arguments, status=0, env=None):
        app = {"evaluator": evaluator.cli.app, "testgen": testgen.cli.app}[tool]
        done = CliRunner().invoke(app, list(map(str, arguments)), env=env, catch_exceptions=False)
        assert done.exit_code == status, done.output
        return done

    return run


def imported(done):
    return set(re.findall(r"\| +(\w+)$", done.stderr, re.MULTILINE))


@pytest.mark.parametrize("tool", ["evaluator", "testgen"])
def test_help_imports_none_of_the_work(command, tool):
    done = command(tool, "--help", env={"PYTHONPROFILEIMPORTTIME": "1"})
    assert "typer" in imported(done)
    assert not imported(done) & {"pydantic", "asyncio", *HEAVY}


def test_a_batch_prints_its_leaderboard_and_report_and_again_imports_nothing_heavy(command, space):
    done = command(*space.arguments())
    assert all(word in done.stdout for word in ("good", "miswired", "RDA", "GDA", "SDA"))
    assert f"Report: {space.runs / 'report' / 'index.html'}" in done.stdout
    assert (space.runs / "report" / "index.html").is_file()
    again = command(*space.arguments(), env={"PYTHONPROFILEIMPORTTIME": "1"})
    assert again.stderr.count(": unchanged") == 4
    assert not imported(again) & HEAVY


def test_bad_input_is_one_line_and_status_1(command):
    assert command("evaluator", "eval", "-d", "nowhere", status=1).stderr == "error: nowhere: no such folder\n"


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--only", "layuot"], "Did you mean layout?"),
        (["--skip", "build,visual"], "Did you mean navigation_visual?"),
        (["--only", ""], "names no axis"),
        (["--workers", "0"], "--workers"),
        (["--max-cost", "inf"], "finite"),
        (["--config", "exp.yaml"], "exactly one"),
        (["--only", "efficiency", "--fail-under", "navigation=0.9"], "needs the axis navigation_test"),
    ],
)
def test_bad_flags(invoke, space, flags, message):
    assert message in invoke(*space.arguments(*flags), status=2).stderr


def test_help_names_every_axis(invoke):
    text = invoke("evaluator", "eval", "--help").stdout
    assert [name for name in AXES if name not in text] == []


def test_a_gate_sets_the_status_and_junit_lists_the_failure(invoke, space, tmp_path):
    space.keep_only("good", "miswired")
    invoke(*space.arguments("--fail-under", "navigation=0.8"))
    done = invoke(*space.arguments("--fail-under", "navigation=0.9", "--junit", "junit.xml"), status=4)
    assert "miswired" in done.stderr.splitlines()[-1]
    failed = ElementTree.parse(tmp_path / "junit.xml").findall(".//testcase[failure]")
    assert any(CHILD_CASE in case.get("name") for case in failed)


def test_names_cannot_steer_the_terminal(invoke, space):
    space.keep_only("good")
    space.run("good").rename(space.run("\x1b[2J[bold]x"))
    output = invoke(*space.arguments()).output
    assert "\x1b" not in output
    assert "[bold]x" in output


def test_a_config_finds_its_latest_experiment_and_counts_the_missing_cell(invoke, space, tmp_path):
    space.keep_only("good")
    config = {
        "experiment": {"name": "trial"},
        "matrix": {"apps": [str(space.input / "set")], "models": ["a/good", "a/absent"], "methods": ["agentic"]},
    }
    latest = tmp_path / "experiments/20260206_080000_trial"
    write_files(tmp_path, {"exp.yaml": config, "experiments/20260207_080000_other_trial/runs/x__y__z/index.html": ""})
    space.runs.rename(write_files(latest, {"config_snapshot.yaml": config}) / "runs")
    invoke("evaluator", "eval", "-c", "exp.yaml")
    assert json.loads((latest / "runs/library__absent__agentic/eval/test_report.json").read_text())["pass_rate"] == 0
    assert (latest / "report/index.html").is_file()


def test_a_judge_with_no_key_stops_before_any_work(invoke, space):
    space.forget_results()
    with pytest.raises(InputError, match="OPENAI_API_KEY"):
        invoke(*space.arguments("--visual-judge-model", "openai/gpt-5"))
    assert not list(space.runs.glob("*/eval"))


def test_a_model_judge_from_dry_run_to_scores(invoke, space, tmp_path):
    space.keep_only("good")
    space.measured()
    with ModelServer(Say(status=401), Say(status=401), Say(status=401), RATING) as server:
        entry = server.models()["owl"].model_dump(exclude_none=True)
        write_files(tmp_path, {"experiment.yaml": {"testgen": {"eval_model": "owl"}, "models": {"owl": entry}}})
        before = space.scores()
        assert "3 model calls, at an estimated $" in invoke(*space.arguments("--dry-run")).stdout
        assert space.scores() == before
        assert "cost limit" in invoke(*space.arguments("--max-cost", "0"), status=3).stderr
        assert server.requests == []
        invoke(*space.arguments(), status=3)
        assert space.read("good", "visual_report.json")["visual_scores_by_judge"]["owl"]["pointwise"] is None
        invoke(*space.arguments())
        calls = len(server.requests)
        invoke(*space.arguments())
        assert len(server.requests) == calls
    judges = space.read("good", "visual_report.json")["visual_scores_by_judge"]
    assert (judges["owl"]["pointwise"], judges["local"]["outcome"]) == (4, "pass")
    assert space.read("good", "summary.json")["visual_judge_tag"] == "owl"


def test_the_click_model_is_asked_for_a_control_that_nothing_names(invoke, space, tmp_path):
    space.keep_only("good")
    button = "<button style='position: fixed; left: 100px; top: 500px; width: 60px; height: 60px' onclick"
    write_run(
        space.run("good"), GOOD.replace("<button onclick=\"show('renewal')\">Renew all", f"{button}=show('renewal')>")
    )
    link = {"page": "renewal", "parent": "loans", "trigger": "Tap the blue square"}
    write_files(space.input, {"set/library/metadata.json": METADATA | {"page_relationships": [link]}})
    with ModelServer({"x": 130, "y": 530}) as server:
        write_files(tmp_path, {"models.yaml": {"owl": server.models()["owl"].model_dump(exclude_none=True)}})
        flags = space.arguments("--only", "navigation_test", "--vlm-model", "owl")
        assert "1 model call," in invoke(*flags, "--dry-run").stdout
        assert server.requests == []
        invoke(*flags)
    case = space.read("good", "test_report.json")["details"][-1]
    assert (case["passed"], case["located_by"]) == (True, "click_model")
    assert space.read("good", "summary.json")["vlm_click_tag"] == "owl"


def test_generate_prefers_the_reviewed_file_and_never_overwrites_it(invoke, tmp_path):
    reviewed = METADATA | {"tab_structure": ["loans", "search", "gone"]}
    write_files(tmp_path / "app", {"metadata.json": METADATA | {"pages": []}, "metadata.reviewed.json": reviewed})
    done = invoke("testgen", "gen", "app/metadata.json")
    assert json.loads(done.stdout)["cases"][-1]["test_id"] == CHILD_CASE
    assert "'gone'" in done.stderr
    invoke("testgen", "generate", "app", "-o", "cases.json")
    assert (tmp_path / "cases.json").read_text() == done.stdout
    with pytest.raises(InputError, match="metadata itself"):
        invoke("testgen", "generate", "app", "-o", "app/metadata.reviewed.json")


def test_testgen_run_traces_a_case_and_eval_judges_its_report(invoke, space, tmp_path):
    app, run = space.input / "set/library", space.run("miswired")
    flags = ["testgen", "run", "--run-dir", run, "--input-dir", app]
    assert "4 passed, 1 failed, 0 errors" in invoke(*flags, "--report", "elsewhere/nav.json").stdout
    case = json.loads((tmp_path / "elsewhere/nav.json").read_text())["details"][-1]
    assert (tmp_path / "elsewhere" / case["screenshot_after"]).is_file()
    assert "reached search" in invoke(*flags, "--case", CHILD_CASE, "--trace").stdout
    assert "trace.trace" in zipfile.ZipFile(run / "eval/traces" / f"{CHILD_CASE}.zip").namelist()
    with pytest.raises(InputError, match=f"Did you mean '{CHILD_CASE}'"):
        invoke(*flags, "--case", CHILD_CASE[:-1])
    assert "likeness" in invoke("testgen", "eval", "--nav-report", "elsewhere/nav.json", "--input-dir", app).stdout
    assert (tmp_path / "elsewhere/visual_report.json").is_file()


@pytest.mark.parametrize("words", [["eval"], ["evaluator", "eval"], ["testgen", "run"], ["annotator"]])
def test_one_command_reaches_all_three_tools(words):
    line = [sys.executable, "-c", "from evaluator.cli.launcher import main; main()", *words, "--help"]
    assert f"Usage: screenproof {' '.join(words)} " in subprocess.check_output(line, text=True)
