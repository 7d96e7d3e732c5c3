"""Text folded so that a design, a trigger and a project can be compared, and the words that carry meaning."""

import re
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

import yaml

from screenproof.layout import elements

_IDEOGRAPH = re.compile(r"[぀-ヿ㐀-鿿가-힯]")
_QUALIFIER = re.compile(r"[(（·|：]|: | [-–—] ")
_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+")


# The same few hundred strings are folded again for every look and design.
fold = lru_cache(maxsize=2**15)(elements.fold)


def without_digits(folded: str) -> str:
    return re.sub(r"\d+", "", folded)


@lru_cache(maxsize=2**15)
def information(folded: str) -> float:
    """Length in Latin letters: an ideograph says more than one, and a digit less."""
    return len(folded) + 1.5 * len(_IDEOGRAPH.findall(folded)) - 0.5 * sum(map(str.isdigit, folded))


@lru_cache(maxsize=2**15)
def short_form(text: str) -> str:
    """A name without what qualifies it, folded: "Omega 3" of "Omega 3 (500 mg)". Empty if too little is left."""
    head = fold(_QUALIFIER.split(text)[0])
    return head if information(head) > 4 else ""


def gram_size(folded: str) -> int:
    return 2 if len(_IDEOGRAPH.findall(folded)) * 3 >= len(folded) else 4


def grams(folded: str, size: int) -> frozenset[str]:
    return frozenset(folded[start : start + size] for start in range(len(folded) - size + 1))


@lru_cache(maxsize=2**15)
def words(name: str) -> frozenset[str]:
    """The words of a name in any casing convention, without plural endings."""
    return frozenset(word if len(word) < 4 else word.removesuffix("s") for word in map(str.lower, _WORD.findall(name)))


@dataclass(frozen=True)
class Vocabulary:
    patterns: dict[str, re.Pattern[str]]
    icons: dict[str, list[str]]

    def says(self, pattern: str, text: str) -> bool:
        return bool(self.patterns[pattern].search(text))

    def icons_in(self, text: str) -> frozenset[str]:
        """The icons that a trigger, a name or an emoji stands for."""
        latin = words(text)
        return frozenset(
            icon
            for icon, signs in self.icons.items()
            if any(words(sign) <= latin if sign[0].isascii() and sign[0].isalpha() else sign in text for sign in signs)
        )


@cache
def vocabulary() -> Vocabulary:
    document = yaml.safe_load(Path(__file__).with_name("vocabulary.yaml").read_bytes())
    return Vocabulary(
        patterns={name: re.compile("|".join(parts), re.IGNORECASE) for name, parts in document["patterns"].items()},
        icons={icon: [icon, *signs.split(", ")] for icon, signs in document["icons"].items()},
    )
