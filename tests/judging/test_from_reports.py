"""`testgen eval`, from stored evidence."""

import asyncio
import json
import shutil

import pytest

from screenproof.errors import HarnessError, InputError
from screenproof.formats.base import save
from screenproof.formats.models import ModelEntry
from screenproof.layout.formats import LayoutResult
from screenproof.llm.budget import Budget
from screenproof.llm.client import ModelClient
from testgen.judging.run import Judge
from testgen.judging.standalone import judge_reports
from testgen.navigation.formats import MappedScreen, NavigationReport, ScreenMap
from tests.support.model_server import KEY, ModelServer, Say
from tests.support.simulated_judges import fair_judge, grey_app, grey_run
from tests.support.tiny_app import ROUGH, write_app, write_run

pytestmark = pytest.mark.usefixtures("own_cache")


@pytest.fixture
def app(tmp_path):
    return grey_app(tmp_path / "app", screens=2)


def navigated(app, name, faults, **screen_map):
    folder = grey_run(app, name, faults).report.parent
    screens = {page: MappedScreen(found=True, screenshot="screen.png") for page in app.screens}
    save(folder / "screen_map.json", ScreenMap(screens=screens, **screen_map))
    save(folder / "layout.json", LayoutResult())
    save(folder / "test_report.json", NavigationReport())
    return folder / "test_report.json"


def test_a_judge_that_is_down_ends_with_status_3_and_no_score_and_a_rerun_recovers(app, command, tmp_path):
    reports = [navigated(app, "good", 1), navigated(app, "poor", 5)]
    line = ["testgen", "eval", "--input-dir", app.folder, "--visual-judge-model", "openai/owl"]
    line += [word for report in reports for word in ("--nav-report", report)]

    def stored():
        return json.loads(reports[0].with_name("visual_report.json").read_text())["visual_scores_by_judge"]["owl"]

    assert "OPENAI_API_KEY" in command(*line, status=1).stderr
    with ModelServer(Say(f"Down for {KEY}", status=500, headers={"retry-after-ms": "1"})) as server:
        failed = command(*line, status=3, env=server.environment())
        assert (stored()["outcome"], stored()["borda"]) == ("error", None)
        assert KEY not in failed.stdout + failed.stderr + json.dumps(stored())
        server.script = [fair_judge()]
        command(*line, env=server.environment())
    assert (stored()["outcome"], stored()["borda"], stored()["anchor_pass_rate"]) == ("pass", 1, 1)


def test_a_models_scores_cannot_be_filed_as_the_local_judges():
    client = ModelClient("owl", {"owl": ModelEntry(provider="openai")}, budget=Budget(dry_run=True))
    with pytest.raises(InputError, match="choose another"):
        Judge(client, "local")


def test_repeats_are_known_by_their_names(app):
    reports = [navigated(app, name, 1) for name in ("app__a__run1", "app__a__run2", "app__b")]
    scores = asyncio.run(judge_reports(app, reports, Judge()))
    assert scores["app__a__run2"].field.runs == ["app__a__run2", "app__b"]


def test_evidence_that_cannot_be_judged_is_refused(app, tmp_path):
    def judge(report, for_app=app):
        asyncio.run(judge_reports(for_app, [report], Judge()))

    with pytest.raises(HarnessError, match="no browser"):
        judge(navigated(app, "erred", 1, outcome="error", reason="no browser"))
    with pytest.raises(InputError, match="other design screens"):
        judge(navigated(app, "other", 1), grey_app(tmp_path / "larger", screens=3))
    with pytest.raises(InputError, match=r"no current layout\.json"):
        judge(navigated(app, "newer", 1, evaluated_at="2999-01-01T00:00:00"))


@pytest.mark.slow
def test_runs_with_no_layout_result_are_opened_once_and_a_rerun_starts_no_browser(command, tmp_path):
    designs = ["--input-dir", write_app(tmp_path / "library")]
    line = ["testgen", "eval", *designs]
    for run in (write_run(tmp_path / "good"), write_run(tmp_path / "rough", ROUGH)):
        command("testgen", "run", "--run-dir", run, *designs)
        line += ["--nav-report", run / "eval/test_report.json"]
    no_browser = {"SCREENPROOF_BROWSER": shutil.which("false")}
    assert "The browser did not start" in command(*line, status=3, env=no_browser).stderr
    first = command(*line)
    again = command(*line, env=no_browser | {"PYTHONPROFILEIMPORTTIME": "1"})
    assert "good: Borda 1.000" in first.stdout
    assert again.stdout == first.stdout
    assert "numpy" not in again.stderr
