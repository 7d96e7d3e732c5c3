"""How long the report takes to write and to open, for invented results of 29 apps and 309 screens.

python -m benchmarks.report.speed [--systems 6] [--keep FOLDER]
"""

import argparse
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from playwright.sync_api import sync_playwright

from benchmarks.report.study import System, write_study
from screenproof.machine import browser_environment, browser_executable

APPS = {
    f"app{number + 1:02}": screens for number, screens in enumerate([7, 9, 10, 11, 12, 15] * 4 + [8, 10, 10, 12, 13])
}
_LOADS = 5
_DRAWN_AT = "() => document.querySelector('.board')?.offsetHeight && performance.now()"


def timed_report(runs: Path, *flags: str) -> str:
    used, started = sum(os.times()[:4]), time.perf_counter()
    subprocess.run([sys.executable, "-m", "evaluator", "report", "-d", runs, *flags], check=True, capture_output=True)
    return f"{time.perf_counter() - started:.1f} s ({sum(os.times()[:4]) - used:.1f} CPU-s)"


def first_page(index: Path) -> str:
    """From the start of navigation, with nothing cached, to the frame that shows the whole leaderboard page."""
    times = []
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=browser_executable(), env=browser_environment())
        for _ in range(_LOADS):
            with browser.new_page() as page:
                page.goto(index.as_uri(), wait_until="commit")
                drawn = page.wait_for_function(_DRAWN_AT)
                times.append(drawn.json_value() / 1000)
    return f"{statistics.median(times):.2f} s (median of {_LOADS})"


def measure(root: Path, systems: int) -> None:
    entrants = [
        System(f"model-{index // 2 + 1}", ("agentic", "one-shot")[index % 2], 0.97 - 0.5 * index / systems)
        for index in range(systems)
    ]
    runs = root / "runs" if (root / "runs").exists() else write_study(root, APPS, entrants)
    print(f"{len(APPS) * systems} runs: {len(APPS)} apps x {systems} systems, {sum(APPS.values())} screens")
    for name, flags in {"Site and tables": ["--no-plot"], "With figures": []}.items():
        shutil.rmtree(runs / "report", ignore_errors=True)
        print(f"{name}: {timed_report(runs, *flags)}", flush=True)
    print(f"Unchanged: {timed_report(runs)}")
    print(f"First page: {first_page(runs.resolve() / 'report/index.html')}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--systems", type=int, default=6)
    parser.add_argument("--keep", type=Path, help="Write the results here, or reuse those that are here.")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        measure(options.keep or Path(scratch), options.systems)
