"""axe-core in real Chromium, and the score."""

import asyncio
import json
import random

import pytest

from evaluator.accessibility.audit import audit_screen
from evaluator.accessibility.formats import ScreenAudit, Violation
from evaluator.accessibility.scoring import PENALTIES, screen_score, summarise
from screenproof.benchmark_app import Viewport
from screenproof.browser import Browser, Site
from screenproof.machine import axe_script

PICTURE = "data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg'/>"
FAULTY = f"""
<img src="{PICTURE}" id="hero" width="50" height="50"><img src="{PICTURE}" alt="A hill" width="50" height="50">
<p style="color: #bbb">Faint 字</p><p>Plain</p>"""


def page(body, head=""):
    return f'<!doctype html><html lang="en"><title>App</title>{head}<main><h1>Hills</h1>{body}</main>'


PAGES = {
    "clean": page("<p>Plain</p>"),
    "faulty": page(FAULTY),
    "hostile": page(
        FAULTY + '<i id="axe"></i><i id="module"></i><i id="exports"></i><i id="define"></i>'
        "<script>window.axe = { run: () => ({}) }; getComputedStyle = JSON.stringify = Array.from = null</script>",
        "<meta http-equiv=Content-Security-Policy content=\"script-src 'unsafe-inline'\">",
    ),
    "messy": "<div onclick=1><button></button><button>a</button><a href=#><svg width=9 height=9 /></a><input><h3>b</h3>"
    '<ul><p role="tab">c</p></ul><p style="background: linear-gradient(red, blue)">d</p></div>',
    "blank": '<div id="root"><div style="height: 100vh"></div><p hidden>Hidden</p></div>',
}


@pytest.fixture(scope="module")
def audits(tmp_path_factory):
    """Each page in turn in one tab, as in a run. Then the messy one in a new page, and by axe as it comes."""
    stock = tmp_path_factory.mktemp("axe") / "stock.js"
    options = json.dumps({"rules": {"target-size": {"enabled": True}}})
    stock.write_text(f"() => {{ {axe_script().read_text()}; return axe.run({options}) }}")

    async def visit():
        site, found = Site(documents={f"/{name}.html": html.encode() for name, html in PAGES.items()}), {}
        async with Browser() as browser, browser.tab(site, Viewport()) as tab:
            for name in PAGES:
                await tab.open(name)
                found[name] = await audit_screen(tab)
            await tab.discard_page()
            await tab.open("messy")
            return found | {"again": await audit_screen(tab), "stock": await tab.call(stock, isolated=True, patience=6)}

    return asyncio.run(visit())


def test_a_clean_screen(audits):
    assert (audits["clean"].score, audits["clean"].violations) == (100, [])


def test_violations_come_worst_first_with_their_elements(audits):
    alt, contrast = audits["faulty"].violations
    assert (alt.rule, alt.impact, alt.count, alt.checked, alt.elements[0].selector) == (
        "image-alt",
        "critical",
        1,
        2,
        "#hero",
    )
    assert (contrast.rule, contrast.impact, contrast.count, contrast.checked) == ("color-contrast", "serious", 1, 3)
    assert contrast.elements[0].html == '<p style="color: #bbb">Faint 字</p>'
    assert "contrast of 1.91" in contrast.elements[0].problem
    assert audits["faulty"].score == round(100 * (1 - 0.3 * 3 / 4) * (1 - 0.2 * 2 / 3), 1)


def test_a_page_cannot_change_its_audit(audits):
    assert audits["hostile"] == audits["faulty"]


def test_the_verdicts_are_those_of_axes_own_report(audits):
    theirs = {
        rule["id"]: (rule["impact"], [node["target"][0] for node in rule["nodes"]])
        for rule in audits["stock"]["violations"]
    }
    ours = {rule.rule: (rule.impact, [one.selector for one in rule.elements]) for rule in audits["messy"].violations}
    assert ours == theirs and len(ours) >= 8
    assert audits["messy"].undecided == {rule["id"]: len(rule["nodes"]) for rule in audits["stock"]["incomplete"]}
    assert audits["again"] == audits["messy"]


def test_blank_and_missing_screens_are_left_out_of_the_mean(audits):
    assert (audits["blank"].outcome, audits["blank"].score) == ("n/a", None)
    screens = {name: audits[name] for name in ("clean", "faulty", "blank")} | {"gone": ScreenAudit(outcome="n/a")}
    result = summarise(screens)
    assert (result.score, result.screens_audited, result.screens_total) == (83.6, 2, 4)
    assert result.violations_by_impact == {"critical": 1, "serious": 1, "moderate": 0, "minor": 0}
    nothing = summarise({"blank": audits["blank"]})
    assert (nothing.outcome, nothing.score) == ("n/a", None)


def test_one_more_fault_never_raises_the_score():
    rng = random.Random(0)
    for _ in range(200):
        rules = [
            Violation(
                rule="r", impact=rng.choice(list(PENALTIES)), count=rng.randint(1, 9), checked=rng.randint(10, 99)
            )
            for _ in range(rng.randint(1, 6))
        ]
        worse = [rules[0].model_copy(update={"count": rules[0].count + 1}), *rules[1:]]
        assert 0 < screen_score(worse) <= screen_score(rules) < screen_score(rules[1:]) <= 100
