import asyncio
import contextlib

import pytest

from screenproof.benchmark_app import Viewport
from screenproof.browser import Browser, Site
from screenproof.layout.compare import score_screen
from screenproof.layout.dom import read_dom

_HEAD = (
    "<!doctype html><style>body{margin:0;font:16px system-ui;color:#111;background:#fff}"
    "*{box-sizing:border-box}</style>"
)


class Phone:
    """One tab, driven from plain test functions."""

    def __init__(self, runner, tab):
        self.run, self.tab = runner.run, tab

    def show(self, html, **files):
        documents = {f"/{name}.png": body for name, body in files.items()}
        self.run(self.tab.open("/", Site(documents={"/index.html": (_HEAD + html).encode(), **documents})))
        return self

    def read(self, whole_page=False):
        return self.run(read_dom(self.tab, whole_page))

    def score(self, image):
        return self.run(score_screen(self.tab, image))

    def save(self, file, height=None):
        if height:
            self.run(self.tab.resize(height))
        file.write_bytes(self.run(self.tab.screenshot()))
        return file


@pytest.fixture(scope="module")
def phone():
    stack = contextlib.AsyncExitStack()

    async def start():
        browser = await stack.enter_async_context(Browser())
        return await stack.enter_async_context(browser.tab(Site(), Viewport()))

    with asyncio.Runner() as runner:
        yield Phone(runner, runner.run(start()))
        runner.run(stack.aclose())
