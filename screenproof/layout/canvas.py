"""A page's pixels at the detail at which they are read."""

import math
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple, Self

import cv2
import numpy as np
from numpy.typing import NDArray

from screenproof.errors import InputError
from screenproof.images import image_size, open_image
from screenproof.layout.elements import MAX_PAGE_HEIGHT, WIDEST_PHONE, Colour, Element, Kind

# OpenCV's own annotations do not keep the element type.
Pixels = NDArray[Any]


class Rect(NamedTuple):
    """In a canvas's pixels. The right and bottom are just outside it."""

    left: int
    top: int
    right: int
    bottom: int

    @property
    def width(self) -> int:
        return self.right - self.left

    @property
    def height(self) -> int:
        return self.bottom - self.top

    @property
    def area(self) -> int:
        return self.width * self.height

    @property
    def slices(self) -> tuple[slice, slice]:
        return slice(max(self.top, 0), max(self.bottom, 0)), slice(max(self.left, 0), max(self.right, 0))

    def grown(self, by: int) -> "Rect":
        return Rect(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def joined(self, *others: "Rect") -> "Rect":
        lefts, tops, rights, bottoms = zip(self, *others, strict=True)
        return Rect(min(lefts), min(tops), max(rights), max(bottoms))

    def overlaps(self, other: "Rect") -> bool:
        across = self.left < other.right and other.left < self.right
        return across and self.top < other.bottom and other.top < self.bottom

    def holds(self, other: "Rect") -> bool:
        across = self.left <= other.left and other.right <= self.right
        return across and self.top <= other.top and other.bottom <= self.bottom


def reading_scale(width: float) -> int:
    """Canvas pixels to a CSS pixel."""
    return 2 if width <= WIDEST_PHONE else 1


@dataclass(frozen=True)
class Canvas:
    pixels: Pixels
    """Rows of RGB."""
    scale: int

    @classmethod
    def of_image(cls, image: Path, width: int) -> Self:
        columns, rows = image_size(image)
        if rows * width / columns > MAX_PAGE_HEIGHT:
            raise InputError(f"{image}: taller than the limit of {MAX_PAGE_HEIGHT:,} px when {width} px wide")
        return cls._resampled(np.asarray(open_image(image)), width)

    @classmethod
    def of_capture(cls, png: bytes, width: int) -> Self:
        """From the browser's own screenshot, which needs none of the care that a user's file does."""
        pixels: Any = cv2.imdecode(np.frombuffer(png, np.uint8), cv2.IMREAD_COLOR_RGB)
        return cls._resampled(pixels, width)

    @classmethod
    def _resampled(cls, pixels: Pixels, width: int) -> Self:
        scale = reading_scale(width)
        return cls(resized(pixels, width * scale / pixels.shape[1]), scale)

    @property
    def bounds(self) -> Rect:
        return Rect(0, 0, self.pixels.shape[1], self.pixels.shape[0])

    @property
    def size(self) -> tuple[float, float]:
        """Width and height in CSS pixels."""
        return self.pixels.shape[1] / self.scale, self.pixels.shape[0] / self.scale

    def jpeg(self) -> bytes:
        bgr = cv2.cvtColor(self.pixels, cv2.COLOR_RGB2BGR)
        return cv2.imencode(".jpg", bgr, [cv2.IMWRITE_JPEG_QUALITY, 80])[1].tobytes()

    def rect(self, x: float, y: float, width: float, height: float) -> Rect:
        """The pixels that a box in CSS pixels touches."""
        left, top = math.floor(x * self.scale), math.floor(y * self.scale)
        return self.clipped(Rect(left, top, math.ceil((x + width) * self.scale), math.ceil((y + height) * self.scale)))

    def rect_of(self, element: Element) -> Rect:
        return self.rect(element.x, element.y, element.width, element.height)

    def clipped(self, rect: Rect) -> Rect:
        rows, columns = self.pixels.shape[:2]
        left, top = min(max(rect.left, 0), columns), min(max(rect.top, 0), rows)
        return Rect(left, top, max(min(rect.right, columns), left), max(min(rect.bottom, rows), top))

    def element(self, kind: Kind, rect: Rect, **looks: Any) -> Element:
        x, y, width, height = (length / self.scale for length in (rect.left, rect.top, rect.width, rect.height))
        return Element(kind=kind, x=x, y=y, width=width, height=height, **looks)


def resized(pixels: Pixels, factor: float) -> Pixels:
    if factor == 1:
        return pixels
    size = max(1, round(pixels.shape[1] * factor)), max(1, round(pixels.shape[0] * factor))
    return cv2.resize(pixels, size, interpolation=cv2.INTER_AREA if factor < 1 else cv2.INTER_LINEAR)


def strongest_channel(pixels: Pixels) -> Pixels:
    red, green, blue = cv2.split(pixels)
    return cv2.max(cv2.max(red, green), blue)


def median_colour(samples: Pixels) -> Colour:
    """Of a list of pixels."""
    red, green, blue = np.sort(samples, axis=0, kind="stable")[len(samples) // 2].tolist()
    return red, green, blue


def colour_gap(one: Colour, other: Colour) -> int:
    return max(abs(one[0] - other[0]), abs(one[1] - other[1]), abs(one[2] - other[2]))
