"""Judging through the real SDKs, with scripted judges behind a loopback server."""

import asyncio
import io
import json
from dataclasses import replace

import pytest
from PIL import Image

from screenproof.formats.base import load
from screenproof.llm.budget import Budget
from screenproof.llm.client import ClientOptions, ModelClient
from testgen.judging.formats import ANCHOR, VisualReport
from testgen.judging.reliability import kendall_tau
from testgen.judging.run import Judge, judge_app
from tests.support.model_server import PROVIDERS, ModelServer, Say
from tests.support.simulated_judges import fair_judge, faults_shown, first_position_judge, grey_app, grey_run, ranking

pytestmark = pytest.mark.usefixtures("own_cache")


@pytest.fixture
def app(tmp_path):
    return grey_app(tmp_path / "app", screens=2)


def judge(server, app, runs, provider="openai", budget=None, attempts=2, **options):
    async def go():
        models = server.models("owl", provider, max_tokens=100)
        async with ModelClient("owl", models, ClientOptions(attempts=attempts), budget) as client:
            return await judge_app(app, runs, Judge(client), **options)

    return asyncio.run(go())


def ladder(app, count, gap=0):
    return [grey_run(app, f"secret-{step:02}", gap + step) for step in range(1, count + 1)]


def bordas(scores):
    return [one.borda for one in scores.values()]


@pytest.mark.parametrize("provider", PROVIDERS)
def test_a_ranking_that_lacks_a_label_is_sent_back_not_completed(app, provider):
    def forgetful(heard):
        return fair_judge()(heard) if "it lacks D" in heard.text else ranking("ABC")

    with ModelServer(forgetful) as server:
        scores = judge(server, app, ladder(app, 3), provider)
    best = scores["secret-01"]
    assert bordas(scores) == [1, 0.5, 0]
    assert (best.method, best.anchor_pass_rate, best.kendall_tau, best.reliable) == ("listwise", 1, 1, True)
    assert (best.spending.calls, best.spending.cost_usd) == (16, pytest.approx(16 * 0.002))
    assert best.position_bias.order_tau == pytest.approx(0, abs=1e-3)
    assert best.warnings == []


def test_nothing_in_a_request_tells_the_anchor_or_who_made_a_candidate(app):
    runs = ladder(app, 3)
    with ModelServer(fair_judge()) as server:
        judge(server, app, runs)
        asked = len(server.requests)
        renamed = [replace(run, name=f"other-{9 - index}", system=str(index)) for index, run in enumerate(runs)]
        assert bordas(judge(server, app, renamed[::-1])) == [0, 0.5, 1]
    assert len(server.requests) == asked
    assert len({heard.text for heard in server.requests}) == 1
    assert "secret" not in server.requests[0].text and "hidden" not in server.requests[0].text
    images = [Image.open(io.BytesIO(data)) for heard in server.requests for data in heard.images]
    assert len({(image.size, image.format, str(image.info), str(image.quantization)) for image in images}) == 1
    anchors = [min(shown, key=shown.get) for shown in map(faults_shown, server.requests)]
    assert sorted(anchors) == list("AABBCCDD")


@pytest.mark.parametrize(("count", "least_tau"), [(6, 1), (20, 0.9)])
def test_a_noisy_but_fair_judge_recovers_a_known_order(tmp_path, count, least_tau):
    app = grey_app(tmp_path / "app", screens=5)
    with ModelServer(fair_judge(noise=1)) as server:
        scores = judge(server, app, ladder(app, count, gap=1))
    assert kendall_tau(sorted(scores), sorted(scores, key=lambda run: -scores[run].borda)) >= least_tau
    assert max(len(heard.images) for heard in server.requests) == min(count, 7) + 2
    assert 0.7 < scores["secret-01"].anchor_pass_rate < 1
    assert scores["secret-01"].kendall_tau < 1


@pytest.mark.parametrize("count", [2, 6])
def test_a_judge_that_prefers_the_first_position_is_exposed(tmp_path, count):
    app = grey_app(tmp_path / "app", screens=4)
    with ModelServer(first_position_judge) as server:
        scores = judge(server, app, ladder(app, count))
    for one in scores.values():
        assert (one.outcome, one.reliable, one.borda, one.screens_unjudged) == ("n/a", False, None, 4)
        assert {screen.borda for screen in one.screens.values()} == {None}
        assert one.anchor_pass_rate < 1 / (count + 1) + 0.15
        assert (one.position_bias.first_shown_wins, one.position_bias.order_tau) == (1, 1)
    assert len(server.requests) <= 4 * 12


def test_a_judge_that_is_fair_only_after_the_first_position_gives_no_ranking(app):
    with ModelServer(lambda heard: ranking(sorted(fair_judge()(heard)["ranking"], key="A".__ne__))) as server:
        one = judge(server, app, ladder(app, 5))["secret-01"]
    assert (one.reliable, one.borda) == (False, None)
    assert "first image shown in 100%" in one.reason


def test_a_judge_that_confuses_the_anchor_with_a_near_copy_is_still_heard(tmp_path):
    def cannot_see_one_step(heard):
        shown = faults_shown(heard)
        return ranking(sorted(shown, key=lambda label: shown[label] // 2))

    app = grey_app(tmp_path / "app", screens=5)
    with ModelServer(cannot_see_one_step) as server:
        scores = judge(server, app, [grey_run(app, "near", 1), grey_run(app, "rough", 9)])
    assert bordas(scores) == [1, 0]
    assert scores["near"].anchor_pass_rate < 0.7


def test_a_judge_that_finds_the_anchor_and_then_copies_the_order_gives_a_tie(app):
    def lazy(heard):
        shown = faults_shown(heard)
        return ranking(sorted(shown, key=lambda label: shown[label] > 0))

    with ModelServer(lazy) as server:
        scores = judge(server, app, ladder(app, 5))
    assert bordas(scores) == [0.5] * 5
    assert any("follows the order" in warning for warning in scores["secret-01"].warnings)


def test_a_screen_with_no_valid_round_is_unjudged_and_not_zero(tmp_path):
    app = grey_app(tmp_path / "app", screens=4)

    def baffled_by_three(heard):
        order = fair_judge()(heard)["ranking"]
        return ranking(order[::-1] if len(order) == 3 else order)

    runs = [*ladder(app, 2), grey_run(app, "third", 9, lacks=["page_0"])]
    with ModelServer(baffled_by_three) as server:
        scores = judge(server, app, runs)
    best = scores["secret-01"]
    assert (best.borda, best.screens_judged, best.screens_unjudged) == (1, 3, 1)
    assert best.screens["page_0"].borda is None
    assert [one.replacement for one in best.screens["page_0"].rounds] == [False, True, True] * 4


def test_twins_tie_and_are_sent_once_and_absent_screens_rank_last_with_no_call(app):
    runs = [
        grey_run(app, "twin-1", 1),
        grey_run(app, "twin-2", 1),
        grey_run(app, "rough", 5, lacks=["page_1"]),
        grey_run(app, "cheat", 0, pastes=app.screens),
        grey_run(app, "unbuilt", 0, lacks=app.screens),
    ]
    with ModelServer(fair_judge()) as server:
        scores = judge(server, app, runs)
    first = {run: (one.screens["page_0"].borda, one.screens["page_0"].borda_minmax) for run, one in scores.items()}
    assert first == {"twin-1": (0.875, 1), "twin-2": (0.875, 1), "rough": (0.5, 0), "cheat": (0, 0), "unbuilt": (0, 0)}
    assert [len(heard.images) for heard in server.requests] == [4] * 4
    assert (scores["rough"].borda, scores["cheat"].screens_pasted, scores["unbuilt"].screens_missing) == (0.25, 2, 2)
    shown = scores["rough"].screens["page_0"].rounds[0].shown
    assert sorted(shown.values()) == [[ANCHOR], ["rough"], ["twin-1", "twin-2"]]


def test_an_exact_rebuild_wins_without_unseating_the_anchor(app):
    exact = grey_run(app, "exact", 0)
    exact = replace(exact, shots={name: replace(exact.shots[name], image=s.image) for name, s in app.screens.items()})
    with ModelServer(fair_judge()) as server:
        scores = judge(server, app, [exact, *ladder(app, 2)])
    assert (bordas(scores), scores["exact"].anchor_pass_rate) == ([1, 0.5, 0], 1)
    assert {len(heard.images) for heard in server.requests} == {4}


@pytest.mark.parametrize("count", [1, 3])
def test_a_judge_that_is_down_gives_errors_and_no_score_until_it_is_back(app, count):
    runs = ladder(app, count)
    with ModelServer(Say(status=500)) as server:
        for one in judge(server, app, runs, attempts=1).values():
            assert (one.outcome, one.borda, one.pointwise, one.screens_errored) == ("error", None, None, 2)
            assert "500" in one.reason
        server.script = [fair_judge() if count > 1 else dict.fromkeys(["layout", "style", "content", "consistency"], 4)]
        assert {one.outcome for one in judge(server, app, runs).values()} == {"pass"}


def test_a_second_run_makes_no_calls_and_a_new_field_is_recomputed(app):
    runs = ladder(app, 3)
    with ModelServer(fair_judge()) as server:
        first = judge(server, app, runs)
        assert judge(server, app, runs) == first
        forced = judge(server, app, runs, force=True)
        assert (len(server.requests), forced["secret-01"].spending.cached_calls) == (8, 8)
        fewer = judge(server, app, runs[1:])
    assert (first["secret-02"].borda, fewer["secret-02"].borda) == (0.5, 1)
    assert fewer["secret-02"].field.runs == ["secret-02", "secret-03"]
    assert fewer["secret-02"].field.id != first["secret-02"].field.id


def test_a_dry_run_counts_the_calls_and_a_cost_limit_can_be_resumed(app):
    runs, dry = ladder(app, 3), Budget(dry_run=True)
    with ModelServer(fair_judge()) as server:
        judge(server, app, runs, budget=dry)
        assert (len(dry.planned), server.requests, runs[0].report.exists()) == (8, [], False)
        stopped = judge(server, app, runs, budget=Budget(max_cost=0.007))["secret-01"]
        assert (stopped.outcome, stopped.borda) == ("error", None)
        assert "cost limit" in stopped.reason and 0 < len(server.requests) < 8
        assert bordas(judge(server, app, runs)) == [1, 0.5, 0]
    assert len(server.requests) == 8


def test_repeats_of_one_system_never_meet(app):
    runs = [grey_run(app, f"a{n}", faults, system="a", repeat=n) for n, faults in ((1, 1), (2, 9))]
    with ModelServer(fair_judge()) as server:
        scores = judge(server, app, [*runs, grey_run(app, "b", 5)])
    assert {run: (one.borda, one.field.runs) for run, one in scores.items()} == {
        "a1": (1, ["a1", "b"]),
        "b": (0, ["a1", "b"]),
        "a2": (0, ["a2", "b"]),
    }


def test_a_lone_run_is_marked_once_for_each_screen(tmp_path):
    app = grey_app(tmp_path / "app", screens=3)
    marks = {"layout": 5, "style": 4, "content": 3, "consistency": 1, "issues": ["No icon"]}
    with ModelServer(lambda heard: marks if heard.turn else marks | {"layout": 9}) as server:
        [one] = judge(server, app, [grey_run(app, "lone", 2, lacks=["page_2"])]).values()
    assert (one.method, one.borda, one.field) == ("pointwise", None, None)
    assert [screen.pointwise for screen in one.screens.values()] == [3.45, 3.45, 0]
    assert (one.pointwise, one.avg_after, one.scored_pairs_after) == (2.3, 2.3, 3)
    assert one.details["page_exists__page_0"].visual_detail_after.issues == ["No icon"]
    assert [heard.turn for heard in server.requests].count(0) == 2


def test_judges_sit_side_by_side_until_the_screenshots_change(app):
    runs = ladder(app, 2)
    with ModelServer(fair_judge()) as server:
        judge(server, app, runs)
    asyncio.run(judge_app(app, runs, Judge()))
    by_judge = json.loads(runs[0].report.read_text())["visual_scores_by_judge"]
    assert (by_judge["owl"]["likeness"], by_judge["local"]["anchor_pass_rate"]) == (None, None)
    assert "Not a model's judgement" in by_judge["local"]["note"]
    assert by_judge["owl"]["screens"]["page_0"]["screenshot"] == "screen.png"
    assert by_judge["owl"]["screens"]["page_0"]["rounds"][0]["rationale"] == "Scripted."
    asyncio.run(judge_app(app, [grey_run(app, "secret-01", 7)], Judge()))
    assert list(load(runs[0].report, VisualReport).visual_scores_by_judge) == ["local"]
