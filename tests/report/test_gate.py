import shutil
from xml.etree import ElementTree

import pytest

from evaluator.report import check_thresholds, parse_thresholds, write_junit
from evaluator.runs import discover_runs
from screenproof.errors import InputError

RUN = "atlas__a_b&c__agentic"


def misses(study, *texts):
    return check_thresholds(discover_runs(study.runs), parse_thresholds(texts))


def test_floors_may_be_listed_and_be_percentages():
    floors = parse_thresholds(["Navigation = 90%, rda=50%", "visual:gpt-5=0.5"])
    assert [(it.name, it.floor, it.judge) for it in floors] == [
        ("navigation", 0.9, None),
        ("rda", 50, None),
        ("visual", 0.5, "gpt-5"),
    ]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("navigation", "NAME=VALUE"),
        ("navigaton=0.9", "Did you mean navigation"),
        ("navigation=90", "from 0 to 1"),
        ("navigation=nan", "from 0 to 1"),
        ("cost=1", "no such score"),
        ("rda:local=1", "only visual"),
    ],
)
def test_a_bad_floor_is_explained(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_thresholds([text])


def test_each_system_is_held_to_the_floor(written):
    assert misses(written, "navigation=0.1") == []
    assert {miss.split(":")[0] for miss in misses(written, "navigation=1")} == {
        "a_b&c / 单轮",
        "=1+1 / agentic",
        "=1+1 / 单轮",
    }


def test_what_was_not_measured_never_passes(study):
    study.edit(RUN, "layout.json", outcome="error")
    assert misses(study, "rda=0") == ["a_b&c / agentic: rda has no current result in 1 of 6 runs"]
    assert "not measured" in misses(study, "visual:absent=0")[0]


def test_junit_counts_failures_errors_and_missed_floors(study, tmp_path):
    for other in set(study.runs.iterdir()) - {study.runs / RUN, study.runs / "atlas__=1+1__单轮"}:
        shutil.rmtree(other)
    study.edit("atlas__=1+1__单轮", "build_result.json", outcome="fail", reason="<b>\x1b[31m\x00 & ]]>")
    study.edit(RUN, "layout.json", outcome="error", reason="no browser")
    write_junit(tmp_path / "junit.xml", discover_runs(study.runs), parse_thresholds(["navigation=1"]))
    weak, best, floors = ElementTree.parse(tmp_path / "junit.xml").getroot()
    assert int(weak.get("failures")) == 1 + study.read("atlas__=1+1__单轮", "test_report.json")["failed"] > 1
    assert weak.find("testcase/failure").get("message") == r"<b>\x1b[31m\x00 & ]]>"
    assert (best.get("name"), best.get("failures"), best.get("errors")) == (RUN, "0", "1")
    assert floors.get("failures") == "1"
