"""Guessing where a screen is opened from: the screen that shows its title."""

from dataclasses import dataclass
from itertools import product

from rapidfuzz import fuzz

from annotator.drafting.shot import Shot
from testgen.navigation.designs import name_words
from testgen.navigation.passage import Line, Passage, substance
from testgen.navigation.wording import fold, gram_size, grams, information

_PART = 0.5
_ONE_WORD = 0.4
_ENOUGH = 0.5


@dataclass(frozen=True)
class Mention:
    parent: Shot
    line: Line | None
    strength: float

    @property
    def is_exact(self) -> bool:
        return self.strength >= 1


def best_mention(title: list[Line], parent: Shot) -> Mention | None:
    """The parent's line that most reads like a control for a screen with this title."""
    titles = [" ".join(line.raw for line in title), *(line.raw for line in title)]
    usable = [line for line in parent.lines if line not in parent.bottom_labels and line not in parent.title]
    mentions = [Mention(parent, line, max(_echo(text, line.raw) for text in titles)) for line in usable]
    best = max(mentions, key=lambda mention: mention.strength, default=None)
    return best if best and best.strength else None


def grow_tree(roots: list[Shot], children: list[Shot], lit: dict[Shot, int]) -> dict[Shot, Mention]:
    """Attach the surest child first, and never below itself."""
    mentions, merits = {}, {}
    for child, parent in product(children, (*roots, *children)):
        mention = best_mention(child.title, parent) or Mention(parent, None, 0)
        # A page about a part of something usually repeats that thing's name.
        names_parent = parent in children and (echo := best_mention(parent.title, child)) and echo.strength > _PART
        same_tab = child in lit and lit.get(parent) == lit[child]
        merit = mention.strength + 0.55 * bool(names_parent) + 0.3 * same_tab + 0.25 * _shared_content(child, parent)
        if merit >= _ENOUGH:
            mentions[child, parent], merits[child, parent] = mention, merit
    tree: dict[Shot, Mention] = {}
    while waiting := [pair for pair in merits if pair[0] not in tree and not _descends(pair[1], pair[0], tree)]:
        rooted = max(waiting, key=lambda pair: merits[pair] + 0.6 * (pair[1] in roots or pair[1] in tree))
        tree[rooted[0]] = mentions[rooted]
    return tree


def _descends(shot: Shot, ancestor: Shot, tree: dict[Shot, Mention]) -> bool:
    while shot in tree and shot is not ancestor:
        shot = tree[shot].parent
    return shot is ancestor


def _shared_content(child: Shot, parent: Shot) -> float:
    passage = Passage(line.raw for line in parent.lines)
    return min(sum(substance(line.folded) * passage.holds(line) for line in child.lines) / 5, 1)


def _echo(title: str, text: str) -> float:
    shorter, longer = sorted((fold(title), fold(text)), key=len)
    if information(shorter) < 4 or shorter.isdigit():
        return 0
    if shorter in longer:
        return 1 if shorter == longer else _PART + 0.45 * len(shorter) / len(longer)
    if (ratio := fuzz.ratio(shorter, longer) / 100) >= 0.7:
        return ratio - 0.1
    shared = grams(shorter, 2) & grams(longer, 2) if gram_size(shorter) == 2 else name_words(title) & name_words(text)
    return _ONE_WORD if information(longer) < 18 and any(information(word) > 2 for word in shared) else 0
