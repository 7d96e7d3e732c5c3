"""What a judge made of one design screen, for every run of a field."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from screenproof.llm.calls import Call
from testgen.judging.borda import Odds, borda_scores, min_max
from testgen.judging.formats import Round, ScreenScore


@dataclass
class Verdict:
    scores: dict[str, ScreenScore] = field(default_factory=dict)
    """By run, for those that have a real screen."""
    rounds: list[Round] = field(default_factory=list)
    kendall_tau: float | None = None
    calls: list[Call] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)

    def place(self, images: Mapping[str, str], odds: Odds, absent: int) -> None:
        """Give each of these runs its Borda scores."""
        borda = borda_scores(images, odds, absent)
        stretched = min_max(borda)
        for run, score in borda.items():
            self.scores[run].borda, self.scores[run].borda_minmax = score, stretched.get(run)
