"""MobileForge's `metrics.json` and traces. Both describe the same calls, so traces are counted only in its absence."""

from evaluator.logs.documents import Document, amount, count, dig, entries, moment, objects, words
from evaluator.logs.formats import Tokens
from evaluator.logs.session import Charge, Session, ToolUse, Turn, read_tokens, total


def recognises(document: Document) -> bool:
    return ("trace_id" in document and "agent" in document) or _is_metrics(document)


def read(documents: list[Document]) -> list[Session]:
    metrics = next(filter(_is_metrics, documents), {})
    traces = list({words(trace["trace_id"]): trace for trace in documents if "trace_id" in trace}.values())
    session = _from_metrics(metrics) if metrics else Session()
    if session.tokens.total_tokens is None:
        session = Session(charges=[charge for trace in traces for charge in _charges_of(trace)])
        session.calls = len(session.charges)
        session.cut_off = "there are no totals in metrics.json, so only the traced calls are counted"
    loop = max(traces, key=lambda trace: len(objects(trace.get("iterations"))), default={})
    session.turns = [_turn(step) for step in objects(loop.get("iterations"))]
    session.turns = session.turns or [Turn(call.tokens, call.seconds) for call in session.charges if call.calls == 1]
    session.iterations = session.calls
    session.wall_seconds = session.pipeline_seconds or amount(loop.get("total_elapsed_sec"))
    session.started_at = min(filter(None, (moment(trace.get("started_at")) for trace in traces)), default=None)
    session.illustrative = any(document.get("illustrative") is True for document in documents)
    return [session]


def _is_metrics(document: Document) -> bool:
    return "total_input_tokens" in entries(document.get("totals")) or "agent_model" in entries(
        document.get("experiment")
    )


def _from_metrics(metrics: Document) -> Session:
    model, totals = words(dig(metrics, "experiment", "agent_model")), entries(metrics.get("totals"))
    charges = [
        Charge(tokens, words(call.get("model")) or model, 1, amount(call.get("elapsed_sec")), words(call.get("agent")))
        for call in objects(metrics.get("calls"))
        if (tokens := read_tokens(call.get("input_tokens"), call.get("output_tokens"))).total_tokens is not None
    ]
    session = Session(
        charges=charges,
        calls=max(count(totals.get("total_calls")) or 0, len(charges)) or None,
        model_seconds=amount(totals.get("total_llm_time_sec")) or total(charge.seconds for charge in charges),
        # MobileForge writes 0 for a time that it did not take, and for a price that it does not know.
        pipeline_seconds=amount(totals.get("pipeline_time_sec")) or None,
        reported_cost=amount(totals.get("estimated_cost_usd")) or None,
    )
    tokens = read_tokens(totals.get("total_input_tokens"), totals.get("total_output_tokens"))
    agents = objects(metrics.get("per_agent"))
    session.make_up_to(
        Charge(tokens, model, session.calls, agent=words(agents[0].get("agent")) if len(agents) == 1 else "")
    )
    return session


def _charges_of(trace: Document) -> list[Charge]:
    model, agent = words(trace.get("model")), words(trace.get("agent"))
    steps = objects(trace.get("iterations")) or [trace]
    return [Charge(_tokens(step), model, 1, amount(step.get("elapsed_sec")), agent) for step in steps]


def _tokens(step: Document) -> Tokens:
    return read_tokens(dig(step, "tokens", "input"), dig(step, "tokens", "output"))


def _turn(step: Document) -> Turn:
    tools = [
        ToolUse(words(call.get("name")), entries(call.get("arguments")), words(call.get("result")) or None)
        for call in objects(step.get("tool_calls"))
    ]
    passed = dig(step, "verification", "passed")
    return Turn(_tokens(step), amount(step.get("elapsed_sec")), tools, passed if isinstance(passed, bool) else None)
