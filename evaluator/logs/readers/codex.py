"""Codex CLI: the events of `codex exec --json`, and its rollout files. Both count tokens from the thread's start."""

import contextlib
import json

from evaluator.logs.documents import Document, count, dig, entries, time_span, words
from evaluator.logs.formats import Tokens
from evaluator.logs.session import Charge, Session, ToolUse, Turn, read_tokens, subtract_tokens

_EVENTS = ("thread.started", "turn.started", "turn.completed", "turn.failed", "item.completed")
_ROLLOUT = ("session_meta", "turn_context", "event_msg", "response_item")
_USAGE = ("input_tokens", "output_tokens", "cached_input_tokens", "cache_write_input_tokens", "reasoning_output_tokens")
_TOOL_ITEMS = ("command_execution", "file_change", "mcp_tool_call", "web_search")


def recognises(document: Document) -> bool:
    return document.get("type") in _EVENTS or (document.get("type") in _ROLLOUT and "payload" in document)


def read(documents: list[Document]) -> list[Session]:
    events = list(filter(recognises, documents))
    if events[0]["type"] in _ROLLOUT:
        return [_rollout(events)]
    threads: dict[str, list[Document]] = {}
    name = ""
    for event in events:
        name = words(event.get("thread_id")) or name
        threads.setdefault(name, []).append(event)
    return [_thread(name, events) for name, events in threads.items()]


def _thread(name: str, events: list[Document]) -> Session:
    session = Session(name, notes=["Codex's events do not mark its calls, so each tool use is listed as a turn."])
    for event in events:
        item = entries(event.get("item"))
        if event["type"] == "turn.completed":
            session.charges = [Charge(_tokens(event.get("usage")), calls=None)]
        elif item.get("type") in _TOOL_ITEMS:
            failed = item.get("status") == "failed" or item.get("exit_code") not in (0, None)
            tool = ToolUse(words(item.get("tool") or item["type"]), item, words(item.get("aggregated_output")), failed)
            session.turns.append(Turn(tools=[tool]))
    if events[-1]["type"] != "turn.completed":
        session.cut_off = "its last turn did not complete, and Codex gives no usage for such a turn"
    return session


def _rollout(rows: list[Document]) -> Session:
    session = Session()
    session.started_at, session.wall_seconds = time_span(row.get("timestamp") for row in rows)
    model, so_far, turn = "", Tokens(), Turn()
    tools: dict[str, ToolUse] = {}
    for row in rows:
        payload = entries(row.get("payload"))
        kind, call = payload.get("type"), words(payload.get("call_id"))
        if row["type"] == "session_meta":
            session.id = session.id or words(payload.get("id"))
        elif row["type"] == "turn_context":
            model = words(payload.get("model"))
        elif kind in ("function_call", "custom_tool_call"):
            tools[call] = ToolUse(words(payload.get("name")), _arguments(payload))
            turn.tools.append(tools[call])
        elif kind in ("function_call_output", "custom_tool_call_output") and call in tools:
            tools[call].output = words(payload.get("output"))
        elif kind == "token_count":
            # The same totals are sent again whenever the rate limits change.
            totals = _tokens(dig(payload, "info", "total_token_usage"))
            turn.tokens = subtract_tokens(totals, so_far)
            if turn.tokens.total_tokens:
                session.charges.append(Charge(turn.tokens, model))
                session.turns.append(turn)
                so_far, turn = totals, Turn()
    if turn.tools:
        session.turns.append(Turn(tools=turn.tools))
        session.cut_off = "its last call has no token count"
    session.calls = session.iterations = len(session.turns) or None
    return session


def _arguments(payload: Document) -> Document:
    with contextlib.suppress(ValueError, RecursionError):
        return entries(json.loads(words(payload.get("arguments"))))
    return {"input": payload.get("input")}


def _tokens(usage: object) -> Tokens:
    return read_tokens(*(count(dig(usage, key)) for key in _USAGE))
