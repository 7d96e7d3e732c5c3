"""A finished survey as the screen map and the navigation report, with the screenshots that they cite."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, Literal

from screenproof.benchmark_app import BenchmarkApp
from screenproof.files import digest, write_atomically
from screenproof.formats.cases import Case
from screenproof.formats.results import Outcome
from testgen.navigation.explorer import Visit
from testgen.navigation.formats import CaseResult, Evidence, MappedScreen, NavigationReport, ScreenMap, Tally
from testgen.navigation.survey import Survey
from testgen.navigation.verdict import Verdict, decide, decide_without_source, describe

SCREENSHOTS_FOLDER = "test_screenshots"
_MAX_JS_ERRORS = 5


class Album:
    """Screenshots stored once each, under the hash of their content."""

    def __init__(self, eval_dir: Path) -> None:
        self._eval_dir = eval_dir
        self._names: dict[bytes, str] = {}

    def add(self, picture: bytes) -> str:
        if picture not in self._names:
            self._names[picture] = f"{SCREENSHOTS_FOLDER}/{digest(picture)[:16]}.png"
            write_atomically(self._eval_dir / self._names[picture], picture)
        return self._names[picture]

    def remove_others(self) -> None:
        """Drop the screenshots of earlier evaluations."""
        kept = {self._eval_dir / name for name in self._names.values()}
        for path in set((self._eval_dir / SCREENSHOTS_FOLDER).glob(f"{'[0-9a-f]' * 16}.png")) - kept:
            path.unlink(missing_ok=True)


def screen_map_of(survey: Survey, album: Album) -> ScreenMap:
    return ScreenMap(
        screens={name: _mapped(survey, name, album) for name in survey.designs.app.screens},
        routes=survey.routes.table,
        screens_seen=len({visit.look.gist for visit in survey.explorer.visits if visit.look}),
        outside_requests=dict(sorted(survey.explorer.tab.gateway.outside_requests.items())),
    )


def results_of(survey: Survey, album: Album) -> list[CaseResult]:
    return [_result(survey, index, case, album) for index, case in enumerate(survey.designs.app.cases)]


def case_result(case: Case, verdict: Verdict, **evidence: Any) -> CaseResult:
    passed = verdict.sentence is None
    return CaseResult(
        test_id=case.test_id,
        type=case.type,
        from_page=case.from_page.page_name,
        to_page=case.to_page.page_name,
        outcome=Outcome.PASS if passed else Outcome.FAIL if verdict.failure else Outcome.ERROR,
        passed=passed,
        navigation_success=passed,
        failure=verdict.failure,
        error=verdict.sentence,
        **evidence,
    )


def report_of(app: BenchmarkApp, details: list[CaseResult]) -> NavigationReport:
    judged = [result for result in details if result.outcome != Outcome.ERROR]
    errors = [result for result in details if result.outcome == Outcome.ERROR]
    passed = sum(result.passed for result in judged)
    by_type = {}
    for kind in dict.fromkeys(result.type for result in details):
        verdicts = [result.passed for result in judged if result.type == kind]
        by_type[kind] = Tally(total=len(verdicts), passed=sum(verdicts), rate=_rate(verdicts))
    return NavigationReport(
        outcome=Outcome.ERROR if errors else Outcome.PASS if details else Outcome.NOT_APPLICABLE,
        reason=errors[0].error if errors else None if details else "the app has no usable cases",
        total_cases=len(details),
        passed=passed,
        failed=len(judged) - passed,
        errors=len(errors),
        pass_rate=_rate([result.passed for result in judged]),
        strict_pass_rate=_rate([result.passed and result.located_by != "search" for result in judged]),
        changed_rate=_rate([result.changed for result in judged]),
        by_type=by_type,
        excluded_cases=list(app.excluded),
        details=details,
    )


def _rate(verdicts: Sequence[bool]) -> float | None:
    return round(sum(verdicts) / len(verdicts), 4) if verdicts else None


def _mapped(survey: Survey, name: str, album: Album) -> MappedScreen:
    visit = survey.identities.best.get(name)
    if visit is None or visit.look is None:
        return MappedScreen(found=False)
    likeness = survey.identities.of[visit]
    rivals = [like for like in survey.identifier.opinion(visit.look).likenesses if like.design.name != name]
    strangers = [like for like in rivals if like.design not in likeness.design.twins]
    pinned = name in survey.identifier.pinned
    return MappedScreen(
        found=True,
        recipe=visit.recipe,
        url=visit.look.path,
        confidence="high" if pinned else _confidence(likeness.text, strangers[0].text if strangers else 0),
        evidence=Evidence(
            text_likeness=round(likeness.text, 3),
            matched_text=likeness.matched_text,
            matched_names=likeness.matched_names,
            runner_up=rivals[0].design.name if rivals and rivals[0].text else None,
        ),
        pinned=pinned,
        screenshot=_picture(survey, visit, album),
    )


def _confidence(likeness: float, next_best: float) -> Literal["high", "medium", "low"]:
    margin = likeness - next_best
    return "high" if likeness >= 0.5 and margin >= 0.2 else "medium" if likeness >= 0.25 and margin >= 0.1 else "low"


def _picture(survey: Survey, visit: Visit | None, album: Album) -> str | None:
    return album.add(survey.explorer.screenshot(visit.look)) if visit and visit.look else None


def _result(survey: Survey, index: int, case: Case, album: Album) -> CaseResult:
    if index in survey.errors:
        return case_result(case, Verdict(sentence=survey.errors[index]))
    attempt = survey.attempts.get(index)
    if attempt is None or attempt.source.look is None:
        entry = survey.explorer.visits[0]
        verdict = decide_without_source(case, entry, survey.identifier, survey.identities)
        errors = list(entry.look.errors[:_MAX_JS_ERRORS]) if entry.look else []
        return case_result(case, verdict, js_errors=errors)
    before, spot = attempt.source.look, attempt.spot
    landing = attempt.source if case.type == "page_exists" else attempt.landing
    after = landing and landing.look
    scrolled = attempt.landing and attempt.landing.scrolled_before
    return case_result(
        case,
        decide(case, attempt, survey.identifier, survey.identities),
        reached=landing and survey.identities.page(landing),
        located_by=spot and spot.located_by,
        control=spot and describe(spot),
        tap_point=attempt.landing and attempt.landing.tap_point,
        recipe=landing.recipe if landing else attempt.source.recipe,
        changed=case.type == "page_exists" or bool(after and (after.url, after.html) != (before.url, before.html)),
        screenshot_before=album.add(scrolled) if scrolled else _picture(survey, attempt.source, album),
        screenshot_after=_picture(survey, landing, album),
        expected_route=before.path,
        final_url=after and after.path,
        js_errors=list(dict.fromkeys(after.errors))[:_MAX_JS_ERRORS] if after else [],
    )
