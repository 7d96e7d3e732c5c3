import json
import shutil
from dataclasses import dataclass
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from benchmarks.report.study import System, write_study
from evaluator.report.writing import analyse, write_report
from evaluator.runs import discover_runs
from screenproof.machine import browser_environment, browser_executable
from screenproof.machine.assets import axe_script

expect.set_options(timeout=30_000)

APPS = {"atlas": 4, "<script>": 3, "食光": 3, "@sum": 3, "ledger": 3, "pantry": 9}
SYSTEMS = [
    System("a_b&c", "agentic", 1),
    System("a_b&c", "单轮", 0.7),
    System("=1+1", "agentic", 0.5),
    System("=1+1", "单轮", 0.1),
]


@dataclass
class Study:
    runs: Path

    @property
    def report(self):
        return self.runs / "report"

    def file(self, run, name):
        return self.runs / run / "eval" / name

    def read(self, run, name):
        return json.loads(self.file(run, name).read_bytes())

    def edit(self, run, name, **fields):
        self.file(run, name).write_text(json.dumps(self.read(run, name) | fields))

    def analyse(self):
        return analyse(self.runs, discover_runs(self.runs))

    def standing(self, system):
        return next(it for it in self.analyse().board.standings if it.system == system)

    def write(self, **options):
        return write_report(self.runs, discover_runs(self.runs), **options)

    def copy(self, folder):
        return Study(shutil.copytree(self.runs.parent, folder, ignore=shutil.ignore_patterns("report")) / "runs")


@pytest.fixture(scope="session")
def written(tmp_path_factory):
    """Invented results with awkward names, and their report. Tests must not change it."""
    study = Study(write_study(tmp_path_factory.mktemp("study"), APPS, SYSTEMS))
    study.write()
    return study


@pytest.fixture
def study(written, tmp_path):
    """A copy with no report, to change."""
    return written.copy(tmp_path / "我的 study #1")


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=browser_executable(), env=browser_environment())


@pytest.fixture
def page(browser):
    """A page whose scripts must not throw."""
    errors = []
    with browser.new_page(viewport={"width": 1280, "height": 800}) as page:
        page.on("pageerror", errors.append)
        yield page
    assert not errors


@pytest.fixture
def faults_of():
    """What axe finds serious in a page, and whether it is wider than its window."""

    def faults(page):
        if not page.evaluate("() => 'axe' in window"):
            page.evaluate(axe_script().read_text())
        found = page.evaluate("() => axe.run({ iframes: false, preload: false, resultTypes: ['violations'] })")
        serious = [it for it in found["violations"] if it["impact"] in ("serious", "critical")]
        too_wide = page.evaluate("() => document.documentElement.scrollWidth > innerWidth")
        return [(it["id"], it["nodes"][0]["html"]) for it in serious] + ["too wide"] * too_wide

    return faults
