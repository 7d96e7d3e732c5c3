"""How alike two elements look: ink colour, background colour, font size and corner radius."""

import numpy as np

from screenproof.layout.elements import Element
from screenproof.layout.proximity import Floats

# Colours this far apart in CIEDE2000, such as red and blue, have nothing in common.
UNLIKE_COLOURS = 50
# Radii are compared against at least this many pixels, so that 0 and 1 are not opposites.
SMALL_RADIUS = 16
_RGB_TO_XYZ = np.array([[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]])


def style_likeness(references: list[Element], partners: list[Element]) -> Floats:
    """From 0 to 1 for each pair: the mean over the properties that both have."""
    one, other = _properties(references), _properties(partners)
    likeness = np.column_stack(
        [
            1 - colour_difference(_lab(one[:, 0:3]), _lab(other[:, 0:3])) / UNLIKE_COLOURS,
            1 - colour_difference(_lab(one[:, 3:6]), _lab(other[:, 3:6])) / UNLIKE_COLOURS,
            1 - np.abs(one[:, 6] - other[:, 6]) / np.maximum(np.maximum(one[:, 6], other[:, 6]), 1),
            1 - np.abs(one[:, 7] - other[:, 7]) / np.maximum(np.maximum(one[:, 7], other[:, 7]), SMALL_RADIUS),
        ]
    ).clip(0, 1)
    shared = np.isfinite(likeness).sum(axis=1)
    return np.where(shared, np.nansum(likeness, axis=1) / np.maximum(shared, 1), 1)


def colour_difference(one: Floats, other: Floats) -> Floats:
    """CIEDE2000 between rows of L*a*b*."""
    lab = np.stack([one, other])
    light, a, b = lab[..., 0], lab[..., 1], lab[..., 2]
    a = a * (1.5 - _vividness(np.hypot(a, b).mean(axis=0)) / 2)
    chroma, hue = np.hypot(a, b), np.degrees(np.arctan2(b, a)) % 360
    turn = hue[1] - hue[0]
    wraps = np.abs(turn) > 180
    turn = turn - 360 * np.sign(turn) * wraps
    mean_hue = np.where(chroma.prod(axis=0) == 0, hue.sum(axis=0), (hue.mean(axis=0) + 180 * wraps) % 360)
    mean_chroma, from_grey = chroma.mean(axis=0), (light.mean(axis=0) - 50) ** 2
    waves = ((-0.17, 1, -30), (0.24, 2, 0), (0.32, 3, 6), (-0.20, 4, -63))
    hue_weight = 1 + sum(size * np.cos(np.radians(times * mean_hue + phase)) for size, times, phase in waves)
    in_light = (light[1] - light[0]) / (1 + 0.015 * from_grey / np.sqrt(20 + from_grey))
    in_chroma = (chroma[1] - chroma[0]) / (1 + 0.045 * mean_chroma)
    in_hue = 2 * np.sqrt(chroma.prod(axis=0)) * np.sin(np.radians(turn / 2)) / (1 + 0.015 * mean_chroma * hue_weight)
    rotation = -2 * _vividness(mean_chroma) * np.sin(np.radians(60 * np.exp(-(((mean_hue - 275) / 25) ** 2))))
    return np.asarray(np.sqrt(in_light**2 + in_chroma**2 + in_hue**2 + rotation * in_chroma * in_hue))


def _vividness(chroma: Floats) -> Floats:
    return np.sqrt(chroma**7 / (chroma**7 + 25.0**7))


def _lab(rgb: Floats) -> Floats:
    share = rgb / 255
    linear = np.where(share > 0.04045, ((share + 0.055) / 1.055) ** 2.4, share / 12.92)
    xyz = linear @ _RGB_TO_XYZ.T / _RGB_TO_XYZ.sum(axis=1)
    x, y, z = np.where(xyz > (6 / 29) ** 3, np.cbrt(xyz), xyz * 841 / 108 + 4 / 29).T
    return np.column_stack([116 * y - 16, 500 * (x - y), 200 * (y - z)])


def _properties(elements: list[Element]) -> Floats:
    """A row for each element, with NaN for what it lacks."""
    none = (None, None, None)
    rows = [(*(each.colour or none), *(each.background or none), each.font_size, each.radius) for each in elements]
    return np.array(rows, float).reshape(-1, 8)
