import json
import subprocess
import sys

import httpx2
import pytest
from playwright.sync_api import expect, sync_playwright

from screenproof.machine import browser_environment, browser_executable
from testgen.cases import load_app

expect.set_options(timeout=30_000)


@pytest.fixture
def address(repository, drafted):
    line = [sys.executable, "server.py", "--input-dir", drafted.parent, "--port", "0"]
    with subprocess.Popen(line, cwd=repository / "annotator/check-tool", stdout=subprocess.PIPE, text=True) as server:
        try:
            yield server.stdout.readline().split()[2]
        finally:
            server.terminate()


@pytest.fixture
def open_tab(address):
    errors = []
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=browser_executable(), env=browser_environment())
        context = browser.new_context(viewport={"width": 1200, "height": 660})

        def new(page_name):
            page = context.new_page()
            page.on("pageerror", errors.append)
            page.goto(address)
            page.get_by_role("link", name="trailhead").click()
            choose(page, page_name)
            return page

        yield new
    assert not errors


def choose(page, name):
    page.locator("#page-list").get_by_text(name, exact=True).click()


def save(page):
    page.keyboard.press("Control+s")
    expect(page.locator("#save")).to_have_text("Saved")


def test_edit_draw_reload_save_conflict_and_undo(open_tab, drafted):
    page = open_tab("settings")
    page.locator("#name").fill("options")
    page.wait_for_function("() => document.querySelector('#trigger-surface img').naturalWidth")
    surface = page.locator("#trigger-surface").bounding_box()
    page.mouse.move(surface["x"] + surface["width"] * 0.8, surface["y"] + surface["height"] * 0.05)
    page.mouse.down()
    page.mouse.move(surface["x"] + surface["width"] * 0.95, surface["y"] + surface["height"] * 0.12)
    page.mouse.up()
    page.locator("#description").press_sequentially("!")

    page.reload()
    expect(page.locator("#notice")).to_contain_text("unsaved edits are back")
    assert not (drafted / "metadata.reviewed.json").exists()
    save(page)
    case = load_app(drafted).cases[-1]
    assert case.test_id == "parent_child__profile__to__options"
    assert (case.action.trigger_box.x, case.action.trigger_box.width) == pytest.approx((0.8, 0.15), abs=0.01)

    page.reload()
    choose(page, "options")
    expect(page.locator(".outline")).to_be_visible()
    other = open_tab("options")
    other.locator("#description").fill("theirs")
    other.locator("#keywords").fill("kept")
    save(other)
    page.locator("#description").fill("mine")
    page.locator("#save").click()
    expect(page.locator("dialog td")).to_have_text(["mine", "theirs"])
    assert load_app(drafted).screens["options"].page.description == "theirs"
    page.get_by_role("button", name="Merge").click()
    save(page)
    saved = load_app(drafted).screens["options"].page
    assert (saved.description, saved.keywords) == ("mine", ["kept"])

    page.locator("#set-aside").click()
    save(page)
    assert "options" not in load_app(drafted).screens
    assert (drafted / "11.png.deleted").exists()
    page.locator("#undo").click()
    save(page)
    assert load_app(drafted).cases[-1] == case


def test_keyboard_marks_a_closed_tabs_edits_and_a_screenshot_brought_back(open_tab, drafted):
    page = open_tab("route_map")
    page.locator("#set-aside").click()
    save(page)
    page.keyboard.press("4")
    expect(page.get_by_text("Parent to child · 6")).to_be_visible()
    for key in "pf":
        page.keyboard.press(key)
    page.close()

    page = open_tab("explore")
    page.get_by_role("button", name="Bring back").click()
    save(page)
    app = load_app(drafted)
    assert [case.test_id for case in app.excluded] == ["parent_child__explore__to__trail_detail"]
    assert "parent_child__trail_detail__to__route_map" in [case.test_id for case in app.cases]


def test_an_emptied_name_is_a_problem_and_the_next_one_keeps_the_relationship(open_tab, drafted):
    page = open_tab("settings")
    page.locator("#name").fill("")
    choose(page, "journal")
    page.locator("#position").select_option("1")
    page.locator("#problems").click()
    expect(page.locator("dialog")).to_contain_text("has no name")
    expect(page.locator("dialog")).to_contain_text("journal")
    page.keyboard.press("Escape")
    page.locator("#undo").click()
    choose(page, "(no name)")
    page.locator("#name").fill("options")
    save(page)
    assert load_app(drafted).cases[-1].test_id == "parent_child__profile__to__options"


def test_markup_in_a_page_name_stays_text_in_every_view(open_tab):
    name = "<img src=x onerror=document.title=1><i id=planted>"
    page = open_tab("settings")
    page.locator("#name").fill(name)
    page.keyboard.press("Escape")
    for view in "1234":
        page.keyboard.press(view)
        expect(page.locator("main")).to_contain_text(name)
        assert page.locator("#planted").count() == 0
    assert page.title() == "Screenproof review"


def test_other_origins_and_paths_outside_the_folder_get_nothing(address, drafted):
    secret = drafted.parent.parent / "secret.png"
    secret.write_bytes((drafted / "01.png").read_bytes())
    (drafted / "link.png").symlink_to(secret)
    with httpx2.Client(base_url=f"{address}api/apps/", trust_env=False) as client:
        opened = client.get("trailhead/review").json()
        body = {**opened["review"], "revision": opened["revision"]}
        for header in ({"origin": "http://elsewhere.test"}, {"origin": "null"}, {"host": "elsewhere.test"}):
            assert client.post("trailhead/save", json=body, headers=header).status_code == 403
        assert client.get("trailhead/image?name=01.png", headers={"sec-fetch-site": "cross-site"}).status_code == 403
        for name in ("../../secret.png", str(secret), "link.png", "metadata.json"):
            assert client.get("trailhead/image", params={"name": name}).status_code == 404
        assert client.get("%2e%2e/review").status_code == 404
        reaching = json.loads(json.dumps(body))
        reaching["review_state"]["set_aside"] = {"../../secret.png": {}}
        assert client.post("trailhead/save", json=reaching).status_code == 400
        assert secret.exists() and not (drafted / "metadata.reviewed.json").exists()
        assert client.post("trailhead/save", json=body).status_code == 200
