import asyncio
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from screenproof.benchmark_app import Viewport
from screenproof.browser import Browser, Site


class Pages:
    """One browser for a module's tests, driven from plain functions."""

    def __init__(self, runner, browser):
        self.run, self.browser = runner.run, browser

    def text_of(self, html, taps=0, files=None, browser=None):
        """The page's text once it has loaded and its top left corner has been tapped."""

        async def visit():
            site = Site(documents={"/index.html": html.encode(), **(files or {})})
            async with (browser or self.browser).tab(site, Viewport(), scale=1) as tab:
                await tab.open("/")
                for _ in range(taps):
                    await tab.tap(20, 15)
                self.outside_requests = tab.gateway.outside_requests
                return (await tab.call("() => document.body.innerText")).strip()

        return self.run(visit())


@pytest.fixture(scope="module")
def pages():
    with asyncio.Runner() as runner:
        browser = Browser()
        yield Pages(runner, browser)
        runner.run(browser.__aexit__())


@pytest.fixture
def neighbour():
    """Another server on this machine. It notes every connection, and serves one script."""

    class Handler(BaseHTTPRequestHandler):
        def setup(self):
            server.connections += 1
            super().setup()

        def do_GET(self):
            self.send_response({"/lib.js": 200, "/down.js": 503}.get(self.path, 404))
            self.send_header("content-type", "text/javascript")
            self.end_headers()
            self.wfile.write(b"document.write('library ran')")

        def log_message(self, *_):
            pass

    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    server.connections, server.host = 0, f"127.0.0.1:{server.server_port}"
    threading.Thread(target=server.serve_forever, kwargs={"poll_interval": 0.01}, daemon=True).start()
    yield server
    server.shutdown()
    server.server_close()
