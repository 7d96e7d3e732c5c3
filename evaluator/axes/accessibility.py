"""axe-core's findings on each screen that was identified."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from evaluator.accessibility.formats import ACCESSIBILITY_FILE, AccessibilityResult, ScreenAudit
from evaluator.accessibility.scoring import summarise
from evaluator.axes.base import Needs, ScreenAxis, Subject
from screenproof.formats.results import Outcome

if TYPE_CHECKING:
    from screenproof.benchmark_app import DesignScreen
    from screenproof.browser import Tab


class AccessibilityAxis(ScreenAxis[AccessibilityResult, ScreenAudit]):
    async def gather(self, subject: Subject, screen: DesignScreen, tab: Tab) -> ScreenAudit:
        from evaluator.accessibility.audit import audit_screen

        return await audit_screen(tab)

    def score(
        self, subject: Subject, gathered: Mapping[str, ScreenAudit], faults: Mapping[str, str]
    ) -> AccessibilityResult:
        assert subject.app and subject.screen_map
        unbuilt = subject.screen_map.reason if subject.screen_map.outcome is Outcome.FAIL else None
        screens = {
            name: gathered.get(name)
            or ScreenAudit(outcome=Outcome.NOT_APPLICABLE, reason=faults.get(name) or unbuilt or "the project lacks it")
            for name in subject.app.screens
        }
        result = summarise(screens)
        if gathered:
            from evaluator.accessibility.audit import axe_version

            result.versions["axe-core"] = axe_version()
        return result


AXIS = AccessibilityAxis("accessibility", ACCESSIBILITY_FILE, AccessibilityResult, Needs.SCREEN_MAP)
