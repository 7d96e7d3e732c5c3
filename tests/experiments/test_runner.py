"""Planning, limits and resumption."""

import shutil
import threading

import pytest

from evaluator.experiments.plan import make_plan
from evaluator.runs import discover_runs
from screenproof.errors import InputError
from tests.experiments.lab import DONE, ONE_PAGE, PRICES, calls, write
from tests.support.model_server import Say
from tests.support.tiny_app import GOOD


def test_runs_are_named_as_in_mobileforge(lab):
    methods = ["agentic", {"name": "monolithic", "suffix": "oneshot", "context_policy": "all"}]
    plan = make_plan(lab.configure(methods, ["openai/acme/owl:7b"], ["input", "input/library"], runs_per_cell=2).file)
    names = [run.name for run in plan.runs]
    assert len(names) == 8
    assert names[:2] == ["library__owl-7b__agentic__run1", "library__owl-7b__oneshot__run1"]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"methods": ["sequential"]}, "no harness 'sequential'. There are monolithic, agentic, claude-code"),
        ({"methods": []}, "matrix.methods is empty"),
        ({"methods": [{"name": "agentic", "suffix": "../up"}]}, "cannot name a folder"),
        ({"models": ["openai/owl", "gemini/Owl"]}, "two runs would be named library__owl__agentic"),
        ({"apps": ["nowhere"]}, "there is no folder"),
        ({"apps": ["."]}, "nor a folder in it has a metadata.json"),
        ({"experiment": {"name": "a/b"}}, "experiment.name"),
        ({"limits": {"max_cost": 1}}, "did you mean max_cost_usd"),
        ({"max_cost_usd": 1}, "belongs under limits"),
        ({"harnesses": {"agentic": {"command": ["true"]}}}, "built-in harness"),
        ({"methods": ["x"], "harnesses": {"x": {"command": ["true", "{promt}"]}}}, "{promt} is not filled in"),
        ({"methods": ["x"], "harnesses": {"x": {"command": ["no-such-agent"]}}}, "is not on PATH"),
        ({"models": ["openai/unpriced"], "limits": {"max_cost_usd": 1}}, "no known price"),
        ({"evaluation": {"visual_judge_model": "gemini/judge"}}, "GEMINI_API_KEY"),
    ],
)
def test_a_config_that_cannot_run_is_refused_before_anything_is_made(lab, serve, monkeypatch, change, message):
    server = serve(ONE_PAGE)
    monkeypatch.delenv("GEMINI_API_KEY")
    with pytest.raises(InputError, match=message):
        lab.configure(**{"methods": ["agentic"]} | change).run()
    assert not server.requests and not (lab.root / "experiments").exists()


@pytest.mark.parametrize(("entry", "at_once"), [({}, 3), ({"max_concurrency": 2}, 2)])
def test_runs_go_side_by_side_up_to_the_limit(lab, serve, entry, at_once):
    together = threading.Barrier(at_once, timeout=60)
    server = serve(lambda _: (together.wait(), ONE_PAGE)[1])
    lab.configure(["monolithic"], runs_per_cell=6, limits={"max_parallel_runs": 3}).run(models={"owl": entry})
    assert (server.most_at_once, len(server.sent)) == (at_once, 6)


def test_after_an_outage_the_agent_goes_on_from_its_last_turn(lab, serve):
    server = serve(calls(write("index.html", GOOD)), Say(status=503), calls(DONE))
    assert lab.configure(["agentic"]).run().exit_status == 3
    assert "provider failed" in discover_runs(lab.folder)[0].unfinished

    assert lab.run(resume=True).exit_status == 0
    assert [heard.turn for heard in server.requests] == [0, 1, 1]
    assert (lab.state("agentic")["input_tokens"], lab.state("agentic")["llm_call_error"]) == (2000, None)
    assert discover_runs(lab.folder)[0].unfinished is None


def test_the_cap_holds_over_parallel_runs_and_resumptions(lab, serve):
    server = serve(Say(ONE_PAGE, input_tokens=0, output_tokens=8000))  # 8 cents a call.
    lab.configure(["monolithic"], runs_per_cell=5, limits={"max_parallel_runs": 4, "max_cost_usd": 0.2})
    for resume in (False, True):
        assert lab.run(resume=resume).exit_status == 3
        assert (lab.status["counts"], lab.status["spent_usd"]) == ({"generated": 2, "pending": 3}, 0.16)
    assert lab.run(resume=True, max_cost=1).exit_status == 0
    assert (len(server.requests), lab.status["spent_usd"]) == (5, 0.4)


def test_the_judge_spends_from_the_same_cap(lab, serve):
    server = serve(Say(ONE_PAGE, input_tokens=0, output_tokens=8000))
    evaluation = {"eval_strategy": "batch", "visual_judge_model": "openai/lark"}
    lab.configure(["monolithic"], limits={"max_cost_usd": 0.1}, evaluation=evaluation)
    assert lab.run(only=["navigation_visual"], models=PRICES).exit_status == 3
    assert [heard.model for heard in server.requests] == ["owl"]
    assert lab.state("monolithic")["status"] == "eval_failed"
    assert "cost limit" in lab.state("monolithic")["error"]


def test_a_resumed_config_may_add_runs_and_a_deleted_run_is_made_again(lab, serve):
    server = serve(ONE_PAGE)
    lab.configure(["monolithic"], apps=["input"]).run()
    shutil.rmtree(lab.kept("monolithic"))
    lab.configure(["monolithic"], ["openai/owl", "openai/lark"], ["input"]).run(resume=True)
    assert sorted(heard.model for heard in server.requests[2:]) == ["lark", "lark", "owl"]
    assert lab.status["counts"] == {"generated": 4}
    assert lab.status["spent_usd"] == pytest.approx(5 * 0.002)


def test_a_resumed_config_may_not_change_or_drop_a_finished_run(lab, serve):
    server = serve(ONE_PAGE)
    lab.configure(["monolithic"]).run()
    with pytest.raises(InputError, match="library__owl__monolithic is no longer in the matrix"):
        lab.configure(["monolithic"], runs_per_cell=2).run(resume=True)
    (lab.root / "input" / "library" / "desc.txt").write_text("Now in dark mode.")
    with pytest.raises(InputError, match="was generated with another task"):
        lab.configure(["monolithic"]).run(resume=True)
    assert len(server.requests) == 1


def test_a_run_that_was_filed_just_before_a_kill_is_kept(lab, serve):
    server = serve(ONE_PAGE)
    lab.configure(["monolithic"]).run()
    file = lab.folder / "status.json"
    file.write_text(file.read_text().replace('"generated"', '"generating"'))
    lab.run(resume=True)
    assert (len(server.requests), lab.status["counts"]) == (1, {"generated": 1})
