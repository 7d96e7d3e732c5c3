"""What a request costs."""

from datetime import datetime

from pydantic import NonNegativeInt

from screenproof.formats.base import Record
from screenproof.formats.models import ModelEntry, Models, find_entry


class Usage(Record):
    """Tokens. Input includes both cache counts, and output includes reasoning."""

    input_tokens: NonNegativeInt = 0
    cache_read_tokens: NonNegativeInt = 0
    cache_write_tokens: NonNegativeInt = 0
    output_tokens: NonNegativeInt = 0
    reasoning_tokens: NonNegativeInt = 0

    def __add__(self, other: "Usage") -> "Usage":
        return Usage(**{name: getattr(self, name) + getattr(other, name) for name in Usage.model_fields})


def request_cost(
    model: str, usage: Usage, models: Models, at: datetime | None = None, *, served: str | None = None
) -> float | None:
    """US dollars for one request made at that time (default: now), or None if the price is unknown.

    Price each request by itself: long prompts cost more a token, so a run's summed tokens would be overcharged.
    Where the model has no prices of its own in `models`, it is the one that `served` the request that is billed.
    """
    # A log that counts more cached tokens than input tokens has left them out of its input.
    input_tokens = max(usage.input_tokens, usage.cache_read_tokens + usage.cache_write_tokens)
    usage = usage.model_copy(update={"input_tokens": input_tokens})
    entry = find_entry(model, models)
    if entry.input_price is None or entry.output_price is None:
        costs = (_published_cost(name.rpartition("/")[2], usage, at) for name in (served, model) if name)
        return next((cost for cost in costs if cost is not None), None)
    return _own_cost(entry, entry.input_price, entry.output_price, usage)


def _own_cost(entry: ModelEntry, input_price: float, output_price: float, usage: Usage) -> float:
    read_price = input_price if entry.cache_reads_price is None else entry.cache_reads_price
    write_price = input_price if entry.cache_writes_price is None else entry.cache_writes_price
    fresh = usage.input_tokens - usage.cache_read_tokens - usage.cache_write_tokens
    cached = usage.cache_read_tokens * read_price + usage.cache_write_tokens * write_price
    return (fresh * input_price + cached + usage.output_tokens * output_price) / 1e6


def _published_cost(model: str, usage: Usage, at: datetime | None) -> float | None:
    import genai_prices  # Its table takes half a second to load.

    counts = genai_prices.Usage(
        input_tokens=usage.input_tokens,
        cache_read_tokens=usage.cache_read_tokens,
        cache_write_tokens=usage.cache_write_tokens,
        output_tokens=usage.output_tokens,
    )
    try:
        return float(genai_prices.calc_price(counts, model, genai_request_timestamp=at).total_price)
    except LookupError:
        return None
