"""What a trigger's sentence says about its control."""

from dataclasses import dataclass

from screenproof.formats.cases import Action
from testgen.cases import quoted_spans
from testgen.navigation.wording import fold, vocabulary

_ORDINALS = {"first": 0, "second": 1, "third": 2, "last": -1}


@dataclass(frozen=True)
class Trigger:
    labels: tuple[str, ...]
    """Quoted words that may be on the control."""
    landmarks: tuple[str, ...]
    """Quoted words that stand near it."""
    bare_label: str
    """With nothing quoted: what is left without words such as "tap the button", folded."""
    prose: str
    """The sentence without its quotations."""
    icons: frozenset[str]
    wants_icon: bool
    icon_beside_words: bool
    places: frozenset[str]
    ordinal: int | None
    any_will_do: bool
    in_bar: bool


def read_trigger(action: Action) -> Trigger:
    words = vocabulary()
    sentence = prose = action.description
    labels, landmarks = [], []
    for span in sorted(quoted_spans(sentence), key=sentence.find):
        start = _quoted_at(sentence, span)
        before, after = sentence[: max(start - 1, 0)], sentence[start + len(span) + 1 :]
        if words.says("landmark_before", before) or words.says("landmark_after", after):
            landmarks.append(span)
        elif not words.says("destination_before", before):
            labels.append(span)
        prose = prose.replace(sentence[max(start - 1, 0) : start + len(span) + 1], " ", 1)
    labels += [hint for hint in action.text_hints if hint.strip() and hint not in sentence]
    prose = words.patterns["purpose"].sub("", prose)
    return Trigger(
        labels=tuple(labels),
        landmarks=tuple(landmarks),
        bare_label="" if labels else fold(words.patterns["filler"].sub("", prose)),
        prose=prose,
        icons=words.icons_in(" ".join([words.patterns["neighbour"].sub("", prose), *labels])),
        wants_icon=words.says("icon", prose) or any(not fold(label) for label in labels),
        icon_beside_words=words.says("with_icon", prose),
        places=frozenset(place for place in ("top", "bottom", "left", "right") if words.says(place, prose)),
        ordinal=next((index for name, index in _ORDINALS.items() if words.says(name, prose)), None),
        any_will_do=words.says("any_of_a_kind", prose),
        in_bar=words.says("bar", prose),
    )


def _quoted_at(sentence: str, span: str) -> int:
    """Where the span stands between quotation marks, and not inside a longer one."""
    start = first = sentence.find(span)
    while start >= 0:
        neighbours = sentence[max(start - 1, 0) : start] + sentence[start + len(span) : start + len(span) + 1]
        if not any(mark.isalnum() or mark == " " for mark in neighbours):
            return start
        start = sentence.find(span, start + 1)
    return first
