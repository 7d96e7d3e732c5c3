"""Everything that a report says, computed once for the site and the exports."""

from dataclasses import dataclass
from functools import cached_property

from evaluator.report import notices
from evaluator.report.agreement import Agreement, measure_agreement
from evaluator.report.designs import ReportedApp
from evaluator.report.differences import Difference, all_differences
from evaluator.report.effects import Effects, all_effects
from evaluator.report.labels import Labels
from evaluator.report.leaderboard import Leaderboard, listing, rank
from evaluator.report.rows import Row


@dataclass(frozen=True)
class Analysis:
    name: str
    rows: list[Row]
    apps: list[ReportedApp]
    labels: Labels

    @cached_property
    def board(self) -> Leaderboard:
        return rank(self.rows)

    @cached_property
    def differences(self) -> list[Difference]:
        return all_differences(self.board)

    @cached_property
    def effects(self) -> list[Effects]:
        return all_effects(self.board)

    @cached_property
    def agreement(self) -> Agreement:
        return measure_agreement(self.rows, self.labels)

    @cached_property
    def warnings(self) -> list[str]:
        lists = {
            "The ground truth has changed since these apps were scored, so their designs may not be the ones used": [
                app.name for app in self.apps if app.changed
            ],
            "The designs of these apps were not found or cannot be read; name their folder with `report --input`": [
                app.name for app in self.apps if app.screens and not app.design
            ],
        }
        return notices.warnings(self.board) + [f"{text}: {listing(names)}." for text, names in lists.items() if names]

    @cached_property
    def notes(self) -> list[str]:
        return notices.notes(self.board)
