"""The cache, the budget and the limits, which are the same for every provider."""

import asyncio
import io
import random
import threading

import pytest
from PIL import Image
from pydantic import BaseModel

from screenproof.benchmark_app import Viewport
from screenproof.errors import InputError
from screenproof.llm.budget import Budget, NotSent
from screenproof.llm.calls import total_spending
from screenproof.llm.client import ClientOptions, ModelClient, NoUsableReply
from screenproof.llm.endpoint import resolve_endpoint
from screenproof.llm.messages import Request, UserMessage
from screenproof.llm.pictures import encode, fit_pictures
from screenproof.llm.sender import ModelError
from testgen.click_model import VisionClickModel
from tests.support.model_server import ModelServer, Say


class Count(BaseModel):
    count: int


def ask_all(client, questions, **options):
    async def go():
        async with client:
            asks = (client.ask([question], Count, **options) for question in questions)
            return await asyncio.gather(*asks, return_exceptions=True)

    return asyncio.run(go())


def test_a_repeated_question_is_free_and_keeps_its_first_cost():
    with ModelServer({"count": 1}, {"count": 2}, {"count": 3}) as server:
        twins = ask_all(ModelClient("owl", server.models()), ["a", "a"])
        [later] = ask_all(ModelClient("owl", server.models()), ["a"])
        [variant] = ask_all(ModelClient("owl", server.models()), ["a"], variant="again")
        [warmer] = ask_all(ModelClient("owl", server.models(temperature=1)), ["a"])
    assert [answer.value.count for answer in (*twins, later, variant, warmer)] == [1, 1, 1, 2, 3]
    assert (later.calls[0].cached, later.calls[0].cost_usd) == (True, 0.002)


def test_a_stored_reply_must_pass_todays_check():
    with ModelServer({"count": 1}, {"count": 2}) as server:
        client = ModelClient("owl", server.models())
        ask_all(client, ["a"])
        [answer] = ask_all(client, ["a"], check=lambda reply: "odd" if reply.count % 2 else None)
    assert answer.value.count == 2


@pytest.mark.parametrize(("cache", "expected"), [(True, ["one", "one", "two"]), (False, ["one", "two", "three"])])
def test_turns_repeat_only_with_the_cache_on_and_the_same_variant(cache, expected):
    async def go(client):
        async with client:
            return [(await client.converse([UserMessage(["Hi"])], variant=name)).value.text for name in "aab"]

    with ModelServer("one", "two", "three") as server:
        assert asyncio.run(go(ModelClient("owl", server.models(), ClientOptions(cache=cache)))) == expected


def test_concurrency_reaches_its_bound_and_no_further():
    three_together = threading.Barrier(3, timeout=30)
    with ModelServer(lambda _: {"count": three_together.wait()}) as server:
        answers = ask_all(ModelClient("owl", server.models(max_concurrency=3)), "abcdefghi")
    assert sorted(answer.value.count for answer in answers) == [0, 0, 0, 1, 1, 1, 2, 2, 2]
    assert server.most_at_once == 3


def test_the_cost_limit_is_never_passed_and_a_rerun_continues():
    with ModelServer(Say('{"count": 1}', input_tokens=0, output_tokens=100)) as server:
        models, budget = server.models(max_tokens=100, input_price=0), Budget(max_cost=0.0045)
        first = ask_all(ModelClient("owl", models, budget=budget), "abcdefghij")
        assert (len(server.requests), budget.spent, budget.stopped) == (4, pytest.approx(0.004), True)
        assert sum(isinstance(answer, NotSent) for answer in first) == 6
        second = ask_all(ModelClient("owl", models, budget=Budget(max_cost=1)), "abcdefghij")
    assert [answer.value.count for answer in second] == [1] * 10
    assert len(server.requests) == 10


def test_calls_that_turn_out_cheap_leave_room_for_the_rest():
    with ModelServer(Say('{"count": 1}', input_tokens=0, output_tokens=1)) as server:
        budget = Budget(max_cost=0.0015)
        ask_all(ModelClient("owl", server.models(max_tokens=100, input_price=0), budget=budget), "abcdefghij")
    assert (len(server.requests), budget.stopped) == (10, False)


def test_a_call_with_no_usage_has_no_known_cost_and_counts_in_full_against_the_limit():
    with ModelServer(Say('{"count": 1}', input_tokens=0, output_tokens=0)) as server:
        budget = Budget(max_cost=1)
        [answer] = ask_all(ModelClient("owl", server.models(max_tokens=100, input_price=0), budget=budget), "a")
    assert (total_spending(answer.calls).cost_usd, budget.spent) == (None, 0.001)


def test_a_word_that_stands_in_for_a_key_is_not_struck_from_replies(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "anything")
    assert resolve_endpoint("openai/owl", {}).without_secrets("Search anything") == "Search anything"


def test_a_cost_limit_needs_a_price():
    with ModelServer("") as server, pytest.raises(InputError, match="no known price"):
        ModelClient("owl", server.models(input_price=None, output_price=None), budget=Budget(max_cost=1))


def test_a_dry_run_needs_no_key_and_counts_only_what_is_not_cached():
    with ModelServer({"count": 1}) as server:
        ask_all(ModelClient("owl", server.models()), "a")
        budget = Budget(dry_run=True)
        ask_all(ModelClient("owl", server.models(api_key_env="UNSET_OWL_KEY"), budget=budget), "abcc")
    planned = total_spending(budget.planned)
    assert len(server.requests) == 1
    assert planned.calls == 2
    assert planned.cost_usd == pytest.approx(0.02, rel=0.05)


def test_an_outage_fails_the_queue_without_asking_for_each():
    with ModelServer(Say(status=503)) as server:
        client = ModelClient("owl", server.models(), ClientOptions(workers=1, attempts=1))
        answers = ask_all(client, map(str, range(40)))
    assert all(isinstance(answer, ModelError) and "503" in str(answer) for answer in answers)
    assert len(server.requests) == 5


def test_it_says_when_another_model_answered():
    with ModelServer(Say('{"count": 1}', served_model="owl-mini")) as server:
        client = ModelClient("owl", server.models())
        ask_all(client, "a")
    assert client.warnings() == ["asked for owl, but owl-mini answered"]


def test_many_large_images_fit_in_one_request():
    noise = Image.frombytes("RGB", (600, 600), random.Random(0).randbytes(600 * 600 * 3))
    request = Request([UserMessage([encode(noise, "PNG")] * 40)])
    fitted = fit_pictures(request, resolve_endpoint("gemini/owl", {}, needs_key=False)).images()
    assert len(fitted) == 40
    assert sum(map(len, request.images())) > 20e6 > sum(map(len, fitted)) * 4 / 3


def locate(server, **entry):
    async def go():
        async with ModelClient("owl", server.models(**entry)) as client:
            screenshot = encode(Image.new("RGB", (780, 1688)), "PNG")
            return await VisionClickModel(client).locate(screenshot, Viewport(390, 844), "Tap the {gear}")

    return asyncio.run(go())


def test_the_click_model_answers_in_css_pixels_whatever_size_it_saw():
    with ModelServer({"x": 300, "y": 10}, {"x": 100, "y": 10}) as server:
        assert locate(server, max_image_side=422) == (200, 20)
    assert Image.open(io.BytesIO(server.requests[0].images[0])).size == (195, 422)
    assert "Tap the {gear}" in server.requests[0].text
    assert "outside the image" in server.requests[1].text


def test_the_click_model_tells_no_control_from_no_answer():
    with ModelServer({"x": None, "y": None}, "Somewhere") as server:
        assert locate(server) is None
        with pytest.raises(NoUsableReply):
            locate(server, max_tokens=50)
