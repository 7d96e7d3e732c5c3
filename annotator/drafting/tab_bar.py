"""Finding an app's tab bar, and the tab that each screenshot has lit."""

from dataclasses import dataclass

import numpy as np
from scipy import ndimage

from annotator.drafting.shot import Pixels, Shot, background_of, differs, emphasis
from screenproof.benchmark_app import VIEWPORT_WIDTH
from testgen.navigation.design_tabs import agreed_slots
from testgen.navigation.look import Box

_SAME_SLOT = 20
_ICON_BANDS = (78, 66, 54)
"""Heights above the bottom edge at which a row of bare icons may begin."""
_ICON_BAND_HEIGHT = 34
_CHANGED = 0.01


@dataclass(frozen=True)
class TabBar:
    centres: list[float]
    labels: list[str]
    """Empty text for a bar of icons."""
    rise: float
    """How far above the bottom edge its icons begin."""
    depth: float
    shots: list[Shot]

    def slot(self, shot: Shot, index: int) -> Pixels:
        return shot.patch(Box(self.centres[index] - 30, shot.height - self.rise, 60, self.depth))


def find_tab_bar(shots: list[Shot]) -> TabBar | None:
    return _labelled_bar(shots) or _icon_bar(shots)


def lit_tabs(bar: TabBar) -> dict[Shot, tuple[int, bool]]:
    """For each screenshot, the index of its lit tab and whether that is sure."""
    slots = range(len(bar.centres))
    patches = {shot: [bar.slot(shot, index) for index in slots] for shot in bar.shots}
    strength = {
        shot: np.array([emphasis(patch, background_of(np.concatenate(row, axis=1))) for patch in row])
        for shot, row in patches.items()
    }
    unlit = np.min(list(strength.values()), axis=0)
    lit = {}
    for shot in bar.shots:
        # Two bars with different tabs lit differ in just those two, so a shot's own tab differs from every other bar.
        changes = [[differs(patches[shot][i], patches[other][i]) > _CHANGED for i in slots] for other in bar.shots]
        votes = np.sum([row for row in changes if sum(row) == 2] or [[False] * len(slots)], axis=0)
        gain = strength[shot] - unlit if votes.any() or np.any(changes) else strength[shot]
        index = max(slots, key=lambda i: (votes[i], gain[i]))
        lit[shot] = index, bool((votes == votes.max()).sum() == 1)
    return lit


def _labelled_bar(shots: list[Shot]) -> TabBar | None:
    def shared(first: Shot, second: Shot) -> int:
        return sum(
            one.folded == other.folded and abs(one.box.centre[0] - other.box.centre[0]) < _SAME_SLOT
            for one in first.bottom_labels
            for other in second.bottom_labels
        )

    groups = [[other for other in shots if shared(shot, other) >= 2] for shot in shots]
    group = max(groups, key=len, default=[])
    slots = agreed_slots([shot.bottom_labels for shot in group])
    if not slots or not _is_balanced([x for x, _ in slots]) or (len(group) < 2 and len(slots) < 3):
        return None
    rise = float(np.median([shot.height - shot.bottom_labels[0].box.y for shot in group]))
    return TabBar([x for x, _ in slots], [label for _, label in slots], rise + 30, 42, group)


def _icon_bar(shots: list[Shot]) -> TabBar | None:
    bars = []
    for rise in _ICON_BANDS:
        rows = {shot: centres for shot in shots if (centres := _icon_centres(shot, rise))}
        for centres in rows.values():
            group = [
                shot
                for shot, others in rows.items()
                if len(others) == len(centres) and np.allclose(others, centres, atol=6)
            ]
            bars.append(TabBar(centres, [""] * len(centres), rise, _ICON_BAND_HEIGHT, group))
    best = max(bars, key=lambda bar: len(bar.shots), default=None)
    return best if best and len(best.shots) > 1 else None


def _icon_centres(shot: Shot, rise: int) -> list[float]:
    band = shot.patch(Box(0, shot.height - rise, VIEWPORT_WIDTH, _ICON_BAND_HEIGHT))
    if not band.size:
        return []
    inked = (np.abs(band - np.median(band, axis=1, keepdims=True)).max(axis=2) > 40).any(axis=0)
    blobs = ndimage.find_objects(ndimage.label(ndimage.binary_closing(inked, np.ones(9, dtype=bool)))[0])
    centres = [(span.start + span.stop) / 2 for (span,) in blobs if 12 <= span.stop - span.start <= 70]
    even = 3 <= len(centres) <= 6 and np.ptp(np.diff(centres)) < 16
    return centres if even and _is_balanced(centres) else []


def _is_balanced(centres: list[float]) -> bool:
    return abs(centres[0] + centres[-1] - VIEWPORT_WIDTH) < VIEWPORT_WIDTH * 0.15
