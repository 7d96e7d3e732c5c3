"""Outcomes, selection and reuse, on real pages in a real browser."""

import json
import pickle
import shutil

import pytest

from evaluator.axes.registry import AXES
from evaluator.pipeline.task import RunTask
from evaluator.runs import single_run
from screenproof.browser import Browser
from screenproof.errors import InputError
from testgen.cases import load_app
from testgen.workbench import Settings
from tests.support.projects import react_project
from tests.support.tiny_app import CHILD_CASE, GOOD, MISWIRED, write_run

ON_SCREENS = {"navigation_test", "layout", "accessibility"}


@pytest.fixture
def no_browser(monkeypatch):
    monkeypatch.setattr(Browser, "running", lambda _: pytest.fail("a browser was started"))


def local(space, model):
    return space.read(model, "visual_report.json")["visual_scores_by_judge"]["local"]


def test_runs_are_told_apart_on_each_axis(evaluated):
    rates = {model: evaluated.read(model, "test_report.json")["pass_rate"] for model in ("good", "miswired", "rough")}
    assert rates == {"good": 1, "miswired": 0.8, "rough": 1}
    assert evaluated.read("good", "layout.json")["rda"] > 90 > 50 > evaluated.read("rough", "layout.json")["rda"]
    assert local(evaluated, "good")["borda"] > local(evaluated, "rough")["borda"] > local(evaluated, "empty")["borda"]
    assert evaluated.read("good", "build_result.json")["page_coverage"] == 1
    assert evaluated.read("good", "efficiency.json")["total_tokens"] == 1000


def test_the_summary_names_the_run_and_holds_every_axis(evaluated):
    summary = evaluated.read("good", "summary.json")
    assert (summary["app"], summary["model"], summary["harness"]) == ("library", "good", "agentic")
    assert summary["completed"] == sorted(AXES)
    assert summary["results"]["navigation_test"]["pass_rate"] == 1
    assert not any(status["stale"] for status in summary["axes"].values())
    assert summary["input_dir"] == "../../../input/set/library"


def test_no_result_holds_an_absolute_path(evaluated):
    assert [path for path in evaluated.runs.rglob("*.json") if str(evaluated.root) in path.read_text()] == []


def test_a_run_that_was_never_produced_scores_zero_and_is_no_error(evaluated):
    assert evaluated.read("empty", "build_result.json")["build_passed"] is False
    assert evaluated.read("empty", "test_report.json")["pass_rate"] == 0
    assert evaluated.read("empty", "layout.json")["rda"] == 0
    for file in ("project_quality.json", "efficiency.json", "accessibility.json"):
        assert evaluated.read("empty", file)["outcome"] == "n/a"


def test_a_moved_and_unchanged_batch_changes_no_file(space, no_browser):
    def stamps():
        return {path: path.stat().st_mtime_ns for path in space.runs.rglob("*.json")}

    before = stamps()
    assert space.measured() == space.measured(input_dir=None) == {}
    assert stamps() == before


def test_an_edit_is_measured_again_and_the_field_is_ranked_again(space):
    write_run(space.run("rough"), MISWIRED)
    assert space.measured() == {"rough": {"build", "project_quality", *ON_SCREENS}}
    assert space.read("rough", "test_report.json")["pass_rate"] == 0.8
    assert local(space, "rough")["borda"] == local(space, "miswired")["borda"]


def test_a_new_log_moves_only_the_axes_that_read_it(space, no_browser):
    metrics = space.run("good") / ".designforge" / "metrics.json"
    metrics.write_text(metrics.read_text().replace("900", "1900").replace("1000", "2000"))
    assert space.measured() == {"good": {"efficiency", "trajectory"}}
    assert space.read("good", "efficiency.json")["total_tokens"] == 2000


def test_a_case_rejected_in_review_is_left_out_of_stored_results(space):
    space.keep_only("miswired")
    (space.input / "set/library/review_state.json").write_text(json.dumps({"cases": {CHILD_CASE: {"status": "fail"}}}))
    result = space.evaluate(only=["navigation_test"])
    assert space.read("miswired", "test_report.json")["pass_rate"] == 1
    assert CHILD_CASE in result.warnings[0]


def test_a_pin_is_read_and_a_bad_one_is_no_score(space):
    space.keep_only("good")
    (space.run("good") / "screenproof.pins.yaml").write_text("pages: {lones: /}")
    errors = space.evaluate(only=["navigation_test"]).runs[0].errors
    assert "screenproof.pins.yaml" in errors["navigation_test"]
    assert space.read("good", "test_report.json")["pass_rate"] is None


def test_only_keeps_the_other_results_and_marks_the_outdated(space, no_browser):
    write_run(space.run("good"), GOOD + "<!-- edited -->")
    layout = space.read("good", "layout.json")
    assert space.measured(only=["project_quality"]) == {"good": {"project_quality"}}
    assert space.read("good", "layout.json") == layout
    stale = {name for name, status in space.read("good", "summary.json")["axes"].items() if status["stale"]}
    assert stale == {"build", "navigation_visual", *ON_SCREENS}


def test_only_brings_in_what_an_axis_needs(space):
    space.keep_only("good")
    space.forget_results()
    assert space.measured(only=["navigation_visual"]) == {"good": {"build", "navigation_test", "layout"}}
    assert space.read("good", "summary.json")["skipped"]["efficiency"] == "not run"
    assert local(space, "good")["likeness"] > 0.9


def test_a_skipped_report_is_made_later_from_the_stored_evidence(space, no_browser):
    (space.run("miswired") / "eval" / "test_report.json").unlink()
    assert space.measured(skip=["navigation_test"]) == {}
    assert space.measured() == {"miswired": {"navigation_test"}}
    assert space.read("miswired", "test_report.json")["pass_rate"] == 0.8


def test_force_measures_the_named_axes_and_no_others(space, no_browser):
    space.keep_only("good")
    assert space.measured(only=["build,efficiency"], force=True) == {"good": {"build", "efficiency"}}


def test_lost_evidence_and_damaged_results_are_made_again(space):
    before = space.scores()
    next((space.run("good") / "eval" / "test_screenshots").iterdir()).unlink()
    (space.run("rough") / "eval" / "build_result.json").write_text('{"build_pas')
    (space.run("rough") / "eval" / "summary.json").write_text('{"completed": ["build"], "results": {}}')
    assert space.measured()["rough"] == {"build"}
    assert space.scores() == before
    screens = space.read("good", "screen_map.json")["screens"].values()
    assert all((space.run("good") / "eval" / screen["screenshot"]).is_file() for screen in screens)


def test_a_type_error_behind_references_fails_the_build_and_is_still_navigated(space):
    space.keep_only()
    files = {
        "index.html": GOOD + '<script type="module" src="/src/count.ts"></script>',
        "src/count.ts": 'export const count: number = "three"',
        "tsconfig.json": {"files": [], "references": [{"path": "./tsconfig.app.json"}]},
        "tsconfig.app.json": {"compilerOptions": {"noEmit": True, "skipLibCheck": True}, "files": ["src/count.ts"]},
    }
    react_project(space.run("typo"), files)
    space.measured(only=["navigation_test"])
    build = space.read("typo", "build_result.json")
    assert (build["build_passed"], build["vite_passed"], build["page_coverage"]) == (False, True, 1)
    assert "TS2322" in build["tsc_errors"][0]
    assert space.read("typo", "test_report.json")["pass_rate"] == 1


def test_a_run_of_an_unknown_app_does_not_stop_the_others(space, no_browser):
    shutil.copytree(space.run("good"), space.runs / "museum__good__agentic", ignore=shutil.ignore_patterns("eval"))
    result = space.evaluate()
    assert result.exit_status == 1
    assert "'museum'" in result.bad_input[0]
    assert "ground truth" in result.runs[-1].summary.skipped["layout"]
    assert result.runs[-1].summary.results["efficiency"]["total_tokens"] == 1000


def test_broken_ground_truth_stops_everything_before_any_work(space):
    before = space.scores()
    (space.input / "set/library/loans.png").unlink()
    with pytest.raises(InputError, match=r"loans\.png"):
        space.evaluate(force=True)
    assert space.scores() == before


def test_a_runs_work_can_be_sent_to_another_process(evaluated):
    task = RunTask(single_run(evaluated.run("good")), load_app(evaluated.input / "set/library"), frozenset(AXES))
    assert pickle.loads(pickle.dumps((task, Settings()))) == (task, Settings())


def test_the_manuals_example_of_a_new_axis_works(space, repository, monkeypatch):
    example = {"__name__": __name__}
    exec((repository / "docs/architecture.md").read_text().split("```python")[-1].split("```")[0], example)
    monkeypatch.setitem(AXES, "headings", example["AXIS"])
    space.keep_only("good")
    assert space.measured() == {"good": {"headings"}}
    assert space.read("good", "headings.json")["share"] == 1
