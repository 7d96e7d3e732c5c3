"""A conversation with a model, in the form that every provider's adapter translates."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from pydantic import BaseModel, JsonValue

from screenproof.formats.base import Record
from screenproof.llm.prices import Usage

Part = str | bytes
"""Text, or the bytes of an image file."""
Finish = Literal["complete", "cut_off", "refused"]


@dataclass(frozen=True)
class UserMessage:
    parts: Sequence[Part]


@dataclass(frozen=True)
class Tool:
    name: str
    description: str
    arguments: type[BaseModel]


class ToolCall(Record):
    id: str
    name: str
    arguments: str
    """JSON as the model wrote it, which may be invalid."""


@dataclass(frozen=True)
class ToolResults:
    """The answer to every tool call of the reply before it."""

    results: Sequence[tuple[ToolCall, str]]


class Reply(Record):
    text: str = ""
    tool_calls: list[ToolCall] = []
    finish: Finish = "complete"
    served_model: str | None = None
    usage: Usage | None = None
    native: list[dict[str, JsonValue]] = []
    """The turn as Gemini or Anthropic sent it. They sign their reasoning, and need it back unchanged."""

    @property
    def is_empty(self) -> bool:
        return not (self.text.strip() or self.tool_calls)


Message = UserMessage | Reply | ToolResults


@dataclass(frozen=True)
class Request:
    messages: Sequence[Message]
    system: str = ""
    tools: Sequence[Tool] = ()
    schema: type[BaseModel] | None = None

    def images(self) -> list[bytes]:
        parts = (part for message in self.messages if isinstance(message, UserMessage) for part in message.parts)
        return [part for part in parts if isinstance(part, bytes)]

    def texts(self) -> list[str]:
        """Everything in it but the images, in order."""
        texts = [self.system, *(f"{t.name} {t.description} {t.arguments.model_json_schema()}" for t in self.tools)]
        for message in self.messages:
            if isinstance(message, UserMessage):
                texts += [part if isinstance(part, str) else "<image>" for part in message.parts]
            elif isinstance(message, Reply):
                texts += [message.text, *(call.name + call.arguments for call in message.tool_calls)]
            else:
                texts += [result for _, result in message.results]
        return texts
