"""Point-wise judging: marks for one screen, with nothing to rank it against."""

from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, Field

from screenproof.files import read_text
from screenproof.llm.calls import Call
from screenproof.llm.client import ModelClient
from testgen.judging.formats import Rating

_PROMPT = Path(__file__).with_name("prompts") / "pointwise.txt"

Mark = Annotated[int, Field(ge=1, le=5)]


class Marks(BaseModel):
    # A small model may list issues until it is cut off. A longer list is no reason to refuse the marks.
    issues: list[str] = Field(default=[], json_schema_extra={"maxItems": 5})
    layout: Mark
    style: Mark
    content: Mark
    consistency: Mark


async def rate_screen(client: ModelClient, reference: bytes, picture: bytes) -> tuple[Rating, list[Call]]:
    answer = await client.ask(["Reference:", reference, "Attempt:", picture, read_text(_PROMPT)], Marks)
    return Rating(**answer.value.model_dump()), answer.calls


def weighted(rating: Rating) -> float:
    """With MobileForge's weights."""
    return round(0.30 * rating.layout + 0.25 * rating.style + 0.25 * rating.content + 0.20 * rating.consistency, 2)
