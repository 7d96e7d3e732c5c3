"""A screenshot as the drafter sees it: its pixels at phone width, and its lines of text."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from screenproof.benchmark_app import VIEWPORT_WIDTH
from screenproof.images import open_image
from testgen.navigation.design_tabs import bar_lines
from testgen.navigation.designs import read_lines, title_of
from testgen.navigation.look import Box
from testgen.navigation.passage import Line

Pixels = NDArray[np.float32]
# Clear of the status bar, whose clock differs from shot to shot.
CONTENT_TOP = 50


@dataclass(frozen=True, eq=False)
class Shot:
    image: Path
    pixels: Pixels
    lines: list[Line]

    @property
    def height(self) -> int:
        return len(self.pixels)

    @cached_property
    def grey(self) -> Pixels:
        grey: Pixels = self.pixels.mean(axis=2)
        return grey

    @cached_property
    def bottom_labels(self) -> list[Line]:
        return bar_lines(self.lines, self.height)

    @cached_property
    def title(self) -> list[Line]:
        """The header's words, or under a large picture, the largest further down."""
        header = title_of(self.lines)
        return header or title_of(self.lines, depth=self.height / 2)

    @property
    def title_text(self) -> str:
        return " ".join(line.raw for line in self.title)

    def patch(self, box: Box) -> Pixels:
        left, top = max(round(box.x), 0), max(round(box.y), 0)
        return self.pixels[top : round(box.y + box.height), left : round(box.x + box.width)]


def read_shot(image: Path) -> Shot:
    picture = open_image(image)
    size = (VIEWPORT_WIDTH, max(round(picture.height * VIEWPORT_WIDTH / picture.width), 1))
    return Shot(image, np.asarray(picture.resize(size, Image.Resampling.BOX), dtype=np.float32), read_lines(image))


def differs(first: Pixels, second: Pixels, by: float = 14) -> float:
    """The share of pixels that are visibly unlike."""
    if first.shape != second.shape or not first.size:
        return 1
    return float((np.abs(first - second).max(axis=-1) > by).mean())


def emphasis(patch: Pixels, background: Pixels) -> float:
    """How much a patch stands out: a lit tab is stronger or more colourful than an unlit one."""
    offset = patch - background
    return float(np.abs(offset).mean() + 2 * np.ptp(offset, axis=-1).mean()) if patch.size else 0


def background_of(patch: Pixels) -> Pixels:
    colour: Pixels = np.median(patch.reshape(-1, 3), axis=0)
    return colour
