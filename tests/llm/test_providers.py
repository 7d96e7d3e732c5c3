"""The real SDKs against a loopback server."""

import asyncio
import io
import json

import pytest
from PIL import Image
from pydantic import BaseModel

from screenproof.llm.client import ClientOptions, ModelClient, NoUsableReply
from screenproof.llm.messages import Tool, ToolResults, UserMessage
from screenproof.llm.prices import Usage
from screenproof.llm.sender import ModelError, RequestRejected
from tests.support.model_server import KEY, PROVIDERS, SIGNATURE, ModelServer, Say

pytestmark = pytest.mark.parametrize("provider", PROVIDERS)

GOOD = '{"labels": ["A", "B"]}'
AT_ONCE = {"retry-after-ms": "1"}


class Labels(BaseModel):
    labels: list[str]


def picture(file_format, size=(40, 80)):
    buffer = io.BytesIO()
    Image.new("RGB", size, "teal").save(buffer, file_format)
    return buffer.getvalue()


def ask(server, provider, parts=("Rank",), **entry):
    async def go():
        async with ModelClient("owl", server.models("owl", provider, **entry), ClientOptions(attempts=2)) as client:
            return await client.ask(parts, Labels, check=lambda reply: None if "B" in reply.labels else "B is missing")

    return asyncio.run(go())


def test_success_records_usage_cost_and_who_answered(provider):
    reply = Say(GOOD, served_model="owl-2026-01-01", cached_tokens=400, reasoning_tokens=30)
    with ModelServer(reply) as server:
        answer = ask(server, provider, cache_reads_price=0.1)
    [call] = answer.calls
    assert answer.value.labels == ["A", "B"]
    assert call.usage == Usage(input_tokens=1000, cache_read_tokens=400, output_tokens=100, reasoning_tokens=30)
    assert call.cost_usd == pytest.approx((600 * 1 + 400 * 0.1 + 100 * 10) / 1e6)
    assert call.served_model == "owl-2026-01-01"
    assert server.requests[0].provider == provider


def test_settings_are_sent_only_when_set(provider):
    with ModelServer(GOOD) as server:
        ask(server, provider)
        ask(server, provider, temperature=0, reasoning_effort="low", structured_output=False, max_tokens=77)
    plain, tuned = (json.dumps(heard.body).lower() for heard in server.requests)
    assert "temperature" not in plain and '"low"' not in plain
    assert '"temperature": 0' in tuned and '"low"' in tuned and "77" in tuned
    assert 'schema":' in plain and 'schema":' not in tuned


def test_images_are_typed_by_their_bytes_and_sized_to_the_limit(provider):
    parts = [picture("JPEG"), picture("PNG"), picture("BMP"), picture("JPEG", (300, 1200))]
    with ModelServer(GOOD) as server:
        ask(server, provider, parts, max_image_side=600)
    sent = [(kind, Image.open(io.BytesIO(data))) for kind, data in server.requests[0].typed_images]
    assert [kind for kind, _ in sent] == ["image/jpeg", "image/png", "image/png", "image/jpeg"]
    assert all(kind == Image.MIME[image.format] for kind, image in sent)
    assert [image.size for _, image in sent] == [(40, 80)] * 3 + [(150, 600)]


def test_429_waits_as_long_as_retry_after_says(provider, monkeypatch):
    waits, sleep = [], asyncio.sleep

    def noted(seconds, *rest):
        waits.append(seconds)
        return sleep(0)

    monkeypatch.setattr(asyncio, "sleep", noted)
    monkeypatch.setattr("anyio.sleep", noted)
    with ModelServer(Say(status=429, headers={"Retry-After": "17"}), GOOD) as server:
        assert len(ask(server, provider).calls) == 1
    assert len(server.requests) == 2
    assert max(waits) == pytest.approx(17, abs=1)


def test_500_is_retried_and_then_an_error(provider):
    with ModelServer(Say(status=500, headers=AT_ONCE), GOOD, Say(status=500, headers=AT_ONCE)) as server:
        assert ask(server, provider).value.labels == ["A", "B"]
        with pytest.raises(ModelError, match="500") as raised:
            ask(server, provider, ["Another"])
    assert len(server.requests) == 4
    assert raised.value.exit_status == 3


def test_a_timeout_is_retried_and_then_an_error(provider):
    with ModelServer(Say(hang=True)) as server, pytest.raises(ModelError, match=r"(?i)time"):
        ask(server, provider, timeout_sec=0.5)
    assert len(server.requests) == 2


@pytest.mark.parametrize(
    ("bad", "complaint"),
    [
        (Say(finish="cut_off"), "token limit"),
        (Say(GOOD, finish="cut_off"), "token limit"),
        (Say(""), "empty"),
        (Say("I cannot", finish="refused"), "refusal"),
        (Say("A is best"), "Invalid JSON"),
        (Say('{"labels": ["A"]}'), "B is missing"),
    ],
)
def test_an_unusable_reply_is_sent_back_and_then_an_error(provider, bad, complaint):
    with ModelServer(bad, bad, bad, GOOD) as server:
        with pytest.raises(NoUsableReply, match=complaint):
            ask(server, provider)
        answer = ask(server, provider)
    assert complaint in server.requests[-1].text
    assert len(answer.calls) == 2


def test_a_fenced_reply_is_read(provider):
    with ModelServer(f"Here it is:\n```json\n{GOOD}\n```\nI hope {{that}} helps.") as server:
        assert ask(server, provider).value.labels == ["A", "B"]
    assert len(server.requests) == 1


@pytest.mark.parametrize("body", ["<html>Sign in</html>", '{"error": "no credit"}', "[]", "null"])
def test_a_200_that_is_no_answer_is_an_error(provider, body):
    with ModelServer(Say(body=body)) as server, pytest.raises(ModelError):
        ask(server, provider)


def test_a_rejected_request_is_told_from_an_outage(provider):
    with ModelServer(Say("prompt is too long", status=400)) as server, pytest.raises(RequestRejected, match="too long"):
        ask(server, provider)
    assert len(server.requests) == 1


def test_the_key_is_sent_but_reaches_no_message_log_or_cache(provider, tmp_path, monkeypatch, caplog):
    monkeypatch.setenv("OWL_KEY", f"{KEY}\r\n")
    caplog.set_level("INFO")
    with ModelServer(Say(f"Bad key {KEY}", status=401), {"labels": ["B", KEY]}) as server:
        with pytest.raises(ModelError, match="Bad key") as raised:
            ask(server, provider, api_key_env="OWL_KEY")
        answer = ask(server, provider, api_key_env="OWL_KEY")
    [stored] = tmp_path.rglob("*.json")
    assert KEY in str(server.requests[0].headers)
    assert KEY not in str(raised.getrepr(style="native")) + caplog.text + stored.read_text() + repr(answer)


def test_a_models_own_endpoint_never_gets_the_providers_key(provider, monkeypatch):
    monkeypatch.setenv(f"{provider.upper()}_API_KEY", KEY)
    with ModelServer(GOOD) as server:
        ask(server, provider)
    assert KEY not in str(server.requests[0].headers)


def test_a_conversation_with_tools(provider, monkeypatch):
    tools = [Tool("note", "Keep labels", Labels)]

    async def go():
        async with ModelClient(f"{provider}/acme/owl", {}, ClientOptions(cache=False)) as client:
            messages = [UserMessage(["Build it", picture("PNG")])]
            first = (await client.converse(messages, system="Be brief", tools=tools)).value
            messages += [first, ToolResults([(call, f"noted {call.arguments}") for call in first.tool_calls])]
            return first, (await client.converse(messages, system="Be brief", tools=tools)).value, client.calls

    calling = Say(tool_calls=[("note", {"labels": ["A"]}), ("note", {"labels": ["B"]})])
    with ModelServer(calling, Say("Done", output_tokens=7)) as server:
        for name, value in server.environment().items():
            monkeypatch.setenv(name, value)
        first, second, calls = asyncio.run(go())
    heard = server.requests[1]
    assert [json.loads(call.arguments) for call in first.tool_calls] == [{"labels": ["A"]}, {"labels": ["B"]}]
    assert (second.text, second.tool_calls) == ("Done", [])
    assert (heard.model, heard.turn) == ("acme/owl", 1)
    assert 'noted {"labels": ["A"]}' in heard.text and 'noted {"labels": ["B"]}' in heard.text
    assert "Be brief" in json.dumps(heard.body) and "Keep labels" in json.dumps(heard.body)
    assert provider == "openai" or SIGNATURE in json.dumps(heard.body)
    assert [(call.usage.output_tokens, call.cost_usd) for call in calls] == [(100, None), (7, None)]
