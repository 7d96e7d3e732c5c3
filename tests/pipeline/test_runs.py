"""Finding runs, who made them, and their ground truth."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from evaluator.ground_truth import locate_apps
from evaluator.identity import identify
from evaluator.runs import discover_runs, single_run
from screenproof.errors import InputError
from tests.support.projects import write_files

MATRIX = """
experiment: {name: trial}
matrix: {apps: [./input], models: [openai/owl:7b, wren], methods: [{name: monolithic, suffix: oneshot}]}
runs_per_cell: 2
"""


def who(run):
    return run.app, run.model, run.harness, run.suffix, run.repeat


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("plant-pal__owl-7b__agentic", ("plant-pal", "owl-7b", "agentic", "", 1)),
        ("plant-pal__agentic__owl-7b", ("plant-pal", "owl-7b", "agentic", "", 1)),
        ("plant-pal__owl-7b__mine__run12", ("plant-pal", "owl-7b", "mine", "", 12)),
        ("plant-pal__sequential__owl__hints", ("plant-pal", "owl", "sequential", "hints", 1)),
        ("食光__gpt-5__codex", ("食光", "gpt-5", "codex", "", 1)),
        ("plant-pal__owl", ("plant-pal", "owl", "unknown", "", 1)),
        ("my project", ("my project", "my project", "unknown", "", 1)),
    ],
)
def test_names(tmp_path, name, expected):
    assert who(identify(tmp_path / name)) == expected


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.lists(st.from_regex(r"[a-q0-9][a-q0-9.-]{0,8}", fullmatch=True), min_size=3, max_size=3, unique=True))
def test_metrics_settle_the_order_whatever_the_names(tmp_path_factory, names):
    app, model, harness = names
    root = tmp_path_factory.mktemp("runs")
    for name in (f"{app}__{model}__{harness}", f"{app}__{harness}__{model}"):
        write_files(root / name, {".designforge/metrics.json": {"experiment": {"agent_model": f"acme/{model}"}}})
    assert {who(run) for run in discover_runs(root)} == {(app, model, harness, "", 1)}


def test_the_task_index_names_a_run_with_a_free_name(tmp_path):
    task = {"name": "try-3", "input_dir": "input/set/plant-pal", "config": {"method": "sequential", "model": "a/owl"}}
    write_files(tmp_path, {"tasks.json": {"tasks": [task]}, "try-3/src/App.tsx": ""})
    assert [who(run) for run in discover_runs(tmp_path)] == [("plant-pal", "owl", "sequential", "", 1)]


def test_a_damaged_record_leaves_the_name_to_speak(tmp_path):
    write_files(tmp_path, {"tasks.json": "[", "a__agentic__owl/.designforge/metrics.json": '{"experiment": 3}'})
    assert [who(run) for run in discover_runs(tmp_path)] == [("a", "owl", "agentic", "", 1)]


def test_every_shape_of_run_is_found_and_nothing_else(tmp_path):
    runs = ["lone/index.html", "archive/dist/index.html", "deeper/app/package.json", "set/a__m__h/src/App.tsx"]
    others = ["report/index.html", "__MACOSX/a__m__h/index.html", ".old__m__h/index.html", "notes/todo.txt", "x__y.zip"]
    write_files(tmp_path, dict.fromkeys([*runs, *others], ""))
    (tmp_path / "a__empty__h").mkdir()
    assert [run.id for run in discover_runs(tmp_path)] == ["a__empty__h", "archive", "deeper", "lone", "set/a__m__h"]


def test_a_results_tree_from_any_of_its_levels(tmp_path):
    paths = ["report/owl/codex/2026-02-01", "report/owl/codex/2026-03-01_2", "shop/owl__x/mine/2026-02-01"]
    write_files(tmp_path / "results", {f"{path}/index.html": "" for path in paths})
    expected = [("report", "owl", "codex", "", 1), ("report", "owl", "codex", "", 2), ("shop", "owl__x", "mine", "", 1)]
    assert [who(run) for run in discover_runs(tmp_path / "results")] == expected
    assert [who(run) for run in discover_runs(tmp_path / "results/report/owl")] == expected[:2]
    assert who(single_run(tmp_path / "results" / paths[1])) == expected[1]


def test_the_matrix_gives_the_denominators(tmp_path):
    files = {
        "input/shop/metadata.json": "",
        "input/added-since/metadata.json": "",
        "experiments/e/config_snapshot.yaml": MATRIX,
        "experiments/e/runs/shop__wren__oneshot__run2/index.html": "",
    }
    runs = discover_runs(write_files(tmp_path, files) / "experiments/e")
    assert [who(run) for run in runs] == [
        ("shop", model, "oneshot", "", n) for model in ("owl-7b", "wren") for n in (1, 2)
    ]
    assert not any(run.unfinished for run in runs)
    assert set(locate_apps(runs).values()) == {tmp_path / "input/shop"}


def test_only_the_models_own_failures_count_against_it(tmp_path):
    statuses = {
        "a__outage__h": {"status": "gen_failed", "llm_call_error": "503"},
        "a__out-of-turns__h": {"status": "gen_failed"},
        "a__busy__h": {"status": "generating"},
    }
    write_files(tmp_path, {"status.json": {"runs": statuses}, "runs/a__done__h/index.html": ""})
    assert {run.model for run in discover_runs(tmp_path) if run.unfinished} == {"outage", "busy"}


def test_a_status_file_cannot_name_a_folder_elsewhere(tmp_path):
    write_files(tmp_path, {"status.json": {"runs": {"../../a__b__c": {}}}, "runs/a__b__c/index.html": ""})
    with pytest.raises(InputError, match="no folder name"):
        discover_runs(tmp_path)


def test_a_folder_of_runs_is_not_taken_for_one_project(tmp_path):
    write_files(tmp_path / "out", {"a__m__h/index.html": ""})
    with pytest.raises(InputError, match="--batch"):
        single_run(tmp_path / "out")
    with pytest.raises(InputError, match="is a file"):
        single_run(tmp_path / "out/a__m__h/index.html")
    (tmp_path / "none").mkdir()
    with pytest.raises(InputError, match="holds no runs"):
        discover_runs(tmp_path / "none")


def test_a_run_is_never_scored_against_another_apps_designs(tmp_path):
    files = [
        "in/Shop/metadata.reviewed.json",
        "in/bank/metadata.json",
        "out/shop__m__h/index.html",
        "out/bank__m__h/src/a",
    ]
    write_files(tmp_path, dict.fromkeys([*files, "free/index.html"], ""))
    shop, bank = tmp_path / "in/Shop", tmp_path / "in/bank"
    runs = discover_runs(tmp_path / "out")
    assert locate_apps(runs, tmp_path / "in") == {"bank__m__h": bank, "shop__m__h": shop}
    assert locate_apps(runs, shop) == {"bank__m__h": None, "shop__m__h": shop}
    assert locate_apps(runs[:1], shop) == {"bank__m__h": None}
    assert locate_apps([single_run(tmp_path / "free")], shop) == {"free": shop}


def test_an_app_in_two_sets_is_not_guessed(tmp_path):
    write_files(tmp_path, dict.fromkeys(["in/v1/a/metadata.json", "in/v2/a/metadata.json", "out/a__m__h/src/a"], ""))
    with pytest.raises(InputError, match="--input"):
        locate_apps(discover_runs(tmp_path / "out"), tmp_path / "in")
