"""The `local` judge on the sample projects, really built and opened."""

import json
import shutil

import pytest


@pytest.mark.slow
@pytest.mark.parametrize("app", ["trailhead", "shiguang"])
def test_local_ranks_faithful_above_rough_on_every_screen(app, command, repository, tmp_path):
    designs = ["--input-dir", repository / "input/mobileforge" / app]
    for kind in ("faithful", "rough"):
        source = repository / f"output/mobileforge/{app}__sample-{kind}__agentic"
        shutil.copytree(source, tmp_path / kind, ignore=shutil.ignore_patterns("eval"))
        command("testgen", "run", "--run-dir", kind, *designs)
    reports = ["--nav-report", "faithful/eval/test_report.json", "--nav-report", "rough/eval/test_report.json"]
    command("testgen", "eval", *designs, *reports)
    scores = json.loads((tmp_path / "rough/eval/visual_report.json").read_text())["visual_scores_by_judge"]["local"]
    assert (scores["screens_judged"], scores["borda"]) == (11, 0)
    assert scores["likeness"] > 0
