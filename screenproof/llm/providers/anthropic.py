"""Anthropic's Messages API."""

import json
from typing import Any

import anthropic

from screenproof.llm.endpoint import Endpoint
from screenproof.llm.messages import Finish, Message, Part, Reply, Request, ToolCall, UserMessage
from screenproof.llm.pictures import as_base64, media_type
from screenproof.llm.prices import Usage
from screenproof.llm.providers import ProviderFailure

_FINISHES: dict[str | None, Finish] = {
    "max_tokens": "cut_off",
    "model_context_window_exceeded": "cut_off",
    "refusal": "refused",
}


class AnthropicAdapter:
    def __init__(self, endpoint: Endpoint, attempts: int) -> None:
        self._endpoint = endpoint
        self._sdk = anthropic.AsyncAnthropic(
            api_key=endpoint.key,
            base_url=endpoint.base_url or "https://api.anthropic.com",
            max_retries=attempts - 1,
        )

    async def send(self, request: Request) -> Reply:
        entry = self._endpoint.entry
        output: dict[str, Any] = {}
        if request.schema and entry.structured_output:
            output["format"] = {"type": "json_schema", "schema": anthropic.transform_schema(request.schema)}
        if entry.reasoning_effort:
            output["effort"] = "low" if entry.reasoning_effort in ("none", "minimal") else entry.reasoning_effort
        arguments: dict[str, Any] = {
            "model": self._endpoint.model,
            "max_tokens": entry.max_tokens,
            "timeout": entry.timeout_sec,
            "system": request.system,
            "messages": [_message(message) for message in request.messages],
            "output_config": output,
            "tools": [
                {"name": tool.name, "description": tool.description, "input_schema": tool.arguments.model_json_schema()}
                for tool in request.tools
            ],
            # The other providers cache a growing conversation unasked; without this, costs would not compare.
            "cache_control": {"type": "ephemeral"} if request.tools else None,
            "extra_body": None if entry.temperature is None else {"temperature": entry.temperature},
        }
        try:
            message = await self._sdk.messages.create(**{name: value for name, value in arguments.items() if value})
        except anthropic.APIError as error:
            raise ProviderFailure(error, getattr(error, "status_code", None)) from None
        return _reply(message)

    async def close(self) -> None:
        await self._sdk.close()


def _message(message: Message) -> dict[str, Any]:
    if isinstance(message, UserMessage):
        return {"role": "user", "content": [_part(part) for part in message.parts]}
    if isinstance(message, Reply):
        return {"role": "assistant", "content": message.native or message.text}
    results = [{"type": "tool_result", "tool_use_id": call.id, "content": result} for call, result in message.results]
    return {"role": "user", "content": results}


def _part(part: Part) -> dict[str, Any]:
    if isinstance(part, str):
        return {"type": "text", "text": part}
    return {"type": "image", "source": {"type": "base64", "media_type": media_type(part), "data": as_base64(part)}}


def _reply(message: anthropic.types.Message) -> Reply:
    calls = [block for block in message.content if block.type == "tool_use"]
    return Reply(
        text="".join(block.text for block in message.content if block.type == "text"),
        tool_calls=[ToolCall(id=call.id, name=call.name, arguments=json.dumps(call.input)) for call in calls],
        finish=_FINISHES.get(message.stop_reason, "complete"),
        served_model=message.model,
        usage=_usage(message.usage) if message.usage else None,
        native=[block.model_dump(mode="json", exclude_none=True) for block in message.content],
    )


def _usage(usage: anthropic.types.Usage) -> Usage:
    read, written = usage.cache_read_input_tokens or 0, usage.cache_creation_input_tokens or 0
    return Usage(
        input_tokens=usage.input_tokens + read + written,
        cache_read_tokens=read,
        cache_write_tokens=written,
        output_tokens=usage.output_tokens,
        reasoning_tokens=usage.output_tokens_details.thinking_tokens if usage.output_tokens_details else 0,
    )
