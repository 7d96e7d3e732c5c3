"""How alike two pictures look, from pixels alone."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter

# In pixels: detail within a letter, a line of text, and a row of a list may sit this far off and still meet.
_TOLERANCES = (1, 3, 9)
_COLOUR_CELL = 4
_UNRELATED_COLOURS = 64
# JPEG noise and faint gradients are no detail.
_FAINTEST_EDGE = 3


def perceptual_likeness(design: Image.Image, screenshot: Image.Image) -> float:
    """From 0 to 1. SSIM would not do: most of a screen is flat, so a blank page scores well on it."""
    height = max(round(screenshot.height * design.width / screenshot.width), 1)
    screenshot = screenshot.resize((design.width, height), Image.Resampling.BICUBIC, reducing_gap=1)
    short, tall = sorted((design, screenshot), key=lambda image: image.height)
    if tall.height > short.height:
        tall = _shortened(tall, short)
    return _shared_detail(short, tall) * _shared_colour(short, tall)


def _shortened(tall: Image.Image, short: Image.Image) -> Image.Image:
    """Without its spare rows. What lies above them hangs from the top, and what lies below from the foot."""
    rows, wanted = np.asarray(tall), np.asarray(short, dtype=np.int16)
    spare = tall.height - short.height
    from_top, from_foot = (np.abs(rows[skip : skip + short.height] - wanted).sum(axis=(1, 2)) for skip in (0, spare))
    seam = int(np.argmin(np.cumsum([0, *(from_top - from_foot)])))
    return Image.fromarray(np.concatenate([rows[:seam], rows[seam + spare :]]))


def _shared_detail(one: Image.Image, other: Image.Image) -> float:
    """The edges that both have, as a share of those that either has."""
    edges = _edges(one), _edges(other)
    shares = []
    for tolerance in _TOLERANCES:
        a, b = (np.asarray(image.reduce(tolerance).filter(ImageFilter.BoxBlur(1))) for image in edges)
        either = int(np.maximum(a, b).sum())
        shares.append(int(np.minimum(a, b).sum()) / either if either else 1.0)
    return sum(shares) / len(shares)


def _edges(image: Image.Image) -> Image.Image:
    light = np.asarray(image.convert("L"), dtype=np.int16)
    steps = np.abs(np.diff(light, axis=0, append=light[-1:])) + np.abs(np.diff(light, axis=1, append=light[:, -1:]))
    # The eye sees a hairline between two greys almost as well as black on white.
    seen = np.sqrt(np.clip(steps - _FAINTEST_EDGE, 0, 255) * np.float32(255))
    return Image.fromarray(seen.astype(np.uint8))


def _shared_colour(one: Image.Image, other: Image.Image) -> float:
    distance = np.linalg.norm(_colours(one) - _colours(other), axis=2)
    return float(np.exp(-distance / _UNRELATED_COLOURS).mean())


def _colours(image: Image.Image) -> NDArray[np.float32]:
    return np.asarray(image.reduce(_COLOUR_CELL).convert("YCbCr"), dtype=np.float32)
