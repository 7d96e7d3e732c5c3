"""The Agent Trajectory Interchange Format: version 1 is one document, and version 2 has a row for each step."""

from evaluator.logs.documents import Document, amount, count, dig, entries, objects, seconds, time_span, words
from evaluator.logs.formats import Tokens
from evaluator.logs.session import Charge, Session, ToolUse, Turn, read_tokens, total

# Each count's names in both versions. Version 1 keeps the last two under `extra`.
_COUNTS = (
    ("input_tokens", "prompt_tokens"),
    ("output_tokens", "completion_tokens"),
    ("cache_read_tokens", "cached_tokens"),
    ("cache_write_tokens", "cache_creation_input_tokens"),
    ("reasoning_tokens", "reasoning_output_tokens"),
)


def recognises(document: Document) -> bool:
    if document.get("type") == "meta":
        return True
    return words(document.get("schema_version")).upper().startswith("ATIF") or (
        "schema_version" in document and "steps" in document
    )


def read(documents: list[Document]) -> list[Session]:
    if any(document.get("type") == "meta" for document in documents):
        return _read_rows(documents)
    parents = list(filter(recognises, documents))
    children = [child for parent in parents for child in objects(parent.get("subagent_trajectories"))]
    return [_session(trajectory, objects(trajectory.get("steps"))) for trajectory in parents + children]


def _read_rows(rows: list[Document]) -> list[Session]:
    trajectories: dict[str, Document] = {}
    steps: dict[str, list[Document]] = {}
    name = ""
    for row in rows:
        kind = words(row.get("type"))
        body = entries(row.get(kind)) or row
        name = words(body.get("trajectory_id") or row.get("trajectory_id")) or name
        if kind == "trajectory":
            trajectories[name] = trajectories.get(name, {}) | body
        elif kind == "step":
            steps.setdefault(name, []).append(body)
    if "" in steps and len(trajectories) == 1 and "" not in trajectories:
        steps[next(iter(trajectories))] = steps.pop("")
    return [_session(trajectories.get(name, {}), steps.get(name, [])) for name in trajectories | steps]


def _session(trajectory: Document, all_steps: list[Document]) -> Session:
    agent, final = entries(trajectory.get("agent")), entries(trajectory.get("final_metrics"))
    model, agent_name = _model_of(agent), words(agent.get("name"))
    steps = [step for step in all_steps if not (step.get("original_trajectory_id") or step.get("is_copied_context"))]
    calls = [step for step in steps if step.get("metrics") or step.get("source") == "agent"]
    calls = [step for step in calls if step.get("llm_call_count") != 0]
    # Subagents and continuations may share their parent's `session_id`. Only a copy shares its first step too.
    name = words(trajectory.get("trajectory_id")) or words(trajectory.get("session_id"))
    start = "" if trajectory.get("trajectory_id") or not name else repr(steps[:1])
    session = Session(name + start, turns=list(map(_turn, calls)))
    for step, turn in zip(calls, session.turns, strict=True):
        served = words(dig(step, "extra", "served_model"))
        if turn.tokens.total_tokens is not None:
            requests = count(step.get("llm_call_count")) or 1
            session.charges.append(
                Charge(turn.tokens, _model_of(step) or model, requests, turn.seconds, agent_name, served)
            )
    session.calls = count(final.get("total_llm_calls")) or total(
        count(step.get("llm_call_count")) or 1 for step in calls
    )
    session.iterations = len(calls) or None
    totals = _tokens(
        {key.removeprefix("total_"): value for key, value in (entries(final.get("extra")) | final).items()}
    )
    # The totals may hold copied steps and subagents, which are counted where they ran.
    stands_alone = len(steps) == len(all_steps) and not any(map(_delegates, steps))
    if totals.total_tokens is not None and (stands_alone or not session.charges):
        session.make_up_to(Charge(totals, model, session.calls, agent=agent_name))
    elif session.charges and len(session.charges) < len(calls):
        session.cut_off = f"{len(calls) - len(session.charges)} of its {len(calls)} calls have no token counts"
    session.started_at, span = time_span(step.get("timestamp") for step in steps)
    session.wall_seconds = seconds(final.get("total_duration_ms")) or span
    step_costs = total(amount(dig(step, "metrics", "cost_usd")) for step in calls)
    session.reported_cost = (amount(final.get("total_cost_usd")) if stands_alone else None) or step_costs
    return session


def _model_of(holder: Document) -> str:
    return words(holder.get("model_name") or dig(holder, "model", "name"))


def _results(step: Document) -> list[Document]:
    return objects(dig(step, "observation", "results"))


def _delegates(step: Document) -> bool:
    return any(result.get("subagent_trajectory_ref") for result in _results(step))


def _tokens(metrics: Document) -> Tokens:
    return read_tokens(
        *(next((metrics[name] for name in names if metrics.get(name) is not None), None) for names in _COUNTS)
    )


def _turn(step: Document) -> Turn:
    metrics = entries(dig(step, "metrics", "extra")) | entries(step.get("metrics"))
    outputs = {words(result.get("source_call_id")): words(result.get("content")) for result in _results(step)}
    tools = [
        ToolUse(
            words(call.get("function_name")),
            entries(call.get("arguments")),
            outputs.get(words(call.get("tool_call_id"))),
        )
        for call in objects(step.get("tool_calls"))
    ]
    passed = dig(step, "extra", "build_passed")
    return Turn(
        _tokens(metrics), seconds(metrics.get("duration_ms")), tools, passed if isinstance(passed, bool) else None
    )
