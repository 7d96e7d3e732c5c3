"""One adapter for each provider's SDK. An SDK takes a second or so to import, so each loads on its first call."""

from typing import Protocol

from screenproof.llm.endpoint import Endpoint
from screenproof.llm.messages import Reply, Request


class ProviderFailure(Exception):
    """No reply came, even after the SDK's own retries."""

    def __init__(self, cause: object, status: int | None = None) -> None:
        super().__init__(str(cause) or type(cause).__name__)
        self.status = status


class Adapter(Protocol):
    async def send(self, request: Request) -> Reply: ...

    async def close(self) -> None: ...


def connect(endpoint: Endpoint, attempts: int) -> Adapter:
    if endpoint.provider == "gemini":
        from screenproof.llm.providers.gemini import GeminiAdapter

        return GeminiAdapter(endpoint, attempts)
    if endpoint.provider == "anthropic":
        from screenproof.llm.providers.anthropic import AnthropicAdapter

        return AnthropicAdapter(endpoint, attempts)
    from screenproof.llm.providers.openai import OpenAIAdapter

    return OpenAIAdapter(endpoint, attempts)
