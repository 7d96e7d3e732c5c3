"""Deriving cases, and reading an app's folder."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from screenproof.errors import InputError
from screenproof.formats.base import save, to_json
from screenproof.formats.metadata import Metadata
from testgen.cases import derive_cases, load_app, quoted_spans
from tests.support.projects import write_files
from tests.support.tiny_app import CHILD_CASE, METADATA, SCREENS

NAMES = st.sampled_from(["a", "b", "c", "d", "e"])


@pytest.fixture
def folder(tmp_path):
    for name in SCREENS:
        Image.new("RGB", (78, 160), "white").save(tmp_path / f"{name}.png")
    return write_files(tmp_path, {"metadata.json": METADATA})


def ids(cases):
    return [case.test_id for case in cases]


def test_cases_have_mobileforges_ids_order_and_fields():
    metadata = Metadata.model_validate(METADATA)
    metadata.pages[1].structural_features.tab_position = 2
    document = json.loads(to_json(derive_cases(metadata)))
    assert document["by_type"] == {"page_exists": 2, "tab_navigation": 2, "parent_child_navigation": 1}
    assert [case["test_id"] for case in document["cases"]] == [
        "page_exists__loans",
        "page_exists__search",
        "tab_nav__loans__to__search",
        "tab_nav__search__to__loans",
        CHILD_CASE,
    ]
    tab, child = document["cases"][2]["action"], document["cases"][4]
    assert (tab["strategy"], tab["tab_position"], tab["dom_selector_hints"][0]) == (
        "tab_click",
        2,
        "nav a:nth-child(2)",
    )
    assert child["to_page"] == {"page_name": "renewal", "route_hint": "/renewal", "reference_screenshot": "renewal.png"}
    assert child["action"]["dom_selector_hints"][0] == "button:has-text('Renew all')"


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.lists(NAMES), st.lists(NAMES), st.lists(st.tuples(NAMES, NAMES)))
def test_how_many_cases_there_are(pages, tabs, links):
    metadata = Metadata(
        pages=[{"page_name": name, "page_type": "main_page"} for name in pages],
        tab_structure=tabs,
        page_relationships=[{"parent": parent, "page": child} for parent, child in links],
    )
    known_tabs, known_links = len(set(tabs) & set(pages)), sum(set(link) <= set(pages) for link in links)
    assert len(derive_cases(metadata).cases) == len(set(pages)) + known_tabs * (known_tabs - 1) + known_links


@pytest.mark.parametrize(
    ("trigger", "spans"),
    [
        ("""Tap "More", then 'Add'""", ["Add", "More"]),
        ("点击“我的”页的「设置」", ["我的", "设置"]),
        ("点击'Add plant'按钮", ["Add plant"]),
        ("Tap the user's ‘Today’s picks’ card", ["Today’s picks"]),
        ("Tap the user's friend's photo", []),
    ],
)
def test_quoted_spans(trigger, spans):
    assert quoted_spans(trigger) == spans


def test_reviewed_files_win_and_may_stand_alone(folder):
    assert not load_app(folder).reviewed
    save(folder / "test_cases.json", derive_cases(Metadata.model_validate(METADATA)))
    write_files(folder, {"metadata.reviewed.json": METADATA | {"page_relationships": []}})
    assert CHILD_CASE not in ids(load_app(folder).cases)
    assert CHILD_CASE in ids(load_app(folder, folder / "test_cases.json").cases)
    write_files(folder, {"metadata.json": None, "test_cases.reviewed.json": {"cases": []}})
    assert (load_app(folder).reviewed, load_app(folder).cases) == (True, ())


def test_a_broken_draft_does_not_matter_once_it_is_reviewed(folder):
    write_files(folder, {"metadata.reviewed.json": METADATA, "metadata.json": "{"})
    assert len(load_app(folder).cases) == 5


def test_cases_of_a_screen_that_was_set_aside_are_left_out_and_listed(folder):
    (folder / "renewal.png").rename(folder / "renewal.png.deleted")
    app = load_app(folder)
    assert (ids(app.excluded), len(app.cases), len(app.screens)) == ([CHILD_CASE], 4, 2)


def test_a_screenshot_is_found_in_another_letter_case_and_named_when_lost(folder):
    (folder / "loans.png").rename(folder / "LOANS.PNG")
    assert load_app(folder).screens["loans"].image.name == "LOANS.PNG"
    (folder / "LOANS.PNG").unlink()
    with pytest.raises(InputError, match=r"'loans\.png'"):
        load_app(folder)


def test_the_viewport_follows_the_ordinary_screenshots(folder):
    Image.new("RGB", (390, 3000)).save(folder / "loans.png")
    Image.new("RGB", (1170, 2400)).save(folder / "search.png")
    app = load_app(folder)
    assert (app.viewport.height, app.screens["loans"].height) == (800, 3000)


def test_the_fingerprint_follows_content_and_not_layout(folder):
    before = load_app(folder).fingerprint
    (folder / "metadata.json").write_text(json.dumps(METADATA, sort_keys=True))
    assert load_app(folder).fingerprint == before
    Image.new("RGB", (78, 160), "black").save(folder / "loans.png")
    assert load_app(folder).fingerprint != before
