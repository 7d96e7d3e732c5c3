"""`labels.json`: the user's rankings and verdicts. It lies beside `report/`, which can be deleted at any time."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from pydantic import Field

from screenproof.files import digest
from screenproof.formats.base import Record, load, save
from screenproof.formats.results import FORMAT_VERSION, local_time
from screenproof.locks import lock_for
from testgen.navigation.formats import CaseResult

LABELS_FILE = "labels.json"


class Label(Record):
    rater: str = ""
    labelled_at: str = Field(default_factory=local_time)


class ScreenRanking(Label):
    app: str
    screen: str
    places: dict[str, int]
    """From 1, the best, with ties allowed. By screenshot, whose name is a hash of its content."""

    @property
    def subject(self) -> tuple[str, ...]:
        return self.app, self.screen, *sorted(self.places)


class CaseLabel(Label):
    run: str
    test_id: str
    evidence: str
    """A hash of what was shown. The label counts only while that is the same."""
    passed: bool

    @property
    def subject(self) -> tuple[str, ...]:
        return self.run, self.test_id, self.evidence


class Labels(Record):
    format_version: int = Field(default=FORMAT_VERSION, le=FORMAT_VERSION)
    rankings: list[ScreenRanking] = []
    cases: list[CaseLabel] = []

    def withdraw(self, rater: str, subject: tuple[str, ...]) -> None:
        self.rankings = [it for it in self.rankings if (it.rater, it.subject) != (rater, subject)]
        self.cases = [it for it in self.cases if (it.rater, it.subject) != (rater, subject)]


def load_labels(path: Path) -> Labels:
    return load(path, Labels) if path.exists() else Labels()


@contextmanager
def editing_labels(path: Path) -> Iterator[Labels]:
    """Read, change and write under a lock, so that two servers lose nothing. A damaged file is never replaced."""
    with lock_for(path):
        labels = load_labels(path)
        yield labels
        save(path, labels)


def case_evidence(case: CaseResult) -> str:
    point = case.tap_point and (case.tap_point.x, case.tap_point.y)
    return digest(case.screenshot_before, case.screenshot_after, point)
