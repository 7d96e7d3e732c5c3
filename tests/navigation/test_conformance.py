"""Navigation on seeded projects whose verdicts are known by construction."""

import asyncio
from dataclasses import replace
from functools import cache

import pytest

from benchmarks.conformance.audit import audit
from benchmarks.conformance.factors import FAULTS, ROUTERS
from benchmarks.conformance.measure import Trial, measure
from benchmarks.conformance.reference import cases_of
from benchmarks.conformance.summary import describe, rates, summary
from benchmarks.conformance.truth import plan_project
from benchmarks.conformance.wiring import Wiring
from testgen.navigation.formats import CaseResult

# One app, so that its screenshots are read once: swapped tabs, a dead control, leftover state, and a wrong child.
QUICK_SEEDS = [0, 1, 2, 4]
ONE_OF_EACH = range(16)
MUST_BE_DRAWN = {
    "router": "data jsx hash memory nested index lazy basename array wouter tanstack state html",
    "detail": "parameter router_state",
    "naming": "meaningful numbered pinyin",
    "controls": "link button div",
    "fidelity": "faithful loose hasty",
    "bar": "as_designed icon_only tab_more tab_fewer",
    "scrolling": "below_fold inner_scroller",
    "obstacle": "timed_splash start_button first_visit_dialog",
    "arrival": "fade skeleton",
    "target": "tab page icon_page overlay inner_tab variant detail sparse twin listing",
    "oddity": "repeated_id null_tab_position lookalike_label tab_label_in_page",
    "design": "centre_tab icon_only_tabs chinese_triggers_in_english_app chinese dark",
    "fault": "swapped_tabs dead_control toggle_only wrong_child missing_redirect missing_placeholder missing_404 crash "
    "covered_bar missing_bar dropped_tab endless_loop alert new_window leaves_state none",
}


@cache
def plans():
    return [plan_project(seed) for seed in range(len(ROUTERS) * len(FAULTS))]


def drawn(plan):
    design = plan.design
    traits = {
        "centre_tab": any(slot.icon == "plus" for slot in design.bar),
        "icon_only_tabs": not design.labelled_tabs,
        "chinese_triggers_in_english_app": (design.language, design.trigger_language) == ("en", "zh"),
        "chinese": design.language == "zh",
        "dark": design.dark,
    }
    yield from vars(plan.factors).items()
    yield from (("target", screen.role) for screen in design.screens.values())
    yield from (("oddity", name) for name in design.oddities)
    yield from (("design", name) for name, holds in traits.items() if holds)


def failing(plan):
    pairs = {(case.from_page.page_name, case.to_page.page_name) for case in cases_of(plan.design).cases}
    return {pair: plan.expected(*pair) for pair in pairs if plan.expected(*pair)}


def test_every_hard_case_is_drawn():
    seen = {trait for plan in plans() for trait in drawn(plan)}
    assert {(factor, value) for factor, values in MUST_BE_DRAWN.items() for value in values.split()} <= seen


def test_every_fault_and_nothing_else_fails_a_case():
    for plan in plans():
        assert 8 <= len(plan.design.screens) <= 12
        assert bool(failing(plan)) == (plan.factors.fault not in ("none", "leaves_state")), plan.seed
        assert plan == plan_project(plan.seed)


@pytest.mark.parametrize(("router", "stranded"), [("state", True), ("jsx", False)])
def test_a_dead_control_strands_only_a_screen_with_no_route(router, stranded):
    plan = plan_project(1)
    grandchild, control = list(plan.design.controls.items())[-1]
    factors = replace(plan.factors, router=router, fault="dead_control", detail="fixed")
    failures = failing(replace(plan, factors=factors, wiring=Wiring(broken=control.parent)))
    assert "no_effect" in failures[plan.design.controls[control.parent].parent, control.parent]
    assert ("source_missing" in failures.get((control.parent, grandchild), ())) == stranded


def test_the_summary_keeps_each_kind_of_mistake_apart(tmp_path):
    def trial(expected, *failures):
        case = {"test_id": "t", "type": "tab_navigation", "from_page": "a", "to_page": "b", "changed": True}
        results = [
            CaseResult(
                **case, outcome="fail" if name else "pass", passed=not name, navigation_success=not name, failure=name
            )
            for name in failures
        ]
        return Trial(7, {"router": "hash"}, frozenset(expected), tuple(results), tmp_path, tmp_path)

    trials = [trial(["crashed"], None), trial(["crashed"], "blank"), trial([], None, "timeout"), trial([], "blank")]
    assert [cell.split()[0] for cell in rates(trials[:3])] == ["1/2", "0/1", "2/2", "0/1"]
    assert {
        "Wrong verdicts: 2",
        "Right verdicts with a wrong failure name: 1",
        "Verdicts that differ between repeats: 1",
    } <= set(summary(trials))


def test_the_quick_slice_has_no_wrong_verdict(tmp_path):
    (trials,) = measure(QUICK_SEEDS, tmp_path)
    assert {bool(trial.expected) for trial in trials} == {True, False}
    mistakes = [describe(trial) for trial in trials if trial.is_wrong or trial.is_error or trial.is_misnamed]
    assert not mistakes, "\n".join(mistakes)


@pytest.mark.slow
def test_every_router_and_fault_is_judged_rightly_and_alike_twice(tmp_path):
    trials = [trial for batch in measure(ONE_OF_EACH, tmp_path, repeats=2) for trial in batch]
    mistakes = [describe(trial) for trial in trials if trial.is_wrong or trial.is_error or trial.is_unstable]
    assert not mistakes, "\n".join(mistakes)


@pytest.mark.slow
def test_the_projects_do_what_their_plans_say(tmp_path):
    checked, disputes = asyncio.run(audit(ONE_OF_EACH, tmp_path))
    assert checked > 300
    assert not disputes
