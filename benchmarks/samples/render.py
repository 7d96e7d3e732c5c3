"""Render the sample apps' reference screenshots: `python -m benchmarks.samples.render [APP]`."""

import argparse
import io
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from PIL import Image
from playwright.sync_api import sync_playwright

from screenproof.benchmark_app import Viewport, load_metadata
from screenproof.files import write_atomically
from screenproof.machine import browser_environment, browser_executable

SOURCES = Path(__file__).parent
INPUTS = SOURCES.parents[1] / "input" / "mobileforge"
SCALE = 2
_APP_BYTES_LIMIT = 1_800_000


def sample_apps() -> list[str]:
    return sorted({page.parent.name for page in SOURCES.glob("*/*.html")})


def page_html(app: str, page_name: str) -> str:
    """A page's final HTML, which needs no other file."""
    templates = Environment(loader=FileSystemLoader(SOURCES / app), undefined=StrictUndefined, autoescape=True)
    return templates.get_template(f"{page_name}.html").render()


def app_pages(app: str) -> dict[Path, str]:
    """Each of an app's screenshots, with the HTML that it shows."""
    pages = load_metadata(INPUTS / app).named_pages()
    return {INPUTS / app / page.screenshot: page_html(app, name) for name, page in pages.items()}


def render_app(app: str) -> int:
    """Write an app's screenshots, and return their size in bytes."""
    pages = app_pages(app)
    viewport = Viewport()
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=browser_executable(), env={**browser_environment()})
        tab = browser.new_page(viewport={"width": viewport.width, "height": viewport.height}, device_scale_factor=SCALE)
        for screenshot, html in pages.items():
            tab.set_content(html)
            write_atomically(screenshot, _compressed(tab.screenshot(), screenshot.suffix))
        browser.close()
    return sum(screenshot.stat().st_size for screenshot in pages)


def _compressed(png: bytes, suffix: str) -> bytes:
    """The image in the format that its name asks for: PNG loses nothing, JPEG and WebP are smaller."""
    output = io.BytesIO()
    image = Image.open(io.BytesIO(png)).convert("RGB")
    image.save(output, Image.registered_extensions()[suffix.lower()], quality=90, optimize=True)
    return output.getvalue()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("app", nargs="?", choices=sample_apps(), help="default: every app")
    chosen = parser.parse_args().app
    for app in [chosen] if chosen else sample_apps():
        size = render_app(app)
        print(f"{app}: {size / 1e6:.2f} MB")
        if size > _APP_BYTES_LIMIT:
            raise SystemExit(f"{app} is over {_APP_BYTES_LIMIT / 1e6} MB: simplify it, or name its screenshots .webp")


if __name__ == "__main__":
    main()
