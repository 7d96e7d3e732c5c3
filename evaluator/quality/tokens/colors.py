"""Reading colours, and finding those that the eye cannot tell apart."""

import json
import math
import re
from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path

from coloraide import Color

JUST_NOTICEABLE = 2.3
"""A distance in CIELAB."""
COLOR_LITERAL = re.compile(
    r"#(?:[0-9a-f]{8}|[0-9a-f]{6}|[0-9a-f]{3,4})(?![\w-])|\b(?:rgba?|hsla?|hwb|(?:ok)?l(?:ab|ch))\([^()]{1,80}\)", re.I
)
_SHADES = (50, *range(100, 1000, 100), 950)
_BARE_CHANNELS = {"hsl": re.compile(r"[\d.]+(deg)?[ ,]+[\d.]+%[ ,]+[\d.]+%"), "rgb": re.compile(r"\d+[ ,]+\d+[ ,]+\d+")}
_MAX_COMPARED = 2000


@cache
def palette() -> dict[str, str]:
    families = json.loads(Path(__file__).with_name("palette.json").read_bytes())
    del families["_source"]
    shades = {
        f"{family}-{shade}": value
        for family, values in families.items()
        for shade, value in zip(_SHADES, values.split(), strict=True)
    }
    return shades | {"white": "#ffffff", "black": "#000000"}


@lru_cache(maxsize=4096)
def as_hex(text: str) -> str | None:
    """Any CSS colour as `#rrggbb`. Opacity makes no other colour, as `bg-black/50` does not."""
    try:
        color = Color(text.strip())
    except ValueError:
        return None
    return color.convert("srgb").to_string(hex=True, alpha=False, fit="clip") if color.alpha() else None


def variable_color(value: str) -> str | None:
    """Also the bare channels that are kept for `hsl(var(--primary))`."""
    space = next((space for space, channels in _BARE_CHANNELS.items() if channels.fullmatch(value)), None)
    return as_hex(f"{space}({value})" if space else value)


def near_pairs(colors: Iterable[str]) -> list[tuple[str, str]]:
    points = sorted((Color(color).convert("lab-d65").coords(), color) for color in sorted(colors)[:_MAX_COMPARED])
    pairs = []
    for index, (point, color) in enumerate(points):
        for other_point, other in points[index + 1 :]:
            if other_point[0] - point[0] >= JUST_NOTICEABLE:
                break
            if math.dist(point, other_point) < JUST_NOTICEABLE:
                pairs.append((min(color, other), max(color, other)))
    return sorted(pairs)
