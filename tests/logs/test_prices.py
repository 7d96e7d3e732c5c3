"""Which price a run is charged."""

import pytest

from evaluator.logs.efficiency import measure_efficiency
from screenproof.formats.models import ModelEntry
from tests.logs.samples import CLAUDE_RESULT, CODEX_EVENTS, PRICES, claude_result

GENERATION = ".screenproof/generation.json"


def metrics(model, prompts=(10_000,), output=1000):
    calls = [{"model": model, "input_tokens": prompt, "output_tokens": output} for prompt in prompts]
    return {"experiment": {"agent_model": model}, "calls": calls}


def cost(run, models=None):
    return measure_efficiency(run, models or {}).estimated_cost_usd


def on(day):
    return {GENERATION: {"started_at": f"{day}T12:00:00"}}


@pytest.mark.parametrize("name", ["gpt-5-mini", "openai/gpt-5-mini", "gpt-5-mini-2025-08-07"])
def test_a_small_model_is_not_billed_as_its_namesake(run_with, name):
    listed = {"gpt-5": ModelEntry(input_price=100, output_price=100)}
    assert cost(run_with(metrics(name), files=on("2026-03-01")), listed) == (10 * 0.25 + 2) / 1000
    assert cost(run_with(metrics("gpt-5"), files=on("2026-03-01")), listed) == 1.1


def test_the_price_is_that_of_the_runs_date(run_with):
    before, after = (run_with(metrics("gemini-3.8-flash"), files=on(day)) for day in ("2026-12-31", "2027-01-01"))
    assert cost(after) == 2 * cost(before) > 0
    assert measure_efficiency(before, {}).priced_at == "2026-12-31"


def test_many_short_prompts_are_not_priced_as_one_long_one(run_with):
    def priced(log):
        return cost(run_with(log, files=on("2026-03-01")))

    totals = {"total_calls": 3, "total_input_tokens": 300_000, "total_output_tokens": 0}
    assert priced(metrics("gemini-2.5-pro", [100_000] * 3, 0)) == 0.3 * 1.25
    assert priced(metrics("gemini-2.5-pro", []) | {"totals": totals}) == 0.3 * 1.25
    assert priced(metrics("gemini-2.5-pro", [300_000], 0)) == 0.3 * 2.5


def test_claude_codes_name_for_a_long_context(run_with):
    log = claude_result(owl=(0, 0, 0, 0), **{"claude-opus-4-6[1m]": (1000, 0, 0, 100)})
    assert cost(run_with([log], files=on("2026-03-01"))) == (1000 * 5 + 100 * 25) / 1e6


def test_one_unknown_price_leaves_the_total_unknown(run_with):
    found = measure_efficiency(run_with([CLAUDE_RESULT]), {"owl": PRICES["owl"]})
    assert (found.outcome, found.estimated_cost_usd, found.reported_cost_usd) == ("pass", None, 0.5)
    assert [share.cost_usd for share in found.per_model.values()] == [0.01356, None]
    assert found.notes == ["No price is known for wren: give one in models.yaml."]


def test_the_runs_record_fills_what_the_log_lacks(run_with):
    assert cost(run_with(CODEX_EVENTS), PRICES) is None
    run = run_with(CODEX_EVENTS, files={GENERATION: {"model": "wren", "wall_time_sec": 61}})
    found = measure_efficiency(run, PRICES, "owl")
    assert (found.estimated_cost_usd, found.wall_time_sec) == ((2500 + 450 * 5) / 1e6, 61)


def test_an_experiments_status_gives_the_date_and_the_wall_time(run_with):
    status = {"runs": {"a": {"started_at": "2026-02-05T08:00:01", "generation_time_sec": 239.0}}}
    experiment = run_with(files={"status.json": status, "runs/a/.designforge/metrics.json": metrics("owl")})
    found = measure_efficiency(experiment / "runs/a", PRICES)
    assert (found.priced_at, found.wall_time_sec) == ("2026-02-05", 239)
