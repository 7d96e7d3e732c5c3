"""The generation turn by turn: tools, failed builds and repairs."""

from collections.abc import Iterable

from evaluator.axes.base import Needs, RunAxis, Subject
from evaluator.logs.formats import TRAJECTORY_FILE, TrajectoryResult
from evaluator.logs.locate import log_digests


class TrajectoryAxis(RunAxis[TrajectoryResult]):
    def inputs(self, subject: Subject) -> Iterable[object]:
        return [log_digests(subject.run.folder)]

    def score(self, subject: Subject) -> TrajectoryResult:
        from evaluator.logs.trajectory import measure_trajectory

        return measure_trajectory(subject.run.folder)


AXIS = TrajectoryAxis("trajectory", TRAJECTORY_FILE, TrajectoryResult, Needs.NOTHING)
