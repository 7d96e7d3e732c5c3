"""`status` and `monitor`."""

import asyncio
import json
import subprocess
import sys

import pytest
from playwright.async_api import async_playwright, expect

from evaluator.experiments.progress import read_progress
from screenproof.machine.browser import browser_executable
from tests.experiments.lab import DONE, ONE_PAGE, calls, write
from tests.support.model_server import Say
from tests.support.projects import write_files
from tests.support.tiny_app import GOOD

MARKUP = "<img src=x onerror=alert(1)>"


@pytest.fixture
def halted(lab, serve):
    """One run done, and one that met an outage."""
    serve(ONE_PAGE, Say(MARKUP, status=401), Say(ONE_PAGE, input_tokens=5000))
    lab.configure(["monolithic"], ["openai/owl", "openai/lark"], limits={"max_cost_usd": 5}).run()
    return lab


def test_progress_is_current_while_a_run_is_under_way(lab, serve):
    seen = []
    serve(calls(write("index.html", GOOD)), lambda _: seen.append(read_progress(lab.folder)) or calls(DONE))
    lab.configure(["agentic"]).run()
    (run,) = seen[0].runs
    assert (seen[0].running, run.status, run.turn, run.input_tokens, run.cost_usd) == (
        True,
        "generating",
        1,
        1000,
        0.002,
    )
    assert not read_progress(lab.folder).running


def test_status_shows_runs_tokens_and_cost(halted, command):
    shown = command("evaluator", "status", halted.file, cwd=halted.root).stdout
    assert "2 runs: 1 completed, 1 failed.\n1,000 tokens in, 100 out. Spent $0.0020 of $5." in shown
    assert "library__lark__monolithic: openai/lark gave no reply" in shown
    assert json.loads(command("evaluator", "status", halted.folder, "--json").stdout)["counts"]["failed"] == 1
    assert "has no status.json" in command("evaluator", "status", halted.root, status=1).stderr


def test_mobileforges_status_file_is_read(tmp_path):
    runs = {
        "pal__owl__agentic": {"status": "generated", "finished_at": "2026-02-05T08:04:00"},
        "pal__lark__agentic": {"status": "generating"},
    }
    progress = read_progress(
        write_files(tmp_path, {"status.json": {"started_at": "2026-02-05T08:00:00", "runs": runs}})
    )
    assert [(run.model, run.group) for run in progress.runs] == [("lark", "running"), ("owl", "completed")]
    assert (progress.elapsed_sec, progress.input_tokens, progress.spent_usd) == (240, None, None)


def test_the_monitor_follows_filters_and_sorts(halted):
    async def watch(address):
        async with async_playwright() as playwright:
            browser = await playwright.chromium.launch(executable_path=browser_executable())
            page = await browser.new_page()
            await page.goto(address)
            models = page.locator("td.model")
            await expect(page.locator("tr.failed .note")).to_contain_text(MARKUP, timeout=30_000)
            await page.get_by_role("button", name="completed 1").click()
            await expect(models).to_have_text(["owl"])
            await asyncio.to_thread(halted.run, resume=True)
            await expect(models).to_have_text(["lark", "owl"], timeout=30_000)
            await page.get_by_role("button", name="Tokens in").click()
            await expect(models).to_have_text(["owl", "lark"])
            await page.get_by_role("searchbox").fill("LARK")
            await expect(models).to_have_text(["lark"])
            await expect(page.locator("#figures")).to_contain_text("$0.0080 of $5")

    line = [sys.executable, "-m", "evaluator", "monitor", halted.folder, "--port", "0"]
    with subprocess.Popen(line, stdout=subprocess.PIPE, text=True) as process:
        try:
            asyncio.run(watch(process.stdout.readline().split()[-1]))
        finally:
            process.terminate()
