"""Maintainability, from the project's sources alone."""

from evaluator.axes.base import Needs, RunAxis, Subject
from evaluator.quality.formats import QUALITY_FILE, QualityResult


class QualityAxis(RunAxis[QualityResult]):
    def score(self, subject: Subject) -> QualityResult:
        from evaluator.quality.analysis import analyse_project

        return analyse_project(subject.run.folder)


AXIS = QualityAxis("project_quality", QUALITY_FILE, QualityResult, Needs.SOURCES)
