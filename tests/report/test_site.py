import json
import re
import shutil

import pytest
from playwright.sync_api import expect

from evaluator.report.metrics import catalogue

WEAK_RUN = "<script>__=1+1__单轮"


def visit(page, report, address=""):
    page.goto(f"{(report / 'index.html').as_uri()}#/{address}")
    expect(page.locator("main:not([aria-busy]) h1")).to_be_visible()


def addresses(study):
    """One for each kind of page."""
    analysis = study.analyse()
    row = next(it for it in analysis.rows if it.run.id == WEAK_RUN)
    app = next(it for it in analysis.apps if it.name == row.run.app)
    pages = {name: name for name in ("runs", "screens", "compare", "method")}
    return pages | {
        "leaderboard": "",
        "axis": "?axis=Navigation",
        "run": f"run/{row.key}",
        "screen": f"screen/{app.key}/screen_1?run={row.key}",
    }


def follow(page, address):
    page.evaluate("(to) => new Promise((done) => { onhashchange = done; location.hash = to; })", f"#/{address}")
    expect(page.locator("main:not([aria-busy]) h1")).not_to_have_text("Nothing to show")


@pytest.mark.parametrize(("width", "theme"), [(1280, "light"), (390, "dark")])
def test_every_page_of_a_moved_report_is_accessible_and_loads_only_its_own_files(
    written, page, faults_of, tmp_path, width, theme
):
    moved, asked, complaints = shutil.copytree(written.report, tmp_path / "moved #1"), [], []
    page.set_viewport_size({"width": width, "height": 800})
    page.emulate_media(color_scheme=theme)
    page.on("request", lambda request: asked.append(request.url))
    page.on("console", lambda message: complaints.append(message.text))
    visit(page, moved)
    for name, address in addresses(written).items():
        follow(page, address)
        assert faults_of(page) == [], name
        assert not re.search(r"undefined|NaN|\[object|\bnull\b|\bfalse\b", page.inner_text("main")), name
    assert all(url.startswith(moved.as_uri()) for url in asked)
    assert any("/images/" in url for url in asked)
    assert complaints == []


def test_the_leaderboard_sorts_and_filters_by_keyboard_and_by_link(written, page):
    visit(page, written.report)
    names, best = page.locator(".board tbody th a"), written.standing("a_b&c / agentic")
    expect(names.first).to_have_text("a_b&c agentic")
    expect(page.locator(".counts").first).to_have_text("6 apps · 6 runs · 0 errors")
    expect(page.locator(".board td.sorted").first).to_have_text(
        f"100.0%{best.estimates['navigation'].low * 100:.1f}–100.0"
    )
    page.locator("#sort-navigation").press("Enter")
    expect(names.first).to_have_text("=1+1 单轮")
    expect(page.locator("#sort-navigation")).to_be_focused()
    expect(page.locator("td.place").first).to_have_text("4")

    page.get_by_label("Category").select_option("social")
    expect(page.locator(".about")).to_contain_text("2 apps")
    page.get_by_label("Complexity").select_option("9 to 12 screens")
    expect(page.locator(".about")).to_contain_text("1 app")
    page.reload()
    rate = written.read("pantry__=1+1__单轮", "test_report.json")["pass_rate"]
    expect(page.locator(".board td.sorted").first).to_have_text(f"{rate:.1%}")
    page.get_by_label("App", exact=True).select_option(label="<script>")
    expect(page.locator(".heat thead").first).to_have_text("<script>")


def test_the_page_prints_figures_as_the_exports_do(written, page):
    visit(page, written.report)
    values = [0, 0.125, 0.625, 0.0625, 0.99995, 1.005, 2.5, 62.25, 9999.5, 12_250, 999_950, 1_125_000]
    for metric in catalogue():
        shown = page.evaluate("([metric, values]) => values.map((it) => show(metric, it))", [vars(metric), values])
        assert shown == list(map(metric.show, values))


def test_a_failed_edge_leads_to_its_evidence(written, page):
    visit(page, written.report, addresses(written)["run"])
    failed = [it for it in written.read(WEAK_RUN, "test_report.json")["details"] if not it["passed"]]
    expect(page.locator(".graph .cross")).to_have_count(len(failed))
    page.locator(".graph .cross").last.press("Enter")
    evidence = page.locator(".case:focus")
    expect(evidence).to_contain_text(failed[-1]["test_id"])
    picture, spot = evidence.locator("img").first.bounding_box(), evidence.locator(".spot").bounding_box()
    at = (spot["y"] + spot["height"] / 2 - picture["y"]) * 390 / picture["width"]
    assert at == pytest.approx(failed[-1]["tap_point"]["y"], abs=2)
    page.locator("#maintainability summary").click()
    expect(page.get_by_text("<Old> is never rendered.")).to_be_visible()
    expect(page.locator(".columns").first.locator("i")).to_have_count(
        len(written.read(WEAK_RUN, "trajectory.json")["turns"])
    )


def test_the_screen_page_draws_elements_and_gives_the_judges_reason(written, page):
    visit(page, written.report, addresses(written)["screen"])
    expect(page.locator(".mark.matched")).to_have_count(2 * 48)
    expect(page.locator("blockquote").first).to_contain_text("The header sits too low.")
    expect(page.locator("#every-version .tile")).to_have_count(5)
    page.get_by_role("slider").press("End")
    expect(page.locator(".wipe")).to_have_css("--split", "100%")
    page.get_by_label("48 matched").click()
    expect(page.locator(".mark")).to_have_count(2)
    page.keyboard.press("]")
    expect(page.locator("h1")).to_have_text("screen_2")


def test_a_comparison_lists_the_cases_that_changed(written, page):
    visit(page, written.report, "compare")
    page.get_by_label("B", exact=True).select_option(label="=1+1 / 单轮")
    reports = {
        path.parts[-3]: json.loads(path.read_bytes())
        for path in written.runs.glob("*__=1+1__单轮/eval/test_report.json")
    }
    only_a = page.locator("#cases-that-changed dd").nth(1)
    expect(only_a).to_have_text(str(sum(it["failed"] for it in reports.values())))
    page.get_by_label("A", exact=True).select_option(label="atlas · a_b&c / agentic")
    expect(page.locator("#scores")).to_contain_text("no test")
    page.get_by_label("B", exact=True).select_option(label="atlas · =1+1 / 单轮")
    expect(only_a).to_have_text(str(reports["atlas__=1+1__单轮"]["failed"]))


def test_the_theme_is_remembered_and_a_dead_link_is_explained(written, page):
    visit(page, written.report, "run/gone")
    expect(page.locator("main")).to_contain_text("no such run")
    page.get_by_label("Dark theme").click()
    page.reload()
    expect(page.locator("body")).to_have_css("background-color", "rgb(13, 16, 21)")


def test_broken_partial_and_unevaluated_runs_all_have_pages(study, page):
    markup = "<img src=x onerror=alert(1)></script>"
    for run in study.runs.iterdir():
        if not run.name.startswith("<script>"):
            shutil.rmtree(run)
    study.edit(WEAK_RUN, "build_result.json", outcome="fail", tsc_errors=[markup])
    for path in study.runs.glob("*__a_b&c__单轮/eval/*.json"):
        path.write_text("{")
    shutil.rmtree(study.runs / "<script>__=1+1__agentic/eval")
    (study.runs / "atlas__new__agentic").mkdir()
    (study.runs / "atlas__new__agentic/index.html").write_text("Not yet evaluated")
    shutil.rmtree(study.runs.parent / "input")
    study.write()
    visit(page, study.report)
    expect(page.locator(".board")).to_contain_text("incomplete")
    expect(page.locator(".basis").first).to_contain_text("Ranked apart")
    analysis, pages = study.analyse(), addresses(study)
    for row in analysis.rows:
        follow(page, f"run/{row.key}")
        follow(page, f"compare?a={row.key}")
        if row.run.app == "<script>":
            follow(page, f"screen/{analysis.apps[0].key}/screen_2?run={row.key}")
    for address in (*pages.values(), pages["run"]):
        follow(page, address)
    expect(page.locator("#build pre")).to_have_text(markup)
