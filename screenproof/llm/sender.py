"""Sending one request: within the limits on concurrency and cost, and with a record of it."""

import asyncio
import time

from screenproof.errors import HarnessError
from screenproof.formats.models import Models
from screenproof.llm.budget import Budget, NotSent
from screenproof.llm.calls import Call
from screenproof.llm.endpoint import Endpoint
from screenproof.llm.messages import Reply, Request
from screenproof.llm.pictures import fit_pictures, sent_pixels
from screenproof.llm.prices import Usage, request_cost
from screenproof.llm.providers import Adapter, ProviderFailure, connect

# Providers count differently; these err on the dear side for most.
_BYTES_PER_TOKEN = 3
_PIXELS_PER_TOKEN = 750
_TYPICAL_REPLY_TOKENS = 1000

_FAILURES_IN_AN_OUTAGE = 5
_OUTAGE_PAUSE_SEC = 60
_FAULTS_OF_ONE_REQUEST = (400, 413, 422)
_MESSAGE_LENGTH = 400


class ModelError(HarnessError):
    """A model gave no usable reply. Never a score, never cached."""


class RequestRejected(ModelError):
    """The provider is up, but will not take this request: too long for the model's context, say."""


class Sender:
    def __init__(self, name: str, endpoint: Endpoint, models: Models, budget: Budget, workers: int, attempts: int):
        self._name, self._endpoint, self._models, self._budget = name, endpoint, models, budget
        self._workers = min(workers, endpoint.entry.max_concurrency or workers)
        self._attempts = attempts
        self._slots = asyncio.Semaphore(self._workers)
        self._adapter: Adapter | None = None
        self._failures_in_a_row = 0
        self._last_failure = ""
        self._paused_until = 0.0

    async def send(self, request: Request) -> tuple[Reply, Call]:
        max_tokens = self._endpoint.entry.max_tokens
        if self._budget.dry_run:
            self._budget.planned.append(self._estimate(request, min(_TYPICAL_REPLY_TOKENS, max_tokens)))
            raise NotSent("not sent: this is a dry run")
        worst_cost = 0.0 if self._budget.max_cost is None else self._estimate(request, max_tokens).cost_usd or 0.0
        async with self._slots, self._budget.reserve(worst_cost):
            fitted = await asyncio.to_thread(fit_pictures, request, self._endpoint)
            self._adapter = self._adapter or connect(self._endpoint, self._attempts)
            started = time.monotonic()
            reply = await self._exchange(self._adapter, fitted)
            elapsed = round(time.monotonic() - started, 3)
            cost = (
                request_cost(self._name, reply.usage, self._models, served=reply.served_model) if reply.usage else None
            )
            self._budget.spent += worst_cost if cost is None else cost
        return reply, Call(
            model=self._name, served_model=reply.served_model, usage=reply.usage, cost_usd=cost, elapsed_sec=elapsed
        )

    async def close(self) -> None:
        """Let go of everything that is tied to the running event loop."""
        adapter, self._adapter, self._slots = self._adapter, None, asyncio.Semaphore(self._workers)
        if adapter:
            await adapter.close()

    async def _exchange(self, adapter: Adapter, request: Request) -> Reply:
        # In an outage, hundreds of queued calls would each sit through their own retries and timeouts.
        if time.monotonic() < self._paused_until:
            raise ModelError(self._last_failure)
        try:
            reply = await adapter.send(request)
        except ProviderFailure as failure:
            raise self._failed(str(failure), failure.status) from None
        except (ValueError, TypeError, AttributeError) as error:
            # The SDKs do not check what a server sends with status 200.
            raise self._failed(f"the server's answer is not in {self._endpoint.provider}'s format: {error}") from None
        self._failures_in_a_row, self._paused_until = 0, 0.0
        return Reply.model_validate_json(self._endpoint.without_secrets(reply.model_dump_json()))

    def _failed(self, cause: str, status: int | None = None) -> ModelError:
        message = f"{self._name} gave no reply: {self._endpoint.without_secrets(cause)[:_MESSAGE_LENGTH]}"
        if status in _FAULTS_OF_ONE_REQUEST:
            return RequestRejected(message)
        self._failures_in_a_row += 1
        self._last_failure = message
        if self._failures_in_a_row >= _FAILURES_IN_AN_OUTAGE:
            self._paused_until = time.monotonic() + _OUTAGE_PAUSE_SEC
        return ModelError(message)

    def _estimate(self, request: Request, output_tokens: int) -> Call:
        text = sum(len(text.encode(errors="replace")) for text in request.texts()) / _BYTES_PER_TOKEN
        images = sum(sent_pixels(picture, self._endpoint) for picture in request.images()) / _PIXELS_PER_TOKEN
        usage = Usage(input_tokens=round(text + images), output_tokens=output_tokens)
        return Call(model=self._name, usage=usage, cost_usd=request_cost(self._name, usage, self._models))
