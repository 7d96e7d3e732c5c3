"""A small app with no router, wired in different ways."""

import asyncio
import zipfile
from dataclasses import replace
from pathlib import Path

import pytest

from screenproof.benchmark_app import Viewport
from screenproof.browser import Browser, Site
from screenproof.errors import HarnessError, InputError
from screenproof.formats.base import save
from screenproof.formats.metadata import Metadata, TriggerBox
from testgen.cases import load_app
from testgen.navigation.run import NavigationOptions, navigate, trace_case, unbuilt

HTML = Path(__file__).with_name("diner.html").read_text()
TABS = ["menu", "orders", "profile"]
CHILDREN = {"booking": "点击“Book a table”按钮", "hours": "Tap the red circle", "allergens": "Tap the other red circle"}
BOOKING, HOURS = "parent_child__menu__to__booking", "parent_child__menu__to__hours"


def diner(wiring="{}"):
    return Site(documents={"/index.html": HTML.replace("WIRING = {}", f"WIRING = {wiring}").encode()})


@pytest.fixture(scope="module")
def loop():
    with asyncio.Runner() as runner:
        runner.browser = Browser()
        yield runner
        runner.run(runner.browser.__aexit__())


@pytest.fixture(scope="module")
def app(loop, tmp_path_factory):
    folder = tmp_path_factory.mktemp("diner")

    async def photograph():
        async with loop.browser.tab(diner(), Viewport()) as tab:
            for name in [*TABS, *CHILDREN]:
                await tab.open(f"/?secret={name}")
                (folder / f"{name}.png").write_bytes(await tab.screenshot())

    loop.run(photograph())
    types = dict.fromkeys(TABS, "main_page") | dict.fromkeys(CHILDREN, "sub_page") | {"hours": "overlay"}
    metadata = Metadata(
        tab_structure=TABS,
        pages=[{"page_name": name, "page_type": kind, "screenshot": f"{name}.png"} for name, kind in types.items()],
        page_relationships=[{"page": name, "parent": "menu", "trigger": text} for name, text in CHILDREN.items()],
    )
    save(folder / "metadata.json", metadata)
    return load_app(folder)


@pytest.fixture
def judge(loop, app, tmp_path):
    def run(wiring="{}", app=app, **options):
        found = loop.run(navigate(loop.browser, diner(wiring), app, tmp_path, NavigationOptions(**options)))
        return found, {result.test_id: result for result in found.report.details}

    return run


def failures(cases):
    return {name: result.failure for name, result in cases.items() if not result.passed}


def hours_showing(markup):
    return f"{{hours: () => document.body.insertAdjacentHTML('beforeend', `{markup}`)}}"


@pytest.mark.parametrize("frame", ["<div class=scrim><div>{}</div></div>", "<div style='margin-top: 300px'>{}</div>"])
def test_a_reworded_panel_is_recognised_and_an_unrelated_one_is_not(judge, frame):
    reworded = frame.format("<h2>Open hrs</h2><p>Week days till midnite</p>")
    unrelated = frame.format("<h2>Open a tab</h2><p>Weekly offers by mail</p>")
    assert [judge(hours_showing(markup))[1][HOURS].passed for markup in (reworded, unrelated)] == [True, False]


def test_a_label_cut_short_of_its_qualifier_still_names_the_control(judge, app):
    action = app.cases[-3].action.model_copy(update={"description": "Tap 'Book a table (from two to twelve guests)'"})
    case = app.cases[-3].model_copy(update={"action": action})
    result = judge(app=replace(app, cases=[case]))[1][BOOKING]
    assert (result.passed, result.located_by) == (True, "text")


def test_a_sound_app_passes_with_evidence_and_searches_are_counted_apart(judge, tmp_path):
    found, cases = judge()
    assert failures(cases) == {}
    assert (found.report.pass_rate, found.report.strict_pass_rate) == (1, round(10 / 12, 4))
    assert [cases[name].located_by for name in ("tab_nav__menu__to__orders", BOOKING, HOURS)] == [
        "tab_label",
        "text",
        "search",
    ]
    tap = cases["tab_nav__menu__to__orders"]
    assert 130 < tap.tap_point.x < 260 and tap.tap_point.y > 760
    assert (tmp_path / tap.screenshot_before).read_bytes() != (tmp_path / tap.screenshot_after).read_bytes()
    assert [step.label for step in found.screen_map.screens["booking"].recipe.taps] == ["Book a table"]
    assert found.screen_map.page_coverage == 1


def test_swapped_tabs_fail_in_a_sentence_though_the_page_changed(judge):
    _, cases = judge("{orders: 'profile', profile: 'orders'}")
    swapped = cases["tab_nav__menu__to__orders"]
    assert swapped.error == "Tapped 'Orders' (tab 2) on menu: expected orders, reached profile."
    assert (swapped.failure, swapped.reached, swapped.changed) == ("wrong_screen", "profile", True)
    assert cases["tab_nav__orders__to__menu"].passed


def test_a_named_control_that_fails_is_not_rescued_by_another(judge):
    found, cases = judge("{booking: () => {}, allergens: 'booking'}")
    assert cases[BOOKING].failure == "no_effect"
    assert found.screen_map.screens["booking"].found


@pytest.mark.parametrize(
    ("handler", "failure"),
    [
        ("() => alert('Reservation')", "no_effect"),
        ("() => open('/?secret=booking')", "no_effect"),
        ("() => { document.body.innerHTML = ''; null.x }", "crashed"),
        ("() => { document.body.innerHTML = BAR }", "blank"),
        ("() => { document.body.innerHTML = '<h1>Reservation</h1><p>Coming soon</p>' + BAR }", "target_missing"),
    ],
)
def test_each_failure_has_its_name(judge, handler, failure):
    assert failures(judge(f"{{booking: {handler}}}")[1]) == {BOOKING: failure}


def test_state_left_by_a_tap_changes_no_case_in_any_order(judge, app):
    hoarding = """Object.fromEntries(['orders', 'profile', 'booking', 'hours', 'allergens'].map((name) => [name,
      ((dirty) => () => {
        localStorage.a = sessionStorage.a = window.name = document.cookie = 'a=1';
        show(dirty ? 'menu' : name);
      })(localStorage.a || sessionStorage.a || window.name || document.cookie)]))"""
    for cases in (app.cases, app.cases[::-1]):
        assert failures(judge(hoarding, replace(app, cases=cases))[1]) == {}


def test_a_drawn_box_locates_a_control_and_is_final(judge, app):
    def with_box(x):
        case = next(case for case in app.cases if case.test_id == HOURS).model_copy(deep=True)
        case.action.trigger_box = TriggerBox(x=x / 390, y=320 / 844, width=48 / 390, height=48 / 844)
        return judge(app=replace(app, cases=(case,)))[1][HOURS]

    assert (with_box(40).passed, with_box(40).located_by) == (True, "trigger_box")
    assert with_box(240).reached == "allergens"


def test_the_click_model_is_asked_only_where_nothing_names_the_control(judge):
    class Pointer:
        name, asked = "pointer", []

        async def locate(self, screenshot, viewport, description):
            self.asked.append(description)
            if "other" in description:
                raise HarnessError("the click model is down")
            return 64, 344

    found, cases = judge(click_model=Pointer())
    assert Pointer.asked == [CHILDREN["hours"], CHILDREN["allergens"]]
    assert (cases[HOURS].passed, cases[HOURS].located_by) == (True, "click_model")
    assert (found.report.outcome, found.report.errors, found.report.pass_rate) == ("error", 1, 1)


def test_a_pin_finds_a_screen_that_nothing_leads_to(judge, tmp_path):
    pins = tmp_path / "pins.yaml"
    pins.write_text("pages:\n  orders: /?secret=orders\n  booking: {selector: text=Book a table}\n")
    assert judge("{orders: () => {}}")[1]["tab_nav__orders__to__menu"].failure == "source_missing"
    found, cases = judge("{orders: () => {}}", pins=pins)
    assert failures(cases).keys() == {"tab_nav__menu__to__orders", "tab_nav__profile__to__orders"}
    assert found.report.pinned_pages == ["orders", "booking"]
    assert found.screen_map.screens["orders"].pinned

    pins.write_text("pages:\n  oders: /\n")
    with pytest.raises(InputError, match=r"pins\.yaml: 'oders' is not a page"):
        judge(pins=pins)


def test_a_case_can_be_traced(loop, judge, app, tmp_path):
    report = judge()[0].report
    loop.run(trace_case(loop.browser, diner(), app, report, BOOKING, tmp_path / "trace.zip"))
    with zipfile.ZipFile(tmp_path / "trace.zip") as archive:
        assert b"Tap Book a table" in archive.read("trace.trace")
    with pytest.raises(InputError, match=f"Did you mean '{BOOKING}'"):
        loop.run(trace_case(loop.browser, diner(), app, report, BOOKING[:-1], tmp_path / "trace.zip"))


def test_a_project_with_no_bundle_fails_every_case(app):
    found = unbuilt(app, "no entry page")
    assert {result.failure for result in found.report.details} == {"not_built"}
    assert (found.report.pass_rate, found.screen_map.page_coverage) == (0, 0)
