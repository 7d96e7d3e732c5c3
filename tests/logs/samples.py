"""One small session in each format, written from the fields that the format's makers document."""

import json

from screenproof.formats.models import ModelEntry

PRICES = {
    "owl": ModelEntry(input_price=2, output_price=10, cache_reads_price=0.5, cache_writes_price=4),
    "wren": ModelEntry(input_price=1, output_price=5),
}
TYPE_ERROR = "src/App.tsx(3,1): error TS2304: Cannot find name 'Tab'."


def as_text(log):
    if isinstance(log, list):
        return "".join(json.dumps(row) + "\n" for row in log)
    return log if isinstance(log, str) else json.dumps(log, indent=2)


def at(second):
    return f"2026-03-01T10:00:{second:02}Z"


def claude_usage(fresh, cached, stored, output):
    counts = {"cache_read_input_tokens": cached, "cache_creation_input_tokens": stored}
    return {"input_tokens": fresh, "output_tokens": output, **counts}


def claude_message(name, usage, block=None, model="owl"):
    content = [block or {"type": "text", "text": "On it."}]
    message = {"id": name, "model": model, "content": content, "usage": claude_usage(*usage)}
    return {"type": "assistant", "session_id": "s", "message": message}


def claude_tool(name, usage, tool, arguments, output, failed=False):
    result = {"type": "tool_result", "tool_use_id": f"t{name}", "content": output, "is_error": failed}
    return [
        claude_message(name, usage, {"type": "tool_use", "id": f"t{name}", "name": tool, "input": arguments}),
        {"type": "user", "session_id": "s", "message": {"content": [result]}},
    ]


def claude_result(**by_model):
    keys = ("inputTokens", "cacheReadInputTokens", "cacheCreationInputTokens", "outputTokens")
    return {
        **{"type": "result", "subtype": "success", "is_error": False, "duration_ms": 50_000, "duration_api_ms": 42_000},
        **{"num_turns": 2, "session_id": "s", "total_cost_usd": 0.5, "usage": claude_usage(*by_model["owl"])},
        "modelUsage": {model: dict(zip(keys, usage, strict=True)) for model, usage in by_model.items()},
    }


CLAUDE_RESULT = claude_result(owl=(30, 1000, 1500, 700), wren=(400, 0, 0, 20))
CLAUDE_STREAM = [
    {"type": "system", "subtype": "init", "session_id": "s", "model": "owl"},
    claude_message("m1", (10, 0, 1000, 1)),
    *claude_tool("m1", (10, 0, 1000, 1), "Write", {"file_path": "/app/src/App.tsx"}, "Created"),
    *claude_tool("m2", (20, 1000, 500, 1), "Bash", {"command": "npm run build"}, TYPE_ERROR, failed=True),
    CLAUDE_RESULT,
]


def as_transcript(events, **fields):
    rows = [event for event in events if event["type"] in ("assistant", "user")]
    return [
        {"type": row["type"], "message": row["message"], "sessionId": "s", "timestamp": at(10 * index), **fields}
        for index, row in enumerate(rows)
    ]


def codex_usage(prompt, cached, output, reasoning):
    counts = {"cached_input_tokens": cached, "reasoning_output_tokens": reasoning}
    return {"input_tokens": prompt, "output_tokens": output, **counts}


def codex_item(**item):
    return [{"type": "item.started", "item": item}, {"type": "item.completed", "item": item}]


CODEX_EVENTS = [
    {"type": "thread.started", "thread_id": "t"},
    {"type": "turn.started"},
    *codex_item(type="file_change", changes=[{"path": "src/App.tsx", "kind": "add"}], status="completed"),
    *codex_item(type="agent_message", text="Written."),
    {"type": "turn.completed", "usage": codex_usage(1000, 200, 300, 100)},
    {"type": "turn.started"},
    *codex_item(type="command_execution", command="bash -lc 'npm run build'", aggregated_output="", exit_code=2),
    {"type": "turn.completed", "usage": codex_usage(2500, 1200, 450, 150)},
]


def rollout_row(second, kind, **payload):
    return {"timestamp": at(second), "type": kind, "payload": payload}


def token_count(second, *usage):
    return rollout_row(second, "event_msg", type="token_count", info={"total_token_usage": codex_usage(*usage)})


PATCH = "*** Begin Patch\n*** Add File: src/App.tsx\n+export {}\n*** End Patch"
BUILD = json.dumps({"command": ["bash", "-lc", "npm run build"]})
CODEX_ROLLOUT = [
    rollout_row(0, "session_meta", id="t"),
    rollout_row(0, "turn_context", model="owl"),
    rollout_row(1, "event_msg", type="token_count", info=None),
    rollout_row(9, "response_item", type="custom_tool_call", call_id="a", name="apply_patch", input=PATCH),
    token_count(9, 1000, 200, 300, 100),
    token_count(10, 1000, 200, 300, 100),
    rollout_row(20, "response_item", type="function_call", call_id="b", name="shell", arguments=BUILD),
    token_count(20, 2500, 1200, 450, 150),
    rollout_row(25, "response_item", type="function_call_output", call_id="b", output="Exit code: 2\nOutput:"),
]


def gemini_model(requests, milliseconds, prompt, cached, candidates, thoughts, tool):
    tokens = {"input": prompt - cached, "prompt": prompt, "candidates": candidates, "cached": cached}
    tokens |= {"thoughts": thoughts, "tool": tool, "total": prompt + candidates + thoughts + tool}
    api = {"totalRequests": requests, "totalErrors": 0, "totalLatencyMs": milliseconds}
    return {"api": api, "tokens": tokens, "roles": {"main": {**api, "tokens": tokens}}}


GEMINI_SUMMARY = {
    "session_id": "g",
    "response": "Done.",
    "stats": {
        "models": {
            "owl": gemini_model(3, 9000, 5000, 2000, 600, 300, 40),
            "wren": gemini_model(1, 500, 800, 0, 10, 0, 0),
        },
        "tools": {"totalCalls": 3, "byName": {"write_file": {"count": 2}, "run_shell_command": {"count": 1}}},
    },
}
GEMINI_STREAM = [
    {"type": "init", "timestamp": at(0), "session_id": "g", "model": "owl"},
    {"type": "tool_use", "tool_id": "a", "tool_name": "write_file", "parameters": {"file_path": "src/App.tsx"}},
    {"type": "tool_result", "tool_id": "a", "status": "success"},
    {"type": "tool_use", "tool_id": "b", "tool_name": "run_shell_command", "parameters": {"command": "npx tsc"}},
    {"type": "tool_result", "tool_id": "b", "status": "success", "output": TYPE_ERROR},
    {
        "type": "result",
        "stats": {
            "total_tokens": 5900,
            "input_tokens": 5000,
            "output_tokens": 600,
            "cached": 2000,
            "duration_ms": 8000,
        },
    },
]


def atif_step(second, metrics, tool, arguments, output):
    return {
        **{"timestamp": at(second), "source": "agent", "metrics": metrics},
        "tool_calls": [{"tool_call_id": "a", "function_name": tool, "arguments": arguments}],
        "observation": {"results": [{"source_call_id": "a", "content": output}]},
    }


def atif_steps(first, second):
    return [
        {"timestamp": at(0), "source": "user", "message": "Build it."},
        atif_step(10, first, "write_file", {"path": "src/App.tsx"}, "Written"),
        atif_step(30, second, "bash", {"command": "npm run build"}, TYPE_ERROR),
    ]


ATIF_1 = {
    "schema_version": "ATIF-v1.6",
    "session_id": "a",
    "agent": {"name": "my-agent", "version": "1", "model_name": "owl"},
    "steps": atif_steps(
        {"prompt_tokens": 1000, "completion_tokens": 300, "cached_tokens": 200, "cost_usd": 0.1},
        {"prompt_tokens": 1500, "completion_tokens": 150, "cached_tokens": 1000, "cost_usd": 0.2},
    ),
    "final_metrics": {"total_prompt_tokens": 2500, "total_completion_tokens": 450, "total_cached_tokens": 1200},
}
_STEPS_2 = atif_steps(
    {
        "input_tokens": 1000,
        "output_tokens": 300,
        "cache_write_tokens": 900,
        "reasoning_tokens": 50,
        "duration_ms": 7000,
    },
    {"input_tokens": 1500, "output_tokens": 150, "cache_read_tokens": 900, "duration_ms": 2000},
)
ATIF_2 = [
    {"type": "meta", "schema_version": "ATIF-v2.0"},
    {"type": "trajectory", "trajectory": {"trajectory_id": "a", "agent": {"name": "my", "model": {"name": "owl"}}}},
    {"type": "step", "step": _STEPS_2[1] | {"original_trajectory_id": "earlier"}},
    *({"type": "step", "step": step} for step in _STEPS_2),
]

METRICS = {
    "experiment": {"agent_model": "owl"},
    "totals": {
        **{"total_calls": 2, "total_input_tokens": 2500, "total_output_tokens": 450, "total_tokens": 2950},
        **{"total_llm_time_sec": 9.5, "pipeline_time_sec": 0, "estimated_cost_usd": 0.0},
    },
    "per_agent": [{"agent": "agentic", "calls": 2, "input_tokens": 2500, "output_tokens": 450}],
    "calls": [
        {"agent": "agentic", "model": "owl", "input_tokens": 1000, "output_tokens": 300, "elapsed_sec": 7},
        {"agent": "agentic", "model": "owl", "input_tokens": 1500, "output_tokens": 150, "elapsed_sec": 2.5},
    ],
}
TRACE = {
    **{"trace_id": "0a", "agent": "agentic", "model": "owl", "started_at": at(0), "total_elapsed_sec": 14},
    "tokens": {"input": 2500, "output": 450},
    "iterations": [
        {
            **{"iteration": 1, "elapsed_sec": 7, "tokens": {"input": 1000, "output": 300}},
            "tool_calls": [{"name": "write_file", "arguments": {"path": "src/App.tsx"}, "result": "Written"}],
        },
        {
            **{"iteration": 2, "elapsed_sec": 2.5, "tokens": {"input": 1500, "output": 150}},
            "tool_calls": [{"name": "task_done", "arguments": {}}],
            "verification": {"passed": False, "errors": [TYPE_ERROR]},
        },
    ],
}
MOBILEFORGE = {".designforge/metrics.json": METRICS, ".designforge/traces/00_/agentic/0a.trace.json": TRACE}

LOGS = {
    "claude stream": CLAUDE_STREAM,
    "claude result": [CLAUDE_RESULT],
    "claude transcript": as_transcript(CLAUDE_STREAM),
    "codex events": CODEX_EVENTS,
    "codex rollout": CODEX_ROLLOUT,
    "gemini summary": GEMINI_SUMMARY,
    "gemini stream": GEMINI_STREAM,
    "atif 1": ATIF_1,
    "atif 2": ATIF_2,
    "metrics": METRICS,
    "trace": TRACE,
}
