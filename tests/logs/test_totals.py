"""Each format's totals, worked out from its documented fields, with nothing counted twice."""

import pytest

from evaluator.logs.efficiency import measure_efficiency
from evaluator.logs.recorder import Recorder
from screenproof.llm.calls import Call
from screenproof.llm.prices import Usage
from tests.logs import samples
from tests.logs.samples import LOGS, PRICES, claude_message, claude_result

# Input, cache read, cache written, output, reasoning; calls, model seconds, wall seconds; millionths of a dollar.
CLAUDE_COST = 30 * 2 + 1000 * 0.5 + 1500 * 4 + 700 * 10 + 400 * 1 + 20 * 5
CACHED_COST = 1300 * 2 + 1200 * 0.5 + 450 * 10
EXPECTED = {
    "claude stream": (30 + 1000 + 1500 + 400, 1000, 1500, 720, None, 2, 42, 50, CLAUDE_COST),
    "claude result": (30 + 1000 + 1500 + 400, 1000, 1500, 720, None, None, 42, 50, CLAUDE_COST),
    "claude transcript": (1010 + 1520, 1000, 1500, 2, None, 2, None, 40, 30 * 2 + 1000 * 0.5 + 1500 * 4 + 2 * 10),
    "codex events": (2500, 1200, None, 450, 150, None, None, None, CACHED_COST),
    "codex rollout": (2500, 1200, None, 450, 150, 2, None, 25, CACHED_COST),
    "gemini summary": (5040 + 800, 2000, None, 900 + 10, 300, 4, 9.5, None, 3040 * 2 + 1000 + 9000 + 800 + 50),
    "gemini stream": (5000, 2000, None, 900, None, None, None, 8, 3000 * 2 + 2000 * 0.5 + 900 * 10),
    "atif 1": (2500, 1200, None, 450, None, 2, None, 30, CACHED_COST),
    "atif 2": (2500, 900, 900, 450, 50, 2, 9, 30, 700 * 2 + 900 * 0.5 + 900 * 4 + 450 * 10),
    "metrics": (2500, None, None, 450, None, 2, 9.5, None, 2500 * 2 + 450 * 10),
    "trace": (2500, None, None, 450, None, 2, 9.5, 14, 2500 * 2 + 450 * 10),
}


def figures(run):
    found = measure_efficiency(run, PRICES, "owl")
    assert found.total_tokens == found.input_tokens + found.output_tokens
    return (
        *(found.input_tokens, found.cache_read_tokens, found.cache_write_tokens),
        *(found.output_tokens, found.reasoning_tokens, found.llm_call_count, found.llm_time_sec, found.wall_time_sec),
        round(found.estimated_cost_usd * 1e6),
    )


@pytest.mark.parametrize("name", LOGS)
def test_totals(run_with, name):
    run = run_with(LOGS[name])
    assert figures(run) == EXPECTED[name]
    assert measure_efficiency(run, PRICES).partial == (name == "trace")


@pytest.mark.parametrize("name", LOGS)
def test_a_second_copy_adds_nothing(run_with, name):
    assert figures(run_with(LOGS[name], LOGS[name])) == EXPECTED[name]


@pytest.mark.parametrize(
    ("logs", "name"),
    [
        ([samples.METRICS, samples.TRACE], "trace"),
        ([samples.CODEX_EVENTS, samples.CODEX_ROLLOUT], "codex rollout"),
        ([samples.CLAUDE_STREAM, samples.CLAUDE_STREAM[:3]], "claude stream"),
        ([samples.CLAUDE_STREAM, LOGS["claude transcript"]], "claude stream"),
        ([LOGS["claude result"], LOGS["claude transcript"]], "claude stream"),
        ([samples.CLAUDE_STREAM, samples.ATIF_1], "claude stream"),
    ],
)
def test_two_records_of_one_session(run_with, logs, name):
    for order in (logs, logs[::-1]):
        run = run_with(*order)
        assert figures(run) == EXPECTED[name]
        assert not measure_efficiency(run, PRICES).partial


def test_a_subagents_transcript_counts_unless_the_result_covers_it(run_with):
    subagent = samples.as_transcript([claude_message("m3", (400, 0, 0, 20), model="wren")], agentId="x")
    assert figures(run_with(LOGS["claude transcript"], subagent))[0] == 2930
    assert figures(run_with(samples.CLAUDE_STREAM, subagent))[0] == 2930


@pytest.mark.parametrize("second_total", [(200, 0, 0, 20), (300, 0, 0, 30)], ids=["from 0", "running"])
def test_a_resumed_claude_session(run_with, second_total):
    first = [claude_message("m1", (100, 0, 0, 1)), claude_result(owl=(100, 0, 0, 10))]
    second = [claude_message("m2", (200, 0, 0, 1)), claude_result(owl=second_total)]
    for run in (run_with(first, second), run_with(first + second), run_with(second, first)):
        assert figures(run)[:4] == (300, 0, 0, 30)


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [("claude stream", '"s"', '"z"'), ("codex events", '"t"', '"z"'), ("gemini stream", '"g"', '"z"')],
)
def test_sessions_add_up_in_one_file_or_two(run_with, name, old, new):
    text = samples.as_text(LOGS[name])
    for run in (run_with(text + text.replace(old, new)), run_with(text, text.replace(old, new))):
        assert figures(run)[0] == 2 * EXPECTED[name][0]


def test_atif_subagents_and_continuations_that_share_the_sessions_name(run_with):
    own = {"source": "agent", "model_name": "wren", "metrics": {"prompt_tokens": 70, "completion_tokens": 7}}
    copied = samples.ATIF_1["steps"][1] | {"is_copied_context": True}
    run = run_with(samples.ATIF_1, samples.ATIF_1 | {"steps": [copied, own]})
    shares = measure_efficiency(run, PRICES).per_model
    assert {model: share.total_tokens for model, share in shares.items()} == {"owl": 2950, "wren": 77}


def test_totals_beyond_the_listed_calls_are_counted(run_with):
    assert figures(run_with(samples.METRICS | {"calls": samples.METRICS["calls"][:1]})) == EXPECTED["metrics"]
    assert figures(run_with(samples.ATIF_1 | {"steps": []}))[:4] == (2500, 1200, None, 450)


def test_our_own_runs(tmp_path):
    usage = Usage(input_tokens=1000, cache_read_tokens=100, cache_write_tokens=50, output_tokens=30, reasoning_tokens=9)
    for calls in (2, 1):
        recorder = Recorder(tmp_path, "agentic", "openai/owl", "Build it.")
        for _ in range(calls):
            recorder.record(Call(model="openai/owl", usage=usage, elapsed_sec=1.5))
    found = figures(tmp_path)
    assert (*found[:7], found[8]) == (3000, 300, 150, 90, 27, 3, 4.5, 3 * (850 * 2 + 100 * 0.5 + 50 * 4 + 30 * 10))


def test_a_log_that_the_agent_could_have_written_yields_to_the_harnesss(run_with):
    run = run_with(samples.CODEX_EVENTS, files={"logs/mine.json": samples.GEMINI_SUMMARY, **samples.MOBILEFORGE})
    assert measure_efficiency(run, PRICES).log_files == ["../.screenproof/logs/0.jsonl"]
    assert figures(run_with(files={"logs/mine.json": samples.GEMINI_SUMMARY})) == EXPECTED["gemini summary"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
@pytest.mark.parametrize("name", ["claude stream", "gemini summary"])
def test_a_log_redirected_on_windows_among_other_output(run_with, name, encoding):
    run = run_with("")
    text = f"Loaded cached credentials.\n[WARN] slow\n{samples.as_text(LOGS[name])}\nBye\n"
    (run / ".screenproof/logs/0.jsonl").write_text(text, encoding=encoding, newline="\r\n")
    assert figures(run) == EXPECTED[name]
