"""Page names: English-looking snake_case, each used once."""

import re
from collections.abc import Container

from anyascii import anyascii

_MAX_WORDS = 4


def page_name(text: str, fallback: str = "screen") -> str:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", anyascii(text).replace("'", ""))
    return "_".join(re.findall(r"[a-z0-9]+", spaced.lower())[:_MAX_WORDS]) or fallback


def unused(name: str, taken: Container[str]) -> str:
    candidate, number = name, 1
    while candidate in taken:
        number += 1
        candidate = f"{name}_{number}"
    return candidate
