"""Gemini CLI: `--output-format json`, and `stream-json`."""

from itertools import pairwise

from evaluator.logs.documents import Document, count, dig, entries, seconds, time_span, words
from evaluator.logs.formats import Tokens
from evaluator.logs.session import Charge, Session, ToolUse, Turn, read_tokens, total


def recognises(document: Document) -> bool:
    if "type" not in document:
        return "models" in entries(document.get("stats")) or {"session_id", "response"} <= document.keys()
    return (document["type"] == "init" and "session_id" in document) or (
        document["type"] == "result" and "stats" in document
    )


def read(documents: list[Document]) -> list[Session]:
    summaries = [document for document in documents if "type" not in document and recognises(document)]
    starts = [index for index, document in enumerate(documents) if document.get("type") == "init"]
    streams = [documents[start:end] for start, end in pairwise([0, *starts[1:], len(documents)])]
    return list(map(_summary, summaries)) or list(map(_stream, streams))


def _summary(summary: Document) -> Session:
    """Each model's `roles` repeats its counts, and is left alone."""
    charges = [
        Charge(
            _tokens(entries(dig(stats, "tokens"))),
            model,
            count(dig(stats, "api", "totalRequests")),
            seconds(dig(stats, "api", "totalLatencyMs")),
        )
        for model, stats in entries(dig(summary, "stats", "models")).items()
    ]
    tools = entries(dig(summary, "stats", "tools", "byName"))
    counts = {name: count(dig(stats, "count")) or 0 for name, stats in tools.items()}
    unnamed = (count(dig(summary, "stats", "tools", "totalCalls")) or 0) - sum(counts.values())
    calls = total(charge.calls for charge in charges)
    session = Session(words(summary.get("session_id")), charges, calls=calls, iterations=calls)
    session.tool_counts = counts | ({"unnamed": unnamed} if unnamed > 0 else {})
    if summary.get("error"):
        session.notes.append(f"The agent ended with an error ({words(dig(summary, 'error', 'type'))[:80]}).")
    return session


def _tokens(tokens: Document) -> Tokens:
    """`prompt` includes what was cached. `candidates` leaves out the thoughts."""
    prompt = total(count(tokens.get(key)) for key in ("prompt", "tool"))
    output = total(count(tokens.get(key)) for key in ("candidates", "thoughts"))
    return read_tokens(prompt, output, tokens.get("cached"), reasoning=tokens.get("thoughts"))


def _stream(events: list[Document]) -> Session:
    session = Session(cut_off="it has no closing result, which alone holds the usage")
    session.notes.append("Gemini CLI's stream does not mark its calls, so each tool use is listed as a turn.")
    session.started_at, session.wall_seconds = time_span(event.get("timestamp") for event in events)
    model = ""
    tools: dict[str, ToolUse] = {}
    for event in events:
        kind, call = event.get("type"), words(event.get("tool_id"))
        if kind == "init":
            session.id, model = words(event.get("session_id")), words(event.get("model"))
        elif kind == "tool_use":
            tools[call] = ToolUse(words(event.get("tool_name")), entries(event.get("parameters")))
            session.turns.append(Turn(tools=[tools[call]]))
        elif kind == "tool_result" and call in tools:
            tools[call].output, tools[call].failed = words(event.get("output")), event.get("status") == "error"
        elif kind == "result":
            stats = entries(event.get("stats"))
            by_model = entries(stats.get("models")) or {model: stats}
            session.charges = [Charge(_streamed_tokens(entries(used)), name, None) for name, used in by_model.items()]
            session.wall_seconds, session.cut_off = seconds(stats.get("duration_ms")), None
    return session


def _streamed_tokens(stats: Document) -> Tokens:
    """The stream leaves the thoughts out of its output, but not out of its total."""
    prompt, output, whole = (count(stats.get(f"{kind}_tokens")) for kind in ("input", "output", "total"))
    if prompt is not None and output is not None and whole is not None:
        output = max(output, whole - prompt)
    return read_tokens(prompt, output, stats.get("cached"))
