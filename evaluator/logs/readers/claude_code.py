"""Claude Code: `--output-format json` or `stream-json`, and the transcripts that it keeps."""

from collections import defaultdict

from evaluator.logs.documents import Document, amount, count, dig, entries, objects, seconds, time_span, words
from evaluator.logs.formats import Tokens
from evaluator.logs.session import Charge, Session, ToolUse, Turn, add_tokens, read_tokens, total

_USAGE = ("input_tokens", "output_tokens", "cache_read_input_tokens", "cache_creation_input_tokens")
_MODEL_USAGE = ("inputTokens", "outputTokens", "cacheReadInputTokens", "cacheCreationInputTokens")


def recognises(document: Document) -> bool:
    kind = document.get("type")
    if kind in ("assistant", "user"):
        return isinstance(document.get("message"), dict)
    return kind in ("result", "system") and any(key in document for key in ("subtype", "modelUsage", "total_cost_usd"))


def read(documents: list[Document]) -> list[Session]:
    sessions: dict[str, list[Document]] = defaultdict(list)
    name = ""
    for event in filter(recognises, documents):
        name = words(event.get("session_id") or event.get("sessionId")) or name
        sessions[name].append(event)
    return [_session(name, events) for name, events in sessions.items()]


def _session(name: str, events: list[Document]) -> Session:
    charges, turns = _messages(events)
    session = Session(name, charges, turns, calls=len(charges) or None, iterations=len(turns) or None)
    session.started_at, session.wall_seconds = time_span(event.get("timestamp") for event in events)
    # A transcript has no closing event, and the files of its subagents share its session's name.
    if any("sessionId" in event for event in events):
        session.id += words(events[0].get("agentId"))
        return session
    ends = [index for index, event in enumerate(events) if event["type"] == "result"]
    later, _ = _messages(events[ends[-1] :] if ends else events)
    if ends:
        _take_totals(session, events[ends[-1]], next(filter(None, map(_model_of, events)), ""))
        session.charges += later
    if later or not ends:
        session.cut_off = "it has no closing result, and a message's output count may be a placeholder"
    return session


def _take_totals(session: Session, result: Document, model: str) -> None:
    """`modelUsage` covers subagents, which `usage` leaves out."""
    by_model = entries(result.get("modelUsage"))
    charges = [Charge(_tokens(usage, _MODEL_USAGE), name, None) for name, usage in by_model.items()]
    charges = charges or [Charge(_tokens(result.get("usage"), _USAGE), model, None)]
    if add_tokens(charge.tokens for charge in charges).total_tokens or not session.charges:
        session.charges = charges
    else:
        session.cut_off = "its result holds no usage, so only its messages are counted"
    session.iterations = count(result.get("num_turns")) or session.iterations
    session.model_seconds = seconds(result.get("duration_api_ms"))
    session.wall_seconds = seconds(result.get("duration_ms"))
    session.reported_cost = amount(result.get("total_cost_usd"))
    if result.get("is_error") or result.get("subtype", "success") != "success":
        session.notes.append(f"The agent ended with an error ({words(result.get('subtype'))[:80]}).")


def _messages(events: list[Document]) -> tuple[list[Charge], list[Turn]]:
    """A message comes as one event for each of its blocks, and each repeats its usage."""
    charges: dict[str, Charge] = {}
    turns: dict[str, Turn] = {}
    tools: dict[str, ToolUse] = {}
    for index, event in enumerate(events):
        message = entries(event.get("message"))
        name = words(message.get("id")) or str(index)
        if event["type"] == "assistant" and _model_of(event) != "<synthetic>":
            charges[name] = Charge(_tokens(message.get("usage"), _USAGE), _model_of(event))
            turns.setdefault(name, Turn()).tokens = charges[name].tokens
        for block in objects(message.get("content")):
            if block.get("type") == "tool_use" and name in turns and words(block.get("id")) not in tools:
                tools[words(block.get("id"))] = use = ToolUse(words(block.get("name")), entries(block.get("input")))
                turns[name].tools.append(use)
            elif block.get("type") == "tool_result" and (asked := tools.get(words(block.get("tool_use_id")))):
                asked.output, asked.failed = words(block.get("content")), block.get("is_error") is True
    return list(charges.values()), list(turns.values())


def _model_of(event: Document) -> str:
    return words(dig(event, "message", "model") or event.get("model"))


def _tokens(usage: object, keys: tuple[str, ...]) -> Tokens:
    """Anthropic's input count leaves out both cache counts."""
    fresh, output, cached, stored = (count(dig(usage, key)) for key in keys)
    return read_tokens(total([fresh, cached, stored]), output, cached, stored)
