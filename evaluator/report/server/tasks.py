"""What the user is asked to label. Tasks and pictures go by hashes, which tell nothing of a system or a verdict."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Protocol

from pydantic import BaseModel, Field, StrictBool

from evaluator.report.designs import ReportedApp
from evaluator.report.labels import CaseLabel, Labels, ScreenRanking, case_evidence
from evaluator.report.rows import Row
from screenproof.errors import InputError
from screenproof.files import digest
from screenproof.formats.results import Outcome
from testgen.navigation.formats import CaseResult

MOST_RANKED = 8
"""More versions than a person can order at a glance are sampled."""


class Answer(BaseModel):
    rater: str = Field(default="", max_length=100)
    places: dict[str, int] | None = None
    passed: StrictBool | None = None


class Task(Protocol):
    @property
    def subject(self) -> tuple[str, ...]:
        """What it is about, as the `subject` of its label is."""

    @property
    def pictures(self) -> Mapping[str, tuple[Row, str]]:
        """By id: a run, and a screenshot of it."""

    def shown(self) -> dict[str, Any]: ...

    def record(self, labels: Labels, answer: Answer) -> None: ...


@dataclass(frozen=True)
class RankingTask:
    app: ReportedApp
    screen: str
    pictures: Mapping[str, tuple[Row, str]]

    @property
    def subject(self) -> tuple[str, ...]:
        return self.app.name, self.screen, *sorted(screenshot for _, screenshot in self.pictures.values())

    def shown(self) -> dict[str, Any]:
        return {"app": self.app.key, "screen": self.screen, "candidates": sorted(self.pictures)}

    def record(self, labels: Labels, answer: Answer) -> None:
        given, count = answer.places or {}, len(self.pictures)
        if given.keys() != self.pictures.keys() or not all(1 <= place <= count for place in given.values()):
            raise InputError(f"Give each of the {count} versions a place from 1 to {count}.")
        places = {self.pictures[picture][1]: place for picture, place in given.items()}
        labels.rankings.append(ScreenRanking(rater=answer.rater, app=self.app.name, screen=self.screen, places=places))


@dataclass(frozen=True)
class CaseTask:
    app: ReportedApp
    row: Row
    case: CaseResult

    @property
    def subject(self) -> tuple[str, ...]:
        return self.row.run.id, self.case.test_id, case_evidence(self.case)

    @property
    def pictures(self) -> Mapping[str, tuple[Row, str]]:
        screenshots = (self.case.screenshot_before, self.case.screenshot_after)
        return {digest(screenshot): (self.row, screenshot) for screenshot in screenshots if screenshot}

    def shown(self) -> dict[str, Any]:
        before, after = (it and digest(it) for it in (self.case.screenshot_before, self.case.screenshot_after))
        about = self.case.model_dump(include={"from_page", "to_page", "tap_point"})
        return about | {"app": self.app.key, "before": before, "after": after}

    def record(self, labels: Labels, answer: Answer) -> None:
        if answer.passed is None:
            raise InputError("Say whether the case passed.")
        run, test_id, evidence = self.subject
        label = CaseLabel(rater=answer.rater, run=run, test_id=test_id, evidence=evidence, passed=answer.passed)
        labels.cases.append(label)


def ranking_tasks(app: ReportedApp) -> Iterator[Task]:
    for screen in filter(app.reference, app.screens):
        versions = {digest(screen, it): (row, it) for row in app.rows if (it := row.screenshot(screen))}
        # A judge ranks the runs of one repeat together, so those are taken first.
        chosen = sorted((row.run.repeat, picture) for picture, (row, _) in versions.items())[:MOST_RANKED]
        if len(chosen) > 1:
            yield RankingTask(app, screen, {picture: versions[picture] for _, picture in chosen})


def case_tasks(app: ReportedApp) -> Iterator[Task]:
    """Those that pictures can decide: a tap with its result, or a screen that was taken for a design."""
    for row in app.rows:
        for case in row.cases:
            tapped = case.tap_point and case.screenshot_before and case.screenshot_after
            opened = case.from_page == case.to_page and (case.screenshot_before or case.screenshot_after)
            if (tapped or opened) and case.outcome != Outcome.ERROR and app.reference(case.to_page):
                yield CaseTask(app, row, case)
