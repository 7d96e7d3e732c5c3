"""Draws the README's picture of a report: its leaderboard, and the screens below it.

python -m benchmarks.report.picture [output/mobileforge/report] [docs/report.png]
"""

import argparse
import io
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from screenproof.machine import browser_environment, browser_executable

_WIDTH = 1360
_MARGIN = 16


def draw(report: Path, picture: Path) -> None:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=browser_executable(), env=browser_environment())
        page = browser.new_page(viewport={"width": _WIDTH, "height": 2000}, device_scale_factor=1.5)
        page.goto((report / "index.html").resolve().as_uri())
        bottom = page.locator("#side-by-side").evaluate("(card) => card.getBoundingClientRect().bottom")
        page.evaluate("() => Promise.all([...document.images].map((image) => image.decode()))")
        shot = page.screenshot(clip={"x": 0, "y": 0, "width": _WIDTH, "height": bottom + _MARGIN})
    # A palette keeps the file under 300 KB.
    Image.open(io.BytesIO(shot)).convert("RGB").quantize(kmeans=1, dither=Image.Dither.NONE).save(
        picture, optimize=True
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("report", nargs="?", type=Path, default=Path("output/mobileforge/report"))
    parser.add_argument("picture", nargs="?", type=Path, default=Path("docs/report.png"))
    options = parser.parse_args()
    draw(options.report, options.picture)
