"""The navigation axis: does a person's tap on each named control show the screen that it should?"""

from collections.abc import Iterable

from evaluator.axes.base import Needs, RunAxis, Subject
from testgen.navigation.formats import TEST_REPORT_FILE, NavigationReport
from testgen.stages import case_screenshots


class NavigationAxis(RunAxis[NavigationReport]):
    def score(self, subject: Subject) -> NavigationReport:
        # Taps are how screens without a URL are found, so the stage has already made and judged every one.
        assert subject.taps
        return subject.taps.model_copy()

    def evidence_files(self, result: NavigationReport) -> Iterable[str]:
        return case_screenshots(result)


AXIS = NavigationAxis("navigation_test", TEST_REPORT_FILE, NavigationReport, Needs.SCREEN_MAP)
