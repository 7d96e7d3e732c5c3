"""One agent session, in the terms that every log format is read into."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, TypeVar

from evaluator.logs.documents import count
from evaluator.logs.formats import Tokens

Number = TypeVar("Number", int, float)


@dataclass
class Charge:
    """What one request, or several taken together, used."""

    tokens: Tokens
    model: str = ""
    calls: int | None = 1
    seconds: float | None = None
    agent: str = ""
    served_model: str = ""


@dataclass
class ToolUse:
    name: str
    arguments: dict[str, Any] = field(default_factory=dict)
    output: str | None = None
    failed: bool | None = None


@dataclass
class Turn:
    tokens: Tokens = field(default_factory=Tokens)
    seconds: float | None = None
    tools: list[ToolUse] = field(default_factory=list)
    build_passed: bool | None = None
    """The harness's own verdict, where it gave one."""


@dataclass
class Session:
    id: str = ""
    charges: list[Charge] = field(default_factory=list)
    """Each token is in exactly one of these. Turns repeat them, and are never added to them."""
    turns: list[Turn] = field(default_factory=list)
    calls: int | None = None
    iterations: int | None = None
    tool_counts: dict[str, int] = field(default_factory=dict)
    """For a log that counts its tools and lists no turns."""
    model_seconds: float | None = None
    wall_seconds: float | None = None
    pipeline_seconds: float | None = None
    started_at: datetime | None = None
    reported_cost: float | None = None
    cut_off: str | None = None
    illustrative: bool = False
    notes: list[str] = field(default_factory=list)

    @property
    def tokens(self) -> Tokens:
        return add_tokens(charge.tokens for charge in self.charges)

    def make_up_to(self, totals: Charge) -> None:
        """Charge for what the log's own totals hold beyond the calls that it lists."""
        listed = self.tokens
        rest = subtract_tokens(totals.tokens, listed)
        if rest.total_tokens or not self.charges:
            calls = max((totals.calls or 0) - len(self.charges), 0) or None
            self.charges.append(Charge(rest, totals.model, calls, agent=totals.agent))


def total(values: Iterable[Number | None]) -> Number | None:
    """The sum of what is known, or None if nothing is."""
    known = [value for value in values if value is not None]
    return round(sum(known), 6) if known else None


def read_tokens(prompt: Any, output: Any, cached: Any = None, stored: Any = None, reasoning: Any = None) -> Tokens:
    """From a log's raw values, where the prompt includes both cache counts and the output includes reasoning."""
    return Tokens(
        input_tokens=count(prompt),
        cache_read_tokens=count(cached),
        cache_write_tokens=count(stored),
        output_tokens=count(output),
        reasoning_tokens=count(reasoning),
        total_tokens=total([count(prompt), count(output)]),
    )


def add_tokens(parts: Iterable[Tokens]) -> Tokens:
    listed = list(parts)
    return Tokens(**{name: total(getattr(part, name) for part in listed) for name in Tokens.model_fields})


def subtract_tokens(whole: Tokens, part: Tokens) -> Tokens:
    def rest(name: str) -> int | None:
        value: int | None = getattr(whole, name)
        return None if value is None else max(value - (getattr(part, name) or 0), 0)

    names = ("input_tokens", "output_tokens", "cache_read_tokens", "cache_write_tokens", "reasoning_tokens")
    return read_tokens(*map(rest, names))
