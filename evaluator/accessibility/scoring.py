"""From violations to a score out of 100."""

import math
import statistics
from collections import Counter
from collections.abc import Iterable

from evaluator.accessibility.formats import AccessibilityResult, Impact, ScreenAudit, Violation
from screenproof.formats.results import Outcome

PENALTIES: dict[Impact, float] = {"critical": 0.30, "serious": 0.20, "moderate": 0.08, "minor": 0.03}


def screen_score(violations: Iterable[Violation]) -> float:
    """A broken rule takes half its penalty for being broken at all, so that good elements cannot drown a bad one."""
    kept = (1 - PENALTIES[broken.impact] * (1 + broken.count / broken.checked) / 2 for broken in violations)
    return round(100 * math.prod(kept), 1)


def summarise(screens: dict[str, ScreenAudit]) -> AccessibilityResult:
    scores = [screen.score for screen in screens.values() if screen.score is not None]
    result = AccessibilityResult(screens=screens, screens_total=len(screens), screens_audited=len(scores))
    if not scores:
        result.outcome, result.reason = Outcome.NOT_APPLICABLE, "none of the design's screens could be audited"
        return result
    result.score = round(statistics.fmean(scores), 1)
    result.violations_by_impact = dict.fromkeys(PENALTIES, 0)
    by_rule = Counter[str]()
    for violation in (violation for screen in screens.values() for violation in screen.violations):
        result.violations_by_impact[violation.impact] += violation.count
        by_rule[violation.rule] += violation.count
    result.violations_by_rule = dict(by_rule.most_common())
    return result
