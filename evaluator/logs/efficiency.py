"""Tokens, calls, time and cost of a run's generation."""

import math
from collections.abc import Callable
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from evaluator.logs.formats import AgentShare, EfficiencyResult, Share
from evaluator.logs.generation import read_generation
from evaluator.logs.reading import read_agent_log
from evaluator.logs.session import Charge, Session, add_tokens, total
from screenproof.formats.models import Models
from screenproof.formats.results import Outcome
from screenproof.llm.prices import Usage, request_cost

# Below every provider's first price tier.
_ORDINARY_PROMPT = 30_000
_Priced = list[tuple[Charge, float | None]]


def measure_efficiency(run_dir: Path, models: Models, model: str = "") -> EfficiencyResult:
    """`model` is priced where neither the log nor `generation.json` names one."""
    log, generation = read_agent_log(run_dir), read_generation(run_dir)
    sessions = log.sessions
    charges = [
        replace(charge, model=charge.model or generation.model or model)
        for session in sessions
        for charge in session.charges
        # No request is free of tokens: a count of 0 comes from one that failed, or from a server that gives none.
        if charge.tokens.total_tokens
    ]
    date = generation.started_at or min(filter(None, (session.started_at for session in sessions)), default=None)
    priced = [(charge, _cost(charge, models, date)) for charge in charges]
    result = EfficiencyResult(
        **log.common_fields(run_dir / "eval"),
        **add_tokens(charge.tokens for charge in charges).model_dump(),
        llm_call_count=total(session.calls for session in sessions),
        iteration_count=total(session.iterations for session in sessions),
        llm_time_sec=total(map(_model_seconds, sessions)),
        pipeline_time_sec=total(session.pipeline_seconds for session in sessions),
        wall_time_sec=generation.wall_time_sec or wall_seconds(sessions),
        estimated_cost_usd=_total_cost(priced),
        reported_cost_usd=total(session.reported_cost for session in sessions),
        per_model={name: Share(**share) for name, share in _shares(priced, lambda charge: charge.model).items()},
        per_agent_summary=[
            AgentShare(agent=name, **share)
            for name, share in _shares(priced, lambda charge: charge.agent or log.format or "").items()
        ],
    )
    if unpriced := sorted({charge.model or "an unnamed model" for charge, cost in priced if cost is None}):
        result.notes.append(f"No price is known for {', '.join(unpriced)}: give one in models.yaml.")
    elif priced:
        result.priced_at = (date or datetime.now(UTC)).date().isoformat()
        result.notes += [] if date else ["The run's date is unknown, so any published price is today's."]
    if not charges:
        result.outcome, result.reason = Outcome.NOT_APPLICABLE, result.reason or "the log holds no token counts"
    return result


def wall_seconds(sessions: list[Session]) -> float | None:
    """Sessions that overlap, as a subagent's and its parent's do, share their time."""
    timed = [(session.started_at, session.wall_seconds) for session in sessions if session.wall_seconds is not None]
    parts = [length for start, length in timed if start is None]
    reached = -math.inf
    for start, length in sorted((start.timestamp(), length) for start, length in timed if start):
        parts.append(max(length - max(reached - start, 0), 0))
        reached = max(reached, start + length)
    return total(parts)


def _model_seconds(session: Session) -> float | None:
    return session.model_seconds or total(charge.seconds for charge in session.charges)


def _cost(charge: Charge, models: Models, date: datetime | None) -> float | None:
    """Long prompts cost more a token, so a sum over requests is priced as that many equal requests."""
    if not charge.model:
        return None
    tokens = charge.tokens
    cached, stored = tokens.cache_read_tokens or 0, tokens.cache_write_tokens or 0
    counts = (max((tokens.input_tokens or 0) - cached - stored, 0), cached, stored, tokens.output_tokens or 0)
    requests = charge.calls or math.ceil((tokens.input_tokens or 1) / _ORDINARY_PROMPT)

    def price(fresh: int, read: int, written: int, output: int) -> float | None:
        usage = Usage(
            input_tokens=fresh + read + written,
            cache_read_tokens=read,
            cache_write_tokens=written,
            output_tokens=output,
        )
        return request_cost(charge.model, usage, models, date, served=charge.served_model or None)

    each = price(*(part // requests for part in counts))
    if each is None or requests == 1:
        return each
    return each * requests + (price(*(part % requests for part in counts)) or 0)


def _total_cost(priced: _Priced) -> float | None:
    return None if any(cost is None for _, cost in priced) else total(cost for _, cost in priced)


def _shares(priced: _Priced, name_of: Callable[[Charge], str]) -> dict[str, dict[str, Any]]:
    groups: dict[str, _Priced] = {}
    for charge, cost in priced:
        groups.setdefault(name_of(charge) or "unknown", []).append((charge, cost))
    return {
        name: {
            **add_tokens(charge.tokens for charge, _ in group).model_dump(),
            "calls": total(charge.calls for charge, _ in group),
            "total_sec": total(charge.seconds for charge, _ in group),
            "cost_usd": _total_cost(group),
        }
        for name, group in groups.items()
    }
