"""Names, keys, prices and replies: everything that needs no server."""

import json
from datetime import datetime
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import BaseModel

from screenproof.errors import InputError
from screenproof.formats.models import ModelEntry, load_models, model_tag
from screenproof.llm.client import ModelClient
from screenproof.llm.endpoint import resolve_endpoint
from screenproof.llm.identity import identity_warnings, same_model
from screenproof.llm.messages import Reply
from screenproof.llm.prices import Usage, request_cost
from screenproof.llm.replies import read_reply

MILLION_IN = Usage(input_tokens=1_000_000)
SMALL = Usage(input_tokens=100_000)


def test_own_prices_apply_by_exact_name_only():
    models = {"gpt-5": ModelEntry(input_price=100, output_price=100), "free": ModelEntry(input_price=0, output_price=0)}
    assert request_cost("openai/gpt-5", MILLION_IN, models) == 100
    assert request_cost("openai/gpt-5-mini", MILLION_IN, models, datetime(2026, 1, 1)) == 0.25
    assert request_cost("free", MILLION_IN, models) == 0
    assert request_cost("owl-7b", MILLION_IN, models) is None


def test_published_prices_follow_the_date_the_prompt_size_and_who_answered():
    before = datetime(2026, 6, 1)
    assert request_cost("gemini-2.5-pro", SMALL, {}, before) == 0.125
    assert request_cost("gemini-2.5-pro", MILLION_IN, {}, before) == 2.5
    assert request_cost("gemini-2.5-pro", SMALL, {}, datetime(2026, 12, 15)) == 0.075
    assert request_cost("gpt-5", SMALL, {}, before, served="gpt-5-mini") == 0.025
    assert request_cost("gpt-5", SMALL, {}, before, served="relay-7") == 0.125


@pytest.mark.parametrize(
    ("name", "variable"),
    [("openai/owl", "OPENAI_API_KEY"), ("gemini-4-neon", "GEMINI_API_KEY"), ("anthropic/owl", "ANTHROPIC_API_KEY")],
)
def test_a_named_model_with_no_key_is_refused_at_once(name, variable, monkeypatch):
    monkeypatch.setenv(variable, " ")
    with pytest.raises(InputError, match=variable):
        ModelClient(name, {})


def test_a_name_that_implies_no_provider_is_refused():
    with pytest.raises(InputError, match="openai/<model>"):
        ModelClient("acme/owl", {})


@pytest.mark.parametrize("variable", ["OPENAI_API_BASE", "OPENAI_BASE_URL"])
def test_either_variable_names_a_compatible_server(variable, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "secret-secret")
    monkeypatch.setenv(variable, "http://127.0.0.1:1/v1")
    endpoint = resolve_endpoint("openai/gemini-4-neon", {})
    assert (endpoint.provider, endpoint.base_url) == ("openai", "http://127.0.0.1:1/v1")
    assert "secret" not in repr(endpoint)


def test_the_shipped_file_names_no_model():
    assert load_models(Path(__file__).parents[2] / "models.yaml") == {}


def test_mobileforges_file_is_read(tmp_path):
    path = tmp_path / "models.yaml"
    path.write_text("\ufeffowl: {owned_by: acme, context_window: 9, input_price: 2, output_price: 8}\r\nbare:\r\n")
    assert request_cost("openai/owl", MILLION_IN, load_models(path)) == 2
    assert model_tag("acme/owl:7b") == "owl-7b"


def test_keywords_may_be_in_any_letter_case(tmp_path):
    path = tmp_path / "models.yaml"
    path.write_text("owl: {provider: OpenAI, reasoning_effort: Low}")
    entry = load_models(path)["owl"]
    assert (entry.provider, entry.reasoning_effort) == ("openai", "low")


@pytest.mark.parametrize(
    ("entry", "named"),
    [
        ("api_key_env: sk-secret", "api_key_env"),
        ("api_key: sk-secret", "api_key_env"),
        ("api_base: http://127.0.0.1:1", "base_url"),
        ("baseurl: http://127.0.0.1:1", "base_url"),
        ("input_price: 1", "output_price"),
        ("input_price: -1", "input_price"),
    ],
)
def test_a_wrong_entry_is_named_without_showing_its_value(tmp_path, entry, named):
    path = tmp_path / "models.yaml"
    path.write_text(f"owl:\n  {entry}\n")
    with pytest.raises(InputError, match=named) as raised:
        load_models(path)
    assert "sk-secret" not in str(raised.value)


@pytest.mark.parametrize(
    ("asked", "served", "same"),
    [
        ("openai/gpt-5", "gpt-5-2025-08-07", True),
        ("anthropic/claude-haiku-4-5", "claude-haiku-4-5-20251001", True),
        ("gemini/gemini-4-neon", "models/gemini-4-neon-001", True),
        ("openai/acme/Owl", "acme/Owl@main", True),
        ("openai/gpt-5", "gpt-5-mini", False),
        ("openai/gpt-5-2025-08-07", "gpt-5-2026-01-01", False),
        ("anthropic/claude-opus-4", "claude-opus-4-6", False),
    ],
)
def test_which_names_are_one_model(asked, served, same):
    assert same_model(asked, served) is same


def test_a_retired_name_is_flagged_whatever_the_server_says():
    [warning] = identity_warnings("gemini/gemini-2.5-pro", ["gemini-2.5-pro"])
    assert "gemini-3.8-flash" in warning


class Note(BaseModel):
    note: str


@settings(derandomize=True, database=None, deadline=None, max_examples=200)
@given(
    st.lists(st.sampled_from(["```", "```json", "{", "}", '"', "\n", "好", " "])).map("".join),
    st.sampled_from(["%s", "```json\n%s\n```", "Sure:\n```\n%s\n```\nDone.", "<think>{maybe}</think>%s", "It is %s."]),
)
def test_an_object_is_read_whatever_wraps_it_and_whatever_it_holds(note, wrapping):
    text = wrapping % json.dumps({"note": note}, ensure_ascii=False)
    assert read_reply(Reply(text=text), Note, None).note == note
