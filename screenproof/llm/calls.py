"""The record of each call to a model, and their totals."""

from collections.abc import Sequence

from screenproof.formats.base import Record
from screenproof.llm.prices import Usage


class Call(Record):
    """One answered request, whether or not its reply could be used."""

    model: str
    served_model: str | None = None
    """The model that answered, by the server's word."""
    usage: Usage | None = None
    """Null if the server did not say."""
    cost_usd: float | None = None
    elapsed_sec: float = 0
    cached: bool = False
    """Answered from the cache: usage, cost and time are those of the first time."""


class Spending(Record):
    """What some calls cost when they were first made."""

    calls: int = 0
    cached_calls: int = 0
    """How many of them the cache answered this time."""
    usage: Usage | None = None
    cost_usd: float | None = None
    """Null if any call's price or usage is unknown."""
    served_models: list[str] = []


def total_spending(calls: Sequence[Call]) -> Spending:
    usages = [call.usage for call in calls if call.usage]
    costs = [call.cost_usd for call in calls if call.cost_usd is not None]
    return Spending(
        calls=len(calls),
        cached_calls=sum(call.cached for call in calls),
        usage=sum(usages, Usage()) if len(usages) == len(calls) else None,
        cost_usd=round(sum(costs), 6) if len(costs) == len(calls) else None,
        served_models=sorted({call.served_model for call in calls if call.served_model}),
    )
