"""Telling dialogs and sheets, and what they lie over."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from annotator.drafting.shot import CONTENT_TOP, Shot, differs

_BAND = 40
_DIMMER = 0.82
_ALIKE = 0.8
_PLAIN = 2.0
# A sheet with no scrim leaves at least this share of the screen above it as it was.
_UNTOUCHED_SHARE = 0.42


@dataclass(frozen=True)
class Overlay:
    parent: Shot | None
    top: int
    """Where its panel begins."""
    sure: bool


def find_dimmed(shots: list[Shot]) -> dict[Shot, Overlay]:
    """Screenshots that are another one under a scrim, or that look it although that other one is missing."""
    overlays = {}
    for shot in shots:
        fits = {other: _dimmed_rows(shot, other) for other in shots if other is not shot}
        parent = max(fits, key=lambda other: sum(fits[other].values()), default=None)
        if parent and len(fits[parent]) >= 2:
            overlays[shot] = Overlay(parent, _panel_top(shot, parent), sure=True)
        elif (top := _bright_panel_on_grey(shot)) is not None:
            overlays[shot] = Overlay(None, top, sure=False)
    return overlays


def sheet_top(shot: Shot, base: Shot) -> int | None:
    """Where a sheet with no scrim begins: the screen is the base's down to there, and an edge runs right across."""
    rows = min(shot.height, base.height)
    tops = range(CONTENT_TOP, rows - 100, _BAND)
    changed = [top for top in tops if differs(shot.pixels[top : top + _BAND], base.pixels[top : top + _BAND]) > 0.4]
    if not changed or changed[0] < rows * _UNTOUCHED_SHARE:
        return None
    start = changed[0] - _BAND
    own, beneath = (_margins(each)[start : rows - 100] for each in (shot, base))
    moved = np.abs(own - beneath).max(axis=2).min(axis=1) > 4
    return start + int(moved.argmax()) if moved.sum() > _BAND * 2 else None


def _margins(shot: Shot) -> NDArray[np.float32]:
    return shot.pixels[:, [6, -7]]


def _dimmed_rows(shot: Shot, parent: Shot) -> dict[int, float]:
    """The bands of the shot that are the parent's with less contrast, with how closely they follow it."""
    found = {}
    for top in range(CONTENT_TOP, min(shot.height, parent.height) - _BAND, _BAND):
        own, base = (_coarse(each.grey[top : top + _BAND]) for each in (shot, parent))
        if base.std() > _PLAIN and own.std() > 0.3:
            closeness = float(np.corrcoef(own, base)[0, 1])
            if closeness > _ALIKE and own.std() < base.std() * _DIMMER and own.mean() < base.mean() * 0.93 + 2:
                found[top] = closeness
    return found if found and min(found) < CONTENT_TOP + _BAND * 3 else {}


def _coarse(band: NDArray[np.float32]) -> NDArray[np.float32]:
    """In cells of 10 pixels, so that a blurred scrim still follows what it covers."""
    cells: NDArray[np.float32] = band.reshape(_BAND // 10, 10, -1, 10).mean(axis=(1, 3)).ravel()
    return cells


def _panel_top(shot: Shot, parent: Shot) -> int:
    """The first rows that are brighter than a scrim would leave the parent."""
    rows = min(shot.height, parent.height)
    own, base = shot.grey[CONTENT_TOP:rows], parent.grey[CONTENT_TOP:rows]
    gain, offset = np.polyfit(base[: _BAND * 2].ravel(), own[: _BAND * 2].ravel(), 1)
    unexplained = (own - (base * gain + offset) > 10).mean(axis=1) > 0.4
    lasting = np.convolve(unexplained, np.ones(12), mode="valid") == 12
    return CONTENT_TOP + int(lasting.argmax())


def _bright_panel_on_grey(shot: Shot) -> int | None:
    bright = (shot.grey > 215).mean(axis=1) > 0.55
    top = int(bright.argmax())
    above = shot.pixels[CONTENT_TOP : max(top - 8, CONTENT_TOP)]
    if top < 140 or not above.size:
        return None
    greyed = np.percentile(above, 99.5) < 175 and np.median(above) > 55 and np.median(np.ptp(above, axis=2)) < 20
    return top if greyed else None
