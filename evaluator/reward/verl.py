"""The reward as verl's reward managers call it. `reward_kwargs` may hold any of `LayoutReward`'s settings."""

import threading
from collections.abc import Sequence
from typing import Any

from evaluator.reward.layout_reward import LayoutReward

_SETTINGS = ("plain_alisa", "viewport", "assets", "workers", "offline")
_rewards: dict[str, LayoutReward] = {}
_creating = threading.Lock()


def compute_score(
    data_source: object, solution_str: str, ground_truth: object, extra_info: object = None, **settings: Any
) -> float:
    """One completion. `ground_truth` is its reference."""
    return _shared(settings).score([solution_str], [ground_truth])[0]


def compute_score_batch(
    data_sources: object,
    solution_strs: Sequence[str],
    ground_truths: Sequence[object],
    extra_infos: object = None,
    **settings: Any,
) -> list[float]:
    """For the `batch` reward manager."""
    return _shared(settings).score(solution_strs, ground_truths)


def _shared(settings: dict[str, Any]) -> LayoutReward:
    """One warm browser for each set of settings. verl passes arguments of its own among them."""
    ours = {name: settings[name] for name in _SETTINGS if name in settings}
    with _creating:
        if repr(ours) not in _rewards:
            _rewards[repr(ours)] = LayoutReward(**ours)
        return _rewards[repr(ours)]
