"""Evidence from pictures, for the few questions that text leaves open."""

import io
from functools import lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from screenproof.benchmark_app import VIEWPORT_WIDTH
from screenproof.images import open_image

Pixels = NDArray[np.float32]
_GRID = (12, 24)
_BAR_BAND = (72, 22)
"""How far above the bottom edge a tab bar's icons and labels begin and end."""
_SLOT_WIDTH = 36
_NOTICEABLE = 24


def design_grid(image: Path, aspect: float) -> Pixels:
    return _design_grid(image, image.stat().st_mtime_ns, aspect)


@lru_cache(maxsize=256)
def screenshot_grid(screenshot: bytes) -> Pixels:
    return _grid(Image.open(io.BytesIO(screenshot)).convert("RGB"))


def resemblance(first: Pixels, second: Pixels) -> float:
    """From 0 to 1: whether the same colours vary in the same places. Two plain screens share nothing telling."""
    first_relief, second_relief = (grid - grid.mean(axis=(0, 1)) for grid in (first, second))
    spread = float(np.linalg.norm(first_relief) * np.linalg.norm(second_relief))
    pattern = max(float((first_relief * second_relief).sum()) / spread, 0) if spread > 1 else 0
    colour = max(1 - float(np.abs(first - second).mean()) / 80, 0)
    return pattern * colour


def highlighted_columns(images: dict[str, Path]) -> dict[str, float]:
    """For each tab's screenshot, where its bar differs from all the others': that is its own tab, lit."""
    if len(images) < 3:
        return {}
    bands = np.stack([_bar_band(open_image(image)) for image in images.values()])
    found = {}
    for index, name in enumerate(images):
        others = np.delete(bands, index, axis=0)
        # Content that scrolls behind the bar differs on every screenshot; a lit tab differs on one.
        others_agree = np.ptp(others, axis=0).max(axis=2) < _NOTICEABLE
        differs = np.abs(bands[index] - others[0]).max(axis=2) > _NOTICEABLE
        columns = (differs & others_agree).sum(axis=0)
        windows = np.convolve(columns, np.ones(_SLOT_WIDTH), mode="same")
        peak = int(windows.argmax())
        near = np.abs(np.arange(VIEWPORT_WIDTH) - peak) <= _SLOT_WIDTH
        if windows[peak] > 15 and columns[near].sum() > columns.sum() * 0.7:
            found[name] = float(np.average(np.arange(VIEWPORT_WIDTH)[near], weights=columns[near]))
    return found


@lru_cache(maxsize=256)
def _design_grid(image: Path, _version: int, aspect: float) -> Pixels:
    picture = open_image(image)
    return _grid(picture.crop((0, 0, picture.width, min(picture.height, round(picture.width * aspect)))))


def _grid(picture: Image.Image) -> Pixels:
    """Without the rows that hold the status bar and the tab bar, which all screens share."""
    return np.asarray(picture.resize(_GRID, Image.Resampling.BOX), dtype=np.float32)[1:-3]


def _bar_band(picture: Image.Image) -> Pixels:
    scale = picture.width / VIEWPORT_WIDTH
    top, bottom = (max(picture.height - offset * scale, 0) for offset in _BAR_BAND)
    size = (VIEWPORT_WIDTH, _BAR_BAND[0] - _BAR_BAND[1])
    band = picture.resize(size, Image.Resampling.BOX, box=(0, top, picture.width, bottom))
    return np.asarray(band, dtype=np.float32)
