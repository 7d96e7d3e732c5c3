"""The model client of the judge, the click model, the annotator and the agent."""

import asyncio
import json
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Generic, Self

from pydantic import JsonValue

from screenproof.cache import recall, remember
from screenproof.errors import InputError
from screenproof.files import digest, read_text
from screenproof.formats.base import Record
from screenproof.formats.models import Models
from screenproof.llm.budget import Budget, NotSent
from screenproof.llm.calls import Call, total_spending
from screenproof.llm.endpoint import resolve_endpoint
from screenproof.llm.identity import identity_warnings
from screenproof.llm.messages import Message, Part, Reply, Request, Tool, UserMessage
from screenproof.llm.prices import Usage, request_cost
from screenproof.llm.replies import Check, UnusableReply, Value, read_reply
from screenproof.llm.sender import ModelError, Sender

_PROMPTS = Path(__file__).with_name("prompts")
_CACHE_KIND = "model-replies"
_SETTINGS_THAT_SHAPE_A_REPLY = {"max_tokens", "max_image_side", "structured_output", "temperature", "reasoning_effort"}


@dataclass(frozen=True)
class ClientOptions:
    workers: int = 8
    """Calls at once. A model's `max_concurrency` can lower it."""
    attempts: int = 3
    """Tries at getting an answer, and tries at getting a usable one."""
    cache: bool = True
    """Turn it off where repeats must differ."""


@dataclass(frozen=True)
class Answer(Generic[Value]):
    value: Value
    calls: list[Call]
    """Those that led to it, failed attempts included."""


class NoUsableReply(ModelError):
    """The model answered, but never with something that passed the checks."""

    def __init__(self, message: str, calls: Sequence[Call] = ()) -> None:
        super().__init__(message)
        self.calls = list(calls)


class _Stored(Record):
    reply: Reply
    calls: list[Call]

    def replayed_calls(self) -> list[Call]:
        return [call.model_copy(update={"cached": True}) for call in self.calls]


class ModelClient:
    """Making one checks the name, the key and the price, and calls nothing. Use it in `async with`."""

    def __init__(
        self, name: str, models: Models, options: ClientOptions | None = None, budget: Budget | None = None
    ) -> None:
        self.name = name
        self.options = options or ClientOptions()
        self.budget = budget or Budget()
        self.endpoint = resolve_endpoint(name, models, needs_key=not self.budget.dry_run)
        self.calls: list[Call] = []
        """Every call that was answered, now or from the cache."""
        if self.budget.max_cost is not None and request_cost(name, Usage(), models) is None:
            raise InputError(
                f"model '{name}' has no known price, so a cost limit cannot be kept: "
                "give it input_price and output_price in models.yaml"
            )
        workers, attempts = max(self.options.workers, 1), max(self.options.attempts, 1)
        self._attempts = attempts
        self._sender = Sender(name, self.endpoint, models, self.budget, workers, attempts)
        self._one_at_a_time: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._planned: set[str] = set()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        self._one_at_a_time.clear()
        await self._sender.close()

    @property
    def settings(self) -> dict[str, JsonValue]:
        """What can change a reply, besides the model and the question. Fit to publish: the address is hashed."""
        endpoint = self.endpoint
        address = digest(endpoint.base_url)[:12] if endpoint.base_url else None
        shaping = endpoint.entry.model_dump(include=_SETTINGS_THAT_SHAPE_A_REPLY)
        return {"provider": endpoint.provider, "endpoint": address, **shaping}

    def require_images(self) -> None:
        if self.endpoint.entry.supports_images is False:
            raise InputError(f"model '{self.name}' must look at images, but its entry says supports_images: false")

    def warnings(self) -> list[str]:
        """What to tell the user about who has been answering."""
        return identity_warnings(self.name, total_spending(self.calls).served_models)

    async def ask(
        self, parts: Sequence[Part], schema: type[Value], *, check: Check[Value] | None = None, variant: str = ""
    ) -> Answer[Value]:
        """A reply that fits `schema` and passes `check`. One that does not is sent back with the reason.

        The same question is answered from the cache unless its `variant` differs. Give the schema lists rather
        than dicts: Anthropic's structured output allows no free keys.
        """
        instruction = read_text(_PROMPTS / "schema.txt").format(schema=json.dumps(schema.model_json_schema()))
        request = Request([UserMessage([*parts, instruction])], schema=schema)
        if not self.options.cache:
            return (await self._insist(request, schema, check))[0]
        key = self._key(request, variant)
        # Two equal questions at once would be paid for twice, and could get different answers.
        async with self._one_at_a_time[key]:
            if stored := recall(_CACHE_KIND, key, _Stored):
                try:
                    answer = Answer(read_reply(stored.reply, schema, check), stored.replayed_calls())
                except UnusableReply:
                    pass
                else:
                    self.calls += answer.calls
                    return answer
            if self.budget.dry_run and key in self._planned:
                raise NotSent("not sent: this is a dry run")
            self._planned.add(key)
            answer, reply = await self._insist(request, schema, check)
            remember(_CACHE_KIND, key, _Stored(reply=reply, calls=answer.calls))
            return answer

    async def converse(
        self, messages: Sequence[Message], *, system: str = "", tools: Sequence[Tool] = (), variant: str = ""
    ) -> Answer[Reply]:
        """The model's next turn, to be appended to `messages`. Look at its `finish`: a cut-off turn is returned too.

        With the cache on and a `variant` for each repeat, repeats differ and a resumed one replays its turns for free.
        """
        said = [message for message in messages if not (isinstance(message, Reply) and message.is_empty)]
        request = Request(said, system, tools)
        key = self._key(request, variant)
        if self.options.cache and (stored := recall(_CACHE_KIND, key, _Stored)):
            self.calls += stored.replayed_calls()
            return Answer(stored.reply, stored.replayed_calls())
        reply, call = await self._send(request)
        if self.options.cache and not reply.is_empty:
            remember(_CACHE_KIND, key, _Stored(reply=reply, calls=[call]))
        return Answer(reply, [call])

    async def _insist(
        self, first: Request, schema: type[Value], check: Check[Value] | None
    ) -> tuple[Answer[Value], Reply]:
        request, calls, problem = first, [], ""
        for _ in range(self._attempts):
            reply, call = await self._send(request)
            calls.append(call)
            try:
                return Answer(read_reply(reply, schema, check), calls), reply
            except UnusableReply as unusable:
                problem = str(unusable)
            complaint = read_text(_PROMPTS / "repair.txt").format(problem=problem)
            # Some servers need turns to alternate, and a turn cannot be empty.
            echo = reply.text if reply.finish == "complete" and reply.text.strip() else "..."
            request = replace(first, messages=[*first.messages, Reply(text=echo), UserMessage([complaint])])
        raise NoUsableReply(f"{self.name} gave no usable reply in {len(calls)} tries. The last {problem}", calls)

    async def _send(self, request: Request) -> tuple[Reply, Call]:
        reply, call = await self._sender.send(request)
        self.calls.append(call)
        return reply, call

    def _key(self, request: Request, variant: str) -> str:
        return digest(self.endpoint.model, self.settings, variant, request.texts(), *request.images())
