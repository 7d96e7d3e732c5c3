"""The layout reward for reinforcement learning, in the shapes that TRL and verl call. See docs/reward.md."""

from evaluator.reward.layout_reward import LayoutReward
from evaluator.reward.verl import compute_score, compute_score_batch

__all__ = ["LayoutReward", "compute_score", "compute_score_batch"]
