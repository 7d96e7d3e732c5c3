"""The build axis: does the project type-check and bundle, and how many of the design's screens does it have?"""

from collections.abc import Iterable

from evaluator.axes.base import Needs, RunAxis, Subject
from screenproof.build import BuildOptions, BuildResult, toolchain_fingerprint
from screenproof.build.formats import RESULT_FILE
from screenproof.formats.results import Outcome, local_time


class BuildAxis(RunAxis[BuildResult]):
    def inputs(self, subject: Subject) -> Iterable[object]:
        return [toolchain_fingerprint(BuildOptions())]

    def score(self, subject: Subject) -> BuildResult:
        assert subject.build is not None
        result = subject.build.result.model_copy(update={"evaluated_at": local_time()})
        screen_map = subject.screen_map
        if screen_map is not None and screen_map.outcome != Outcome.ERROR:
            result.routes = screen_map.routes
            result.route_count = len(screen_map.routes)
            fewer, more = sorted([result.route_count, result.page_count])
            result.route_coverage = round(fewer / more, 4) if more else 0
            result.page_coverage = round(screen_map.page_coverage, 4)
        return result

    def error(self, reason: str, previous: BuildResult | None) -> BuildResult:
        # The next build installs the versions that are stored here.
        return BuildResult(
            outcome=Outcome.ERROR, reason=reason, dependencies=previous.dependencies if previous else None
        )


AXIS = BuildAxis("build", RESULT_FILE, BuildResult, Needs.BUILD)
