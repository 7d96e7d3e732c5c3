"""Reading a checked value out of a reply."""

import re
from collections.abc import Callable
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from screenproof.llm.messages import Reply

Value = TypeVar("Value", bound=BaseModel)
Check = Callable[[Value], str | None]
"""Says what makes no sense in a reply that fits its schema, or None. The model is shown these words."""

# JSON cannot break a line inside a string, so a fence at the start of a line is never part of the object.
_FENCED = re.compile(r"```(?:json)?[ \t\r]*\n(.*?)\n[ \t]*```", re.DOTALL | re.IGNORECASE)
_PROBLEMS_SHOWN = 5


class UnusableReply(ValueError):
    """The message completes the sentence "The reply ..."."""


def read_reply(reply: Reply, schema: type[Value], check: Check[Value] | None) -> Value:
    if reply.finish == "refused":
        raise UnusableReply("was a refusal")
    if reply.finish == "cut_off":
        raise UnusableReply("was cut off at the token limit (max_tokens)")
    if reply.is_empty:
        raise UnusableReply("was empty")
    try:
        value = schema.model_validate_json(_json_text(reply.text))
    except ValidationError as error:
        problems = [f"{'.'.join(map(str, item['loc'])) or 'top level'}: {item['msg']}" for item in error.errors()]
        raise UnusableReply(f"did not fit the schema: {'; '.join(problems[:_PROBLEMS_SHOWN])}") from None
    if check and (objection := check(value)):
        raise UnusableReply(f"made no sense: {objection}")
    return value


def _json_text(text: str) -> str:
    """The object in a reply that may wrap it in a fence, in prose, or after open reasoning."""
    text = text.strip()
    if not text.startswith("{"):
        text = text.rpartition("</think>")[2]
        text = next((block for block in reversed(_FENCED.findall(text)) if block.lstrip().startswith("{")), text)
    return text[text.find("{") : text.rfind("}") + 1] or text
