import json
import os
import shutil
from statistics import fmean

import pytest

BEST, WEAK = "a_b&c / agentic", "=1+1 / agentic"
RUN = "atlas__a_b&c__agentic"


def test_the_mean_is_over_apps_and_the_pooled_rate_over_cases(written):
    reports = [json.loads(path.read_bytes()) for path in written.runs.glob("*__=1+1__agentic/eval/test_report.json")]
    score = written.standing(WEAK).estimates["navigation"]
    assert score.mean == pytest.approx(fmean(it["pass_rate"] for it in reports))
    assert score.pooled_count == sum(it["total_cases"] for it in reports)
    assert score.pooled == pytest.approx(sum(it["passed"] for it in reports) / score.pooled_count, abs=1e-4)
    assert score.low < score.mean < score.high
    assert score.mean != pytest.approx(score.pooled, abs=1e-3)


def test_a_project_that_was_never_produced_counts_as_zero(study):
    shutil.rmtree(study.runs / RUN / "eval")
    standing = study.standing(BEST)
    assert standing.estimates["navigation"].mean == standing.estimates["build"].mean == pytest.approx(5 / 6)
    assert (standing.estimates["loc"].apps, standing.estimates["loc"].not_applicable) == (5, 1)
    assert not standing.incomplete


@pytest.mark.parametrize("content", ['{"format_version": 1, "outcome": "error"}', "{", '{"format_version": 99}'])
def test_an_error_is_counted_and_is_never_a_zero(study, content):
    study.file(RUN, "test_report.json").write_text(content)
    standing = study.standing(BEST)
    score = standing.estimates["navigation"]
    assert (score.mean, score.apps, score.errors, standing.incomplete) == (1, 5, 1, True)
    assert standing.estimates["rda"].apps == 6
    assert any(RUN in warning for warning in study.analyse().warnings)


def test_results_with_a_byte_order_mark_read_the_same(study, written):
    for path in (study.runs / RUN).glob("eval/*.json"):
        path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    assert study.standing(BEST).estimates == written.standing(BEST).estimates


def drop_an_app(study):
    shutil.rmtree(study.runs / RUN)


def change_the_scorer(study):
    study.edit(RUN, "layout.json", versions={"screenproof": "0.0.1"})


def change_the_judge(study):
    for run in study.runs.glob("*__a_b&c__agentic"):
        [scores] = study.read(run.name, "visual_report.json")["visual_scores_by_judge"].values()
        study.edit(run.name, "visual_report.json", visual_scores_by_judge={"another": scores})


def change_the_ground_truth(study):
    study.edit(RUN, "summary.json", ground_truth="0" * 32)


@pytest.mark.parametrize(
    ("change", "basis", "still_paired"),
    [
        (drop_an_app, "apps (5)", True),
        (change_the_scorer, "scorer version", False),
        (change_the_judge, "judges: another", False),
        (change_the_ground_truth, "ground truth", False),
    ],
)
def test_systems_that_were_measured_otherwise_are_ranked_apart(study, change, basis, still_paired):
    change(study)
    analysis = study.analyse()
    others, apart = analysis.board.cohorts
    assert ([it.system for it in apart.standings], len(others.standings)) == ([BEST], 3)
    assert basis in apart.basis
    assert "2 groups" in analysis.warnings[0]
    assert any(BEST in (it.first, it.second) for it in analysis.differences) == still_paired


def test_repeats_are_averaged_within_their_app_and_give_a_spread(study):
    shutil.copytree(study.runs / RUN, study.runs / f"{RUN}__run2")
    study.edit(f"{RUN}__run2", "test_report.json", pass_rate=0.4)
    score = study.standing(BEST).estimates["navigation"]
    assert (score.apps, score.runs) == (6, 7)
    assert (score.mean, score.repeat_sd) == pytest.approx((5.7 / 6, 0.6 / 2**0.5))


def test_model_and_harness_effects_are_told_apart(study):
    for run in study.runs.iterdir():
        study.edit(run.name, "test_report.json", pass_rate=0.2 + 0.4 * ("a_b" in run.name) + 0.1 * ("单轮" in run.name))
    effects = next(it for it in study.analyse().effects if it.metric == "navigation")
    assert (effects.model.span, effects.harness.span, effects.interaction) == pytest.approx((0.4, 0.1, 0))
    for run in study.runs.glob("*__=1+1__单轮"):
        shutil.rmtree(run)
    assert study.analyse().effects == []


def test_mobileforges_own_pass_rate_is_shown_only_as_a_changed_rate(study):
    old = study.runs / "atlas__old__agentic/eval/navigation_test/default"
    old.mkdir(parents=True)
    (old / "test_report.json").write_text('{"pass_rate": 0.9}')
    scores = study.standing("old / agentic").estimates
    assert (scores["navigation"].mean, scores["navigation_changed"].mean) == (None, 0.9)


def test_a_result_that_changes_while_the_process_lives_is_read_again(study):
    file = study.file(RUN, "test_report.json")
    assert study.standing(BEST).estimates["navigation"].mean == 1
    before = file.stat()
    file.write_text(file.read_text().replace('"pass_rate": 1.0', '"pass_rate": 0.4'))
    os.utime(file, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert study.standing(BEST).estimates["navigation"].mean == pytest.approx(5.4 / 6)
    study.edit(RUN, "summary.json", ground_truth_reviewed=False)
    assert "unreviewed draft for: atlas" in study.analyse().warnings[0]
