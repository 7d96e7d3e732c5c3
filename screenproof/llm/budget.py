"""`--max-cost` and `--dry-run`: one budget for all the clients of a command."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from screenproof.errors import HarnessError
from screenproof.llm.calls import Call


class NotSent(HarnessError):
    """A call was held back by the cost limit or by a dry run."""


@dataclass
class Budget:
    max_cost: float | None = None
    """In US dollars, for the calls made now. Answers from the cache are free."""
    dry_run: bool = False
    spent: float = 0
    stopped: bool = False
    """The limit has held a call back."""
    planned: list[Call] = field(default_factory=list)
    """The calls that a dry run would have made, with estimated usage and cost."""
    _in_flight: dict[asyncio.Future[None], float] = field(default_factory=dict)

    @asynccontextmanager
    async def reserve(self, worst_cost: float) -> AsyncIterator[None]:
        """Let a call start only if the limit holds even when it, and all calls under way, cost the most they can."""
        while self.max_cost is not None and self.spent + sum(self._in_flight.values()) + worst_cost > self.max_cost:
            if not self._in_flight:
                self.stopped = True
                raise NotSent(
                    f"stopped at the cost limit of ${self.max_cost:g} (${self.spent:.4f} spent, and the next call "
                    f"could cost ${worst_cost:.4f}). Run again to continue: answered calls are not paid for twice"
                )
            await asyncio.wait(self._in_flight, return_when=asyncio.FIRST_COMPLETED)
        finished = asyncio.get_running_loop().create_future()
        self._in_flight[finished] = worst_cost
        try:
            yield
        finally:
            del self._in_flight[finished]
            finished.set_result(None)
