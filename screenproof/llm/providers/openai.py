"""OpenAI, and every server that speaks its Chat Completions protocol."""

from typing import Any

import openai
from openai.types import CompletionUsage
from openai.types.chat import ChatCompletion

from screenproof.llm.endpoint import Endpoint
from screenproof.llm.messages import Finish, Message, Part, Reply, Request, Tool, ToolCall, UserMessage
from screenproof.llm.pictures import as_base64, media_type
from screenproof.llm.prices import Usage
from screenproof.llm.providers import ProviderFailure

_FINISHES: dict[str, Finish] = {"length": "cut_off", "content_filter": "refused"}


class OpenAIAdapter:
    def __init__(self, endpoint: Endpoint, attempts: int) -> None:
        self._endpoint = endpoint
        self._sdk = openai.AsyncOpenAI(
            api_key=endpoint.key,
            base_url=endpoint.base_url or "https://api.openai.com/v1",
            timeout=endpoint.entry.timeout_sec,
            max_retries=attempts - 1,
        )

    async def send(self, request: Request) -> Reply:
        entry = self._endpoint.entry
        system = [{"role": "system", "content": request.system}] if request.system else []
        arguments: dict[str, Any] = {
            "model": self._endpoint.model,
            "messages": system + [item for message in request.messages for item in _messages(message)],
            "max_completion_tokens": entry.max_tokens,
            "temperature": entry.temperature,
            "reasoning_effort": entry.reasoning_effort,
            "tools": [_tool(tool) for tool in request.tools] or None,
        }
        if request.schema and entry.structured_output:
            schema = {"name": "reply", "schema": request.schema.model_json_schema()}
            arguments["response_format"] = {"type": "json_schema", "json_schema": schema}
        given = {name: value for name, value in arguments.items() if value is not None}
        try:
            completion = await self._sdk.chat.completions.create(**given)
        except openai.APIError as error:
            raise ProviderFailure(error, getattr(error, "status_code", None)) from None
        return _reply(completion)

    async def close(self) -> None:
        await self._sdk.close()


def _messages(message: Message) -> list[dict[str, Any]]:
    if isinstance(message, UserMessage):
        return [{"role": "user", "content": [_part(part) for part in message.parts]}]
    if isinstance(message, Reply):
        calls = [
            {"type": "function", "id": call.id, "function": {"name": call.name, "arguments": call.arguments}}
            | (call.model_extra or {})
            for call in message.tool_calls
        ]
        return [{"role": "assistant", "content": message.text} | ({"tool_calls": calls} if calls else {})]
    return [{"role": "tool", "tool_call_id": call.id, "content": result} for call, result in message.results]


def _part(part: Part) -> dict[str, Any]:
    if isinstance(part, str):
        return {"type": "text", "text": part}
    return {"type": "image_url", "image_url": {"url": f"data:{media_type(part)};base64,{as_base64(part)}"}}


def _tool(tool: Tool) -> dict[str, Any]:
    parameters = tool.arguments.model_json_schema()
    return {
        "type": "function",
        "function": {"name": tool.name, "description": tool.description, "parameters": parameters},
    }


def _reply(completion: ChatCompletion) -> Reply:
    # The SDK hands over whatever came with status 200, a relay's error object or a web page included.
    if not getattr(completion, "choices", None):
        raise ProviderFailure(f"the server's answer is not a chat completion: {completion}")
    choice = completion.choices[0]
    # A relay to Gemini keeps the signature of its reasoning in extra keys of the call, and needs them back.
    calls = [
        ToolCall(id=call.id, name=call.function.name, arguments=call.function.arguments, **(call.model_extra or {}))
        for call in choice.message.tool_calls or []
        if call.type == "function"
    ]
    return Reply(
        text=choice.message.content or choice.message.refusal or "",
        tool_calls=calls,
        finish="refused" if choice.message.refusal else _FINISHES.get(choice.finish_reason, "complete"),
        served_model=completion.model,
        usage=_usage(completion.usage),
    )


def _usage(usage: CompletionUsage | None) -> Usage | None:
    # Some servers leave the counts out, and some send zeros.
    if not (usage and (usage.prompt_tokens or usage.completion_tokens)):
        return None
    prompt, completion = usage.prompt_tokens_details, usage.completion_tokens_details
    return Usage(
        input_tokens=usage.prompt_tokens,
        cache_read_tokens=(prompt.cached_tokens or 0) if prompt else 0,
        cache_write_tokens=(prompt.cache_write_tokens or 0) if prompt else 0,
        output_tokens=usage.completion_tokens,
        reasoning_tokens=(completion.reasoning_tokens or 0) if completion else 0,
    )
