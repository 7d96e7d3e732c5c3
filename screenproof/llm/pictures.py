"""Images as providers accept them: typed by their bytes, and within their limits."""

import base64
import io
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from PIL import Image

from screenproof.errors import InputError
from screenproof.images import open_image
from screenproof.llm.endpoint import Endpoint
from screenproof.llm.messages import Request, UserMessage

_ACCEPTED = ("PNG", "JPEG", "WEBP")
# Base64 makes three bytes four, and the text needs some room.
_IMAGE_SHARE_OF_LIMIT = 0.7
_SHRINK_STEP = 0.8
_SMALLEST_SIDE = 64


def load_picture(path: Path) -> bytes:
    """A user's screenshot as a part of a message: upright, in sRGB, and with none of the file's metadata."""
    return encode(open_image(path), "PNG")


def encode(image: Image.Image, file_format: str) -> bytes:
    buffer = io.BytesIO()
    options = {"compress_level": 3} if file_format == "PNG" else {"quality": 90, "subsampling": 0}
    image.save(buffer, file_format, **options)
    return buffer.getvalue()


def media_type(picture: bytes) -> str:
    return Image.MIME[_header(picture).format or ""]


def as_base64(picture: bytes) -> str:
    return base64.b64encode(picture).decode()


def sent_pixels(picture: bytes, endpoint: Endpoint) -> float:
    width, height = _header(picture).size
    return width * height * min(1, endpoint.max_image_side / max(width, height)) ** 2


def fit_pictures(request: Request, endpoint: Endpoint) -> Request:
    """The request with each image, and all of them together, within the provider's limits."""
    service = endpoint.service
    limit = min(service.max_image_bytes, service.max_request_bytes // max(len(request.images()), 1))
    side, size = endpoint.max_image_side, int(limit * _IMAGE_SHARE_OF_LIMIT)
    messages = [
        UserMessage([part if isinstance(part, str) else _fit(part, side, size) for part in message.parts])
        if isinstance(message, UserMessage)
        else message
        for message in request.messages
    ]
    return replace(request, messages=messages)


# A conversation sends the same images again at every turn.
@lru_cache(maxsize=64)
def _fit(picture: bytes, max_side: int, max_bytes: int) -> bytes:
    stored = _header(picture)
    if stored.format in _ACCEPTED and max(stored.size) <= max_side and len(picture) <= max_bytes:
        return picture
    image = stored.convert("RGB")
    image.thumbnail((max_side, max_side), Image.Resampling.LANCZOS)
    if stored.format != "JPEG" and len(lossless := encode(image, "PNG")) <= max_bytes:
        return lossless
    while len(lossy := encode(image, "JPEG")) > max_bytes and max(image.size) > _SMALLEST_SIDE:
        image.thumbnail((max(image.size) * _SHRINK_STEP,) * 2, Image.Resampling.LANCZOS)
    return lossy


def _header(picture: bytes) -> Image.Image:
    try:
        return Image.open(io.BytesIO(picture))
    except OSError as error:
        raise InputError("a part of a message to a model is neither text nor an image") from error
