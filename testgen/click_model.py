"""The click model: asks a vision model where a control is, when nothing else names it."""

import io
from pathlib import Path

from PIL import Image
from pydantic import BaseModel

from screenproof.benchmark_app import Viewport
from screenproof.files import read_text
from screenproof.llm.calls import Call
from screenproof.llm.client import ModelClient
from screenproof.llm.pictures import encode

_PROMPT = Path(__file__).with_name("click_model.txt")


class Point(BaseModel):
    x: float | None
    y: float | None


class VisionClickModel:
    def __init__(self, client: ModelClient) -> None:
        client.require_images()
        self.name = client.name
        self.calls: list[Call] = []
        self._client = client

    async def locate(self, screenshot: bytes, viewport: Viewport, description: str) -> tuple[float, float] | None:
        """The point in CSS pixels, or None if the model sees no such control. No usable reply raises ModelError."""
        # The model reads coordinates off the image that it gets, so nothing may resize that afterwards.
        scale = min(1, self._client.endpoint.max_image_side / max(viewport.width, viewport.height))
        width, height = round(viewport.width * scale), round(viewport.height * scale)
        image = Image.open(io.BytesIO(screenshot)).convert("RGB").resize((width, height), Image.Resampling.LANCZOS)

        def objection(point: Point) -> str | None:
            if point.x is None or point.y is None:
                return None if point.x == point.y else "give both x and y, or neither"
            inside = 0 <= point.x < width and 0 <= point.y < height
            return None if inside else f"the point is outside the image, which is {width} by {height} pixels"

        question = read_text(_PROMPT).format(width=width, height=height, description=description)
        answer = await self._client.ask([encode(image, "PNG"), question], Point, check=objection)
        self.calls += answer.calls
        point = answer.value
        return None if point.x is None or point.y is None else (point.x / scale, point.y / scale)
