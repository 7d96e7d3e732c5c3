"""Logs that are missing, cut off or not as documented."""

import copy
import random

import pytest

from evaluator.logs.efficiency import measure_efficiency
from evaluator.logs.trajectory import measure_trajectory
from tests.logs import samples
from tests.logs.samples import LOGS, PRICES, as_text


def cut_at(log, marker):
    text = as_text(log)
    return text[: text.rindex(marker)]


@pytest.mark.parametrize(
    ("name", "marker", "input_tokens"),
    [
        ("claude stream", '"modelUsage"', 1010 + 1520),
        ("claude stream", '{"type": "result"', 1010 + 1520),
        ("claude result", '"cacheReadInputTokens": 1000', 1010 + 1520),
        ("claude transcript", '"m2"', 1010),
        ("codex events", '"usage"', 1000),
        ("codex events", '{"type": "turn.completed"', 1000),
        ("codex rollout", '"total_token_usage"', 1000),
        ("gemini summary", '"wren"', 5040),
        ("gemini stream", '{"type": "result"', None),
        ("atif 1", '"prompt_tokens"', 1000),
        ("atif 2", '"input_tokens"', 1000),
        ("metrics", '"elapsed_sec"', 2500),
        ("trace", '"iteration"', 1000),
    ],
)
def test_a_cut_off_log_gives_what_it_holds_and_says_so(run_with, name, marker, input_tokens):
    run = run_with(cut_at(LOGS[name], marker))
    found = measure_efficiency(run, PRICES)
    assert (found.input_tokens, found.outcome) == (input_tokens, "pass" if input_tokens else "n/a")
    assert found.partial and found.reason.startswith("Partial log: ")
    assert measure_trajectory(run).partial


@pytest.mark.parametrize("name", LOGS)
def test_no_cut_raises_the_count_or_goes_unremarked(run_with, name):
    text, rng = as_text(LOGS[name]).strip(), random.Random(name)
    whole = measure_efficiency(run_with(text), PRICES).total_tokens
    for end in rng.sample(range(len(text)), 40):
        found = measure_efficiency(run_with(text[:end]), PRICES)
        assert (found.total_tokens or 0) <= whole
        # A format without a closing event looks whole if it is cut between two rows.
        assert found.reason or "\n" in text[end - 1 : end + 1]


@pytest.mark.parametrize(
    ("logs", "reason"),
    [
        ([], "the run has no agent log"),
        ([""], "0.jsonl is empty"),
        (["npm warn deprecated"], "0.jsonl is in none of the formats"),
        (['{"response": "Here is the ap'], "0.jsonl is cut off or damaged"),
        ([[samples.claude_result(owl=(0, 0, 0, 0))]], "no token counts"),
        ([samples.METRICS | {"calls": [], "totals": {"total_calls": 2, "total_input_tokens": 0}}], "no token counts"),
    ],
)
def test_no_counts_is_never_zero(run_with, logs, reason):
    found = measure_efficiency(run_with(*logs), PRICES)
    assert (found.outcome, found.total_tokens, found.estimated_cost_usd) == ("n/a", None, None)
    assert reason in found.reason


def test_a_link_out_of_the_run_is_not_read(run_with):
    other, run = run_with(samples.ATIF_1), run_with()
    (run / "trajectory.json").symlink_to(other / ".screenproof/logs/0.jsonl")
    assert measure_efficiency(run, PRICES).outcome == "n/a"


def slots(value):
    keys = value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    for key in keys:
        yield value, key
        yield from slots(value[key])


@pytest.mark.parametrize("name", LOGS)
def test_any_value_in_any_field_still_gives_a_result(run_with, name):
    rng = random.Random(name)
    odd = [
        None,
        True,
        -1,
        0,
        1e400,
        10**30,
        0.5,
        "",
        "12",
        "\ud83d",
        "0001-01-01T00:00+14:00",
        [],
        [[1]],
        {"\ud83d": {}},
    ]
    for _ in range(60):
        log = copy.deepcopy(LOGS[name])
        for holder, key in rng.sample(list(slots(log)), 6):
            holder[key] = copy.deepcopy(rng.choice(odd))
        run = run_with(log)
        for found in (measure_efficiency(run, PRICES), measure_trajectory(run)):
            assert type(found).model_validate_json(found.model_dump_json()) == found
            assert found.outcome == "pass" or found.reason
