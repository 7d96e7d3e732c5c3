"""Whether the model that answered is the one that was asked for."""

import re
from collections.abc import Iterable

# Names that the provider still accepts but no longer serves. Its reply may not say so.
_RETIRED = {
    "gemini-2.5-pro": "since 2026-12-01 the Gemini API answers it with gemini-3.8-flash",
    "gemini-2.5-flash": "the Gemini API retired it on 2026-12-01",
}
_SNAPSHOT = re.compile(r"(-\d{4}-\d\d-\d\d|-\d{8}|-\d{3,4}|[-:]latest|@.*)$")


def same_model(asked: str, served: str) -> bool:
    """A dated snapshot answers for its alias, but not for another snapshot. `gpt-5-mini` is not `gpt-5`."""
    asked, served = (name.rpartition("/")[2].lower().removesuffix("-latest") for name in (asked, served))
    return asked in (served, _SNAPSHOT.sub("", served))


def identity_warnings(asked: str, served_models: Iterable[str] = ()) -> list[str]:
    warnings = [f"asked for {asked}, but {name} answered" for name in served_models if not same_model(asked, name)]
    if fate := _RETIRED.get(asked.rpartition("/")[2]):
        warnings.append(f"{asked} is retired: {fate}, so its results may be another model's")
    return warnings
