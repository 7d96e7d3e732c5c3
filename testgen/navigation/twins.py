"""Choosing between design screens that share most of their text, by what each adds."""

from testgen.navigation.designs import Design
from testgen.navigation.likeness import Likeness, Reading
from testgen.navigation.passage import Line, substance
from testgen.navigation.wording import without_digits

# An overlay is there once this share of what it adds is.
_OVERLAY_SHARE = 0.25
# Below this share of a twin's own lines, the project has made the content up and text says little.
_TELLING_SHARE = 0.15


def prefers(reading: Reading, challenger: Likeness, holder: Likeness) -> bool:
    """Whether the look is the challenger rather than its twin."""
    new, old = challenger.design, holder.design
    if new.is_overlay != old.is_overlay:
        overlay, page = (challenger, holder) if new.is_overlay else (holder, challenger)
        return _shows_overlay(reading, overlay, page.design) == new.is_overlay
    if challenger.titled != holder.titled and not reading.is_modal:
        return challenger.titled

    new_found, new_total = _found(reading, new.twins[old])
    old_found, old_total = _found(reading, old.twins[new])
    new_share, old_share = new_found / max(new_total, 1), old_found / max(old_total, 1)
    if abs(new_share - old_share) > _TELLING_SHARE * 2:
        return new_share > old_share
    if _is_lit(reading, new) != _is_lit(reading, old):
        return _is_lit(reading, new)
    if abs(new_share - old_share) > _TELLING_SHARE:
        return new_share > old_share
    return _prefers_without_text(reading, challenger, holder, new_total, old_total)


def differ_in_words(first: Design, second: Design) -> bool:
    own = first.twins.get(second, first.lines) + second.twins.get(first, second.lines)
    return sum(substance(without_digits(line.folded)) for line in own) >= 1


def _prefers_without_text(
    reading: Reading, challenger: Likeness, holder: Likeness, new_total: float, old_total: float
) -> bool:
    new, old = challenger.design, holder.design
    new_named = bool(set(challenger.matched_names) - old.name_words.keys())
    old_named = bool(set(holder.matched_names) - new.name_words.keys())
    if new_named != old_named:
        return new_named
    # A filter that only takes lines away: the look has nearly all of the shorter design, and none of the rest.
    shorter = challenger if new_total < old_total else holder
    if min(new_total, old_total) < 0.5 and max(new_total, old_total) > 2 and shorter.text > 0.75:
        return shorter is challenger
    if new.is_variant_of(old) or old.is_variant_of(new):
        return old.is_variant_of(new)
    return challenger.text + 0.3 * reading.resemblance(new) > holder.text + 0.3 * reading.resemblance(old)


def _shows_overlay(reading: Reading, overlay: Likeness, page: Design) -> bool:
    if reading.is_modal:
        return overlay.plausible
    added = set(overlay.design.added)
    own = [line for line in overlay.design.twins[page] if line in added]
    found = sum(substance(line.folded) * reading.shows_in_front(line) for line in own)
    return found > sum(substance(line.folded) for line in own) * _OVERLAY_SHARE


def _found(reading: Reading, lines: list[Line]) -> tuple[float, float]:
    weights = {line: min(substance(line.folded), 1) for line in lines}
    return sum(weight * reading.shows(line) for line, weight in weights.items()), sum(weights.values())


def _is_lit(reading: Reading, design: Design) -> bool:
    inner = design.screen.page.page_type in ("sub_tab", "state_variant")
    return inner and any(without_digits(label) in reading.selected - {""} for label in design.trigger_labels)
