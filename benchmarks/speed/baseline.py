"""MobileForge's protocol on one project: `python -m benchmarks.speed.baseline PROJECT TEST_REPORT`.

It is given what MobileForge has to find: each case's route and tap point, from our report. It also gets our browser.
"""

import os
import subprocess
import sys
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from screenproof.formats.base import load
from screenproof.machine import browser_environment, browser_executable
from testgen.navigation.formats import CaseResult, NavigationReport

AFTER_LOAD_MS = 500
AFTER_TAP_MS = 1500


class _SinglePageApp(SimpleHTTPRequestHandler):
    def translate_path(self, path: str) -> str:
        file = super().translate_path(path)
        return file if Path(file).is_file() else super().translate_path("/index.html")

    def log_message(self, *_: object) -> None:
        pass


def evaluate(project: Path, cases: list[CaseResult]) -> None:
    for command in (["tsc", "--noEmit"], ["vite", "build"]):
        subprocess.run(["npx", "--no-install", *command], cwd=project, check=True, capture_output=True)
    handler = partial(_SinglePageApp, directory=project / "dist")
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server, sync_playwright() as playwright:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        options = {"env": {**browser_environment()}, "chromium_sandbox": os.geteuid() != 0}
        browser = playwright.chromium.launch(executable_path=browser_executable(), **options)
        for index, case in enumerate(cases):
            _run_case(browser, f"http://127.0.0.1:{server.server_port}", case, project / "shots" / str(index))
        browser.close()
        server.shutdown()


def _run_case(browser: Browser, origin: str, case: CaseResult, shots: Path) -> None:
    with browser.new_context(viewport={"width": 390, "height": 844}, device_scale_factor=2) as context:
        page = context.new_page()
        page.set_default_timeout(0)
        page.goto(origin + (case.expected_route or "/"), wait_until="networkidle")
        page.wait_for_timeout(AFTER_LOAD_MS)
        page.screenshot(path=shots / "before.png")
        if case.tap_point:
            page.mouse.click(case.tap_point.x, case.tap_point.y)
            page.wait_for_timeout(AFTER_TAP_MS)
            page.screenshot(path=shots / "after.png")


if __name__ == "__main__":
    evaluate(Path(sys.argv[1]), load(Path(sys.argv[2]), NavigationReport).details)
