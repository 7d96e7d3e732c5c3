"""Joining two reviews that began from the same one."""

from dataclasses import dataclass
from typing import Any

_ABSENT: Any = object()
# Lists whose entries are matched by these fields, and not by their place.
_IDENTIFIED_BY = {"pages": ("screenshot",), "page_relationships": ("parent", "page")}
# Saving writes these anew.
_DERIVED = ("tab_structure", "saved_at", "reviewed_at", "parent_page")


@dataclass(frozen=True)
class Clash:
    """Something that both sides changed, differently. None stands for removed."""

    where: str
    mine: Any
    theirs: Any


def merge(base: Any, mine: Any, theirs: Any) -> tuple[Any, list[Clash]]:
    """Both sides' changes to a JSON document. Where they clash, mine stands, and the clash is listed."""
    clashes: list[Clash] = []
    return _merge(base, mine, theirs, (), clashes), clashes


def _merge(base: Any, mine: Any, theirs: Any, path: tuple[str, ...], clashes: list[Clash]) -> Any:
    if theirs in (base, mine):
        return mine
    if mine == base:
        return theirs
    if isinstance(mine, list) and isinstance(theirs, list) and path[-1] in _IDENTIFIED_BY:
        keyed = [_keyed(side, _IDENTIFIED_BY[path[-1]]) for side in (base, mine, theirs)]
        return list(_merge(keyed[0], keyed[1], keyed[2], path, clashes).values())
    if isinstance(mine, dict) and isinstance(theirs, dict) and path[-1:] != ("trigger_box",):
        sides = (base if isinstance(base, dict) else {}, mine, theirs)
        merged = {}
        for key in {**mine, **theirs}:
            old, own, other = (side.get(key, _ABSENT) for side in sides)
            merged[key] = _merge(old, own, other, (*path, key), clashes)
        return {key: value for key, value in merged.items() if value is not _ABSENT}
    if path[-1] not in _DERIVED:
        clashes.append(Clash(" / ".join(path[1:]), *(None if side is _ABSENT else side for side in (mine, theirs))))
    return mine


def _keyed(entries: Any, fields: tuple[str, ...]) -> dict[str, Any]:
    keyed: dict[str, Any] = {}
    for entry in entries if isinstance(entries, list) else []:
        key = " → ".join(str(entry.get(field)) for field in fields)
        while key in keyed:
            key += " (again)"
        keyed[key] = entry
    return keyed
