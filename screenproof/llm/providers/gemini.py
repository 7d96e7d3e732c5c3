"""The Gemini API, through google-genai."""

import asyncio
import json
import re

import httpx2
from google import genai
from google.genai import errors, types

from screenproof.llm.endpoint import Endpoint
from screenproof.llm.messages import Finish, Message, Part, Reply, Request, ToolCall, UserMessage
from screenproof.llm.pictures import media_type
from screenproof.llm.prices import Usage
from screenproof.llm.providers import ProviderFailure

_REFUSALS = ("SAFETY", "RECITATION", "BLOCKLIST", "PROHIBITED_CONTENT", "SPII")
_FINISHES: dict[str, Finish] = {"MAX_TOKENS": "cut_off", **dict.fromkeys(_REFUSALS, "refused")}
_LONGEST_WAIT_SEC = 120


class GeminiAdapter:
    def __init__(self, endpoint: Endpoint, attempts: int) -> None:
        self._endpoint = endpoint
        self._http = httpx2.AsyncClient(event_hooks={"response": [_wait_as_asked]})
        options = types.HttpOptions(
            base_url=endpoint.base_url,
            # Previews and `-latest` aliases are served only here.
            api_version="v1beta",
            timeout=round(endpoint.entry.timeout_sec * 1000),
            retry_options=types.HttpRetryOptions(attempts=attempts, initial_delay=0.5, jitter=0.25),
            httpx_async_client=self._http,
        )
        self._sdk = genai.Client(vertexai=False, api_key=endpoint.key, http_options=options)

    async def send(self, request: Request) -> Reply:
        contents: list[types.ContentUnion] = [_content(message) for message in request.messages]
        try:
            response = await self._sdk.aio.models.generate_content(
                model=self._endpoint.model, contents=contents, config=self._config(request)
            )
        except (errors.APIError, httpx2.HTTPError) as error:
            raise ProviderFailure(error, getattr(error, "code", None)) from None
        return _reply(response)

    async def close(self) -> None:
        await self._http.aclose()
        self._sdk.close()

    def _config(self, request: Request) -> types.GenerateContentConfig:
        entry = self._endpoint.entry
        config = types.GenerateContentConfig(
            system_instruction=request.system or None,
            max_output_tokens=entry.max_tokens,
            temperature=entry.temperature,
            automatic_function_calling=types.AutomaticFunctionCallingConfig(disable=True),
        )
        if entry.reasoning_effort:
            level = {"none": "minimal", "max": "xhigh"}.get(entry.reasoning_effort, entry.reasoning_effort)
            config.thinking_config = types.ThinkingConfig(thinking_level=types.ThinkingLevel(level.upper()))
        if request.schema and entry.structured_output:
            config.response_mime_type = "application/json"
            config.response_json_schema = request.schema.model_json_schema()
        if request.tools:
            functions = [
                types.FunctionDeclaration(
                    name=tool.name,
                    description=tool.description,
                    parameters_json_schema=tool.arguments.model_json_schema(),
                )
                for tool in request.tools
            ]
            config.tools = [types.Tool(function_declarations=functions)]
        return config


async def _wait_as_asked(response: httpx2.Response) -> None:
    """The SDK retries on its own schedule, whatever delay the server names in a header or in its error."""
    if response.status_code in (429, 503):
        await response.aread()
        named = re.fullmatch(r"(\d+\.?\d*)", response.headers.get("retry-after", ""))
        if delay := named or re.search(r'"retryDelay":\s*"(\d+\.?\d*)s"', response.text):
            await asyncio.sleep(min(float(delay[1]), _LONGEST_WAIT_SEC))


def _content(message: Message) -> types.Content:
    if isinstance(message, UserMessage):
        return types.Content(role="user", parts=[_part(part) for part in message.parts])
    if isinstance(message, Reply):
        signed = [types.Part.model_validate_json(json.dumps(part)) for part in message.native]
        return types.Content(role="model", parts=signed or [types.Part(text=message.text)])
    responses = [
        types.FunctionResponse(id=call.id or None, name=call.name, response={"output": result})
        for call, result in message.results
    ]
    return types.Content(role="user", parts=[types.Part(function_response=response) for response in responses])


def _part(part: Part) -> types.Part:
    if isinstance(part, str):
        return types.Part(text=part)
    return types.Part.from_bytes(data=part, mime_type=media_type(part))


def _reply(response: types.GenerateContentResponse) -> Reply:
    candidate = response.candidates[0] if response.candidates else types.Candidate()
    parts = (candidate.content.parts or []) if candidate.content else []
    calls = [part.function_call for part in parts if part.function_call]
    blocked = response.prompt_feedback and response.prompt_feedback.block_reason
    reason = candidate.finish_reason.value if candidate.finish_reason else ""
    return Reply(
        text="".join(part.text for part in parts if part.text and not part.thought),
        tool_calls=[ToolCall(id=c.id or "", name=c.name or "", arguments=json.dumps(c.args or {})) for c in calls],
        finish="refused" if blocked else _FINISHES.get(reason, "complete"),
        served_model=response.model_version,
        usage=_usage(response.usage_metadata) if response.usage_metadata else None,
        native=[part.model_dump(mode="json", exclude_none=True) for part in parts],
    )


def _usage(usage: types.GenerateContentResponseUsageMetadata) -> Usage:
    return Usage(
        input_tokens=(usage.prompt_token_count or 0) + (usage.tool_use_prompt_token_count or 0),
        cache_read_tokens=usage.cached_content_token_count or 0,
        output_tokens=(usage.candidates_token_count or 0) + (usage.thoughts_token_count or 0),
        reasoning_tokens=usage.thoughts_token_count or 0,
    )
