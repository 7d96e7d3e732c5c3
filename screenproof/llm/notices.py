"""What a command tells the user about its model calls."""

from collections.abc import Sequence

from screenproof.llm.budget import Budget
from screenproof.llm.calls import Call, total_spending
from screenproof.llm.client import ModelClient
from screenproof.terminal import say, warn


def print_spending(budget: Budget, clients: Sequence[ModelClient]) -> None:
    calls = [call for client in clients for call in client.calls]
    for warning in dict.fromkeys(warning for client in clients for warning in client.warnings()):
        warn(warning)
    if budget.dry_run:
        say(f"Dry run: no model was called. It would take {_amount(budget.planned, 'an estimated ')}.")
    elif calls:
        made = [call for call in calls if not call.cached]
        say(f"Evaluation took {_amount(made)}; the cache answered {len(calls) - len(made)} more.")
    if budget.stopped:
        warn(f"stopped at the cost limit of ${budget.max_cost:g}. Run the command again to go on from here.")


def _amount(calls: Sequence[Call], qualifier: str = "") -> str:
    cost = total_spending(calls).cost_usd
    price = "an unknown cost (models.yaml can give prices)" if cost is None else f"{qualifier}${cost:.4f}"
    return f"{len(calls)} model call{'' if len(calls) == 1 else 's'}, at {price}"
