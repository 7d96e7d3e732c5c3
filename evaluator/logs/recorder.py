"""The log of our own harnesses: an ATIF trajectory, which is whole on disk after every call."""

import json
import time
import uuid
from collections.abc import Sequence
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from evaluator.logs.locate import LOGS_FOLDER
from evaluator.logs.session import ToolUse
from screenproof import __version__
from screenproof.files import write_atomically
from screenproof.llm.calls import Call


class Recorder:
    """One session. A second one in the same run, as after an interruption, gets its own file and is added to it."""

    def __init__(self, run_dir: Path, harness: str, model: str, prompt: str = "") -> None:
        session = uuid.uuid4().hex
        self.path = run_dir / LOGS_FOLDER / f"{time.strftime('%Y%m%dT%H%M%S')}-{session[:8]}.atif.json"
        agent = {"name": harness, "version": __version__, "model_name": model}
        self._head = {"schema_version": "ATIF-v1.6", "session_id": session, "agent": agent}
        self._steps: list[dict[str, Any]] = []
        self._add({"source": "user", "message": prompt})

    def record(self, call: Call, text: str = "") -> None:
        """Note a call as soon as it is answered, so that it counts even if its tools never finish."""
        metrics: dict[str, Any] = {"extra": {"duration_ms": round(call.elapsed_sec * 1000)}}
        if usage := call.usage:
            metrics["extra"] |= {
                "cache_write_tokens": usage.cache_write_tokens,
                "reasoning_tokens": usage.reasoning_tokens,
            }
            metrics |= {
                "prompt_tokens": usage.input_tokens,
                "completion_tokens": usage.output_tokens,
                "cached_tokens": usage.cache_read_tokens,
                "cost_usd": call.cost_usd,
            }
        step = {"source": "agent", "model_name": call.model, "message": text, "metrics": metrics}
        self._add(step | {"extra": {"served_model": call.served_model}})

    def record_tools(self, tools: Sequence[ToolUse], build_passed: bool | None = None) -> None:
        """Note what the last call's tools did, and the harness's verdict if it built the project."""
        step = self._steps[-1]
        named = {f"call_{step['step_id']}_{number}": tool for number, tool in enumerate(tools, 1)}
        step["tool_calls"] = [
            {"tool_call_id": name, "function_name": tool.name, "arguments": tool.arguments}
            for name, tool in named.items()
        ]
        step["observation"] = {
            "results": [{"source_call_id": name, "content": tool.output} for name, tool in named.items()]
        }
        step.setdefault("extra", {})["build_passed"] = build_passed
        self._save()

    def _add(self, step: dict[str, Any]) -> None:
        self._steps.append({"step_id": len(self._steps) + 1, "timestamp": datetime.now(UTC).isoformat(), **step})
        self._save()

    def _save(self) -> None:
        write_atomically(self.path, json.dumps({**self._head, "steps": self._steps}, indent=1, ensure_ascii=False))
