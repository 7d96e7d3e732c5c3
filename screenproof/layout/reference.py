"""What a page is compared with: its elements, and its pixels for telling whether they were pasted."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import cv2

from screenproof.benchmark_app import VIEWPORT_WIDTH
from screenproof.cache import cache_root
from screenproof.files import digest, read_bytes, write_atomically
from screenproof.layout.canvas import Canvas, Pixels
from screenproof.layout.elements import Layout
from screenproof.layout.pasted import grey
from screenproof.layout.screenshot import read_screenshot


@dataclass(frozen=True)
class Reference:
    layout: Layout
    pixels: Callable[[], Pixels | None]
    """In grey, one to a CSS pixel. Few pages give cause to look at them."""


def image_reference(image: Path, width: int = VIEWPORT_WIDTH) -> Reference:
    layout = read_screenshot(image, width)

    def pixels() -> Pixels:
        key = digest(layout.width, read_bytes(image))
        stored = recall_pixels(key)
        if stored is None:
            stored = grey(Canvas.of_image(image, round(layout.width)))
            remember_pixels(key, stored)
        return stored

    return Reference(layout, pixels)


def recall_pixels(key: str) -> Pixels | None:
    file = pixels_file(key)
    return cv2.imread(str(file), cv2.IMREAD_GRAYSCALE) if file.is_file() else None


def remember_pixels(key: str, pixels: Pixels) -> None:
    write_atomically(pixels_file(key), cv2.imencode(".png", pixels)[1].tobytes())


def pixels_file(key: str) -> Path:
    return cache_root() / "reference-pixels" / f"{key}.png"
