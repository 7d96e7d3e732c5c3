"""Deciding a case, naming its failure, and saying it in a sentence."""

from dataclasses import dataclass

from screenproof.formats.cases import Case
from testgen.navigation.attempt import Attempt
from testgen.navigation.explorer import Visit
from testgen.navigation.formats import Failure
from testgen.navigation.identify import Identifier, Identities
from testgen.navigation.look import Look
from testgen.navigation.spot import Spot

_NO_SCREENS = {
    "not_found": "a page that says it was not found",
    "placeholder": "a placeholder",
    "outside": "an address outside the app",
}
_FAULTS = {Failure.CRASHED: "the app crashed", Failure.TIMEOUT: "the page stopped responding"}


@dataclass(frozen=True)
class Verdict:
    failure: Failure | None = None
    sentence: str | None = None


def decide(case: Case, attempt: Attempt, identifier: Identifier, identities: Identities) -> Verdict:
    source, target = case.from_page.page_name, case.to_page.page_name
    spot, landing = attempt.spot, attempt.landing
    if case.type == "page_exists" or (landing and identities.page(landing) == target):
        return Verdict()
    if spot is None or landing is None or landing.failure in (Failure.CONTROL_NOT_FOUND, Failure.SOURCE_MISSING):
        wanted = f"the tab for {target}" if case.type == "tab_navigation" else f'"{case.action.description}"'
        tried = f"; none of the {attempt.searched} controls tried leads to {target}" if attempt.searched else ""
        failure = Failure.TARGET_MISSING if attempt.searched and target not in identities.best else None
        return Verdict(failure or Failure.CONTROL_NOT_FOUND, f"Found no control on {source} for {wanted}{tried}.")
    if landing.failure == Failure.CONTROL_COVERED:
        return Verdict(landing.failure, f"Could not tap {describe(spot)} on {source}: something covers it.")
    failure, happened = _what_happened(case, attempt.source, landing, identifier, identities)
    return Verdict(failure, f"Tapped {describe(spot)} on {source}: expected {target}, {happened}.")


def decide_without_source(case: Case, entry: Visit, identifier: Identifier, identities: Identities) -> Verdict:
    source = case.from_page.page_name
    broken = None if identities.best else _breakdown(entry, identifier)
    if broken:
        return Verdict(broken[0], f"Opened the app to find {source}, {broken[1]}.")
    failure = Failure.TARGET_MISSING if case.type == "page_exists" else Failure.SOURCE_MISSING
    return Verdict(failure, f"No screen of the project shows {source}.")


def describe(spot: Spot) -> str:
    if spot.label:
        return f"'{spot.label[:60]}'" + (f" ({spot.note})" if spot.note else "")
    x, y = spot.box.centre
    return spot.note if spot.note.startswith("tab") else f"the {spot.note or 'control'} at ({x:.0f}, {y:.0f})"


def _breakdown(visit: Visit, identifier: Identifier) -> tuple[Failure, str] | None:
    if visit.look is None:
        failure = visit.failure or Failure.CRASHED
        return failure, f"but {_FAULTS[failure]}"
    kind = identifier.opinion(visit.look).no_screen
    if kind == "error_page" or (kind == "blank" and visit.look.errors):
        return _crash(visit.look)
    return (Failure.BLANK, "but the page was blank") if kind == "blank" else None


def _crash(look: Look) -> tuple[Failure, str]:
    cause = f" ({look.errors[0].splitlines()[0][:120]})" if look.errors and look.errors[0] else ""
    return Failure.CRASHED, f"but {_FAULTS[Failure.CRASHED]}{cause}"


def _what_happened(
    case: Case, start: Visit, landing: Visit, identifier: Identifier, identities: Identities
) -> tuple[Failure, str]:
    broken = _breakdown(landing, identifier)
    if broken or landing.look is None or start.look is None:
        return broken or (Failure.CRASHED, "but the app crashed")
    before, after = start.look, landing.look
    opinion, reached = identifier.opinion(after), identities.page(landing)
    is_missing = case.to_page.page_name not in identities.best
    redirected = len(set(after.navigations)) > 1
    if redirected and is_missing:
        return Failure.TARGET_MISSING, f"was redirected to {reached or after.path}"
    if opinion.obstructed and not before.is_modal:
        return Failure.WRONG_SCREEN, "reached a dialog that is not in the design"
    if reached == case.from_page.page_name:
        return _stayed(before, after)
    if reached:
        return Failure.WRONG_SCREEN, f"reached {reached}"
    found = _NO_SCREENS.get(opinion.no_screen or "", "a screen that is not in the design")
    lacks_it = is_missing and opinion.no_screen != "outside"
    return Failure.TARGET_MISSING if lacks_it else Failure.WRONG_SCREEN, f"reached {found}"


def _stayed(before: Look, after: Look) -> tuple[Failure, str]:
    if after.windows:
        return Failure.NO_EFFECT, "but it opened a new window"
    if after.dialogs:
        return Failure.NO_EFFECT, "but it only showed a browser alert"
    if after.errors:
        return _crash(after)
    changed = before.markup != after.markup or before.gist != after.gist
    return Failure.NO_EFFECT, "but the screen stayed the same one" if changed else "but nothing happened"
