"""Claude Code: `--output-format json` or `stream-json`, and the transcripts that it keeps."""

from collections import defaultdict
from collections.abc import Iterable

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
    """From all the files at once: a session's stream, its transcript and those of its subagents share its name."""
    sessions: dict[str, list[Document]] = defaultdict(list)
    name = ""
    for event in filter(recognises, documents):
        name = words(event.get("session_id") or event.get("sessionId")) or name
        sessions[name].append(event)
    return [_session(name, events) for name, events in sessions.items()]


def _session(name: str, events: list[Document]) -> Session:
    charges, turns = _messages(events)
    session = Session(name, list(charges.values()), turns, calls=len(charges) or None, iterations=len(turns) or None)
    session.started_at, session.wall_seconds = time_span(event.get("timestamp") for event in events)
    # A transcript spells the name `sessionId`, and has no closing event.
    stream = [event for event in events if "sessionId" not in event]
    end = max((index for index, event in enumerate(stream) if event["type"] == "result"), default=0)
    results = list({repr(event): event for event in stream if event["type"] == "result"}.values())
    earlier, _ = _messages(stream[:end])
    later = [charge for key, charge in _messages(stream[end:])[0].items() if key not in earlier]
    if results:
        model = next(filter(None, map(_model_of, events)), "")
        _take_totals(session, results, model, list(earlier.values()), later)
    if later or (stream and not results):
        session.cut_off = "it has no closing result, and a message's output count may be a placeholder"
    return session


def _take_totals(
    session: Session, results: list[Document], model: str, earlier: list[Charge], later: list[Charge]
) -> None:
    """Results of one process count from its start. Those of a resumed session may not, which its messages show."""
    fullest = max(results, key=lambda result: _input(_totals(result, model)))
    counted = [fullest] if _input(_totals(fullest, model)) >= _input(earlier) else results
    charges = [charge for result in counted for charge in _totals(result, model)]
    if _input(charges) >= _input(earlier) and (_input(charges) or not session.charges):
        session.charges = charges + later
    else:
        session.cut_off = "its results cover less than its messages, so only the messages are counted"
    if len(counted) < len(results):
        session.notes.append("A session has several results. The fullest is taken to include the others.")
    session.iterations = total(count(result.get("num_turns")) for result in results) or session.iterations
    session.model_seconds = total(seconds(result.get("duration_api_ms")) for result in counted)
    session.wall_seconds = total(seconds(result.get("duration_ms")) for result in results)
    session.reported_cost = total(amount(result.get("total_cost_usd")) for result in counted)
    if results[-1].get("is_error") or results[-1].get("subtype", "success") != "success":
        session.notes.append(f"The agent ended with an error ({words(results[-1].get('subtype'))[:80]}).")


def _totals(result: Document, model: str) -> list[Charge]:
    """`modelUsage` covers subagents, which `usage` leaves out. It comes last, so it is the first to be cut off."""
    by_model = entries(result.get("modelUsage"))
    charges = [Charge(_tokens(usage, _MODEL_USAGE), name, None) for name, usage in by_model.items()]
    main = [Charge(_tokens(result.get("usage"), _USAGE), model or next(iter(by_model), ""), None)]
    return max(charges, main, key=_input)


def _input(charges: Iterable[Charge]) -> int:
    return add_tokens(charge.tokens for charge in charges).input_tokens or 0


def _messages(events: list[Document]) -> tuple[dict[str, Charge], list[Turn]]:
    """A message comes as one event for each of its blocks, and each repeats its usage so far."""
    charges: dict[str, Charge] = {}
    turns: dict[str, Turn] = {}
    tools: dict[str, ToolUse] = {}
    for event in events:
        message = entries(event.get("message"))
        name = words(message.get("id")) or str(id(event))
        if event["type"] == "assistant" and _model_of(event) != "<synthetic>":
            charge = Charge(_tokens(message.get("usage"), _USAGE), _model_of(event))
            charges[name] = max(charge, charges.get(name, charge), key=lambda one: one.tokens.total_tokens or 0)
            turns.setdefault(name, Turn()).tokens = charges[name].tokens
        for block in objects(message.get("content")):
            if block.get("type") == "tool_use" and name in turns and words(block.get("id")) not in tools:
                tools[words(block.get("id"))] = use = ToolUse(words(block.get("name")), entries(block.get("input")))
                turns[name].tools.append(use)
            elif block.get("type") == "tool_result" and (asked := tools.get(words(block.get("tool_use_id")))):
                asked.output, asked.failed = words(block.get("content")), block.get("is_error") is True
    return charges, list(turns.values())


def _model_of(event: Document) -> str:
    return words(dig(event, "message", "model") or event.get("model"))


def _tokens(usage: object, keys: tuple[str, ...]) -> Tokens:
    """Anthropic's input count leaves out both cache counts."""
    fresh, output, cached, stored = (count(dig(usage, key)) for key in keys)
    return read_tokens(total([fresh, cached, stored]), output, cached, stored)
