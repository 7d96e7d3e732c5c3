import asyncio

import psutil
import pytest

from screenproof.benchmark_app import Viewport
from screenproof.browser import Browser, PageFault, Site, Tab, watchdog
from screenproof.errors import HarnessError

FILLER = f"<a href=#>a</a><a href=#>b</a><p>{'word ' * 40}"


def test_a_splash_and_a_skeleton_are_waited_out(pages):
    html = """<body>Logo<script>
      setTimeout(() => {
        document.body.innerHTML = '<div class="skeleton">...</div>';
        setTimeout(() => (document.body.innerText = 'ready'), 3500);
      }, 4000)</script>"""
    assert pages.text_of(html) == "ready"


def test_a_ticking_clock_and_an_endless_animation_hold_nothing_up(pages):
    html = f"""<style>@keyframes a {{ to {{ rotate: 1turn }} }} b {{ animation: a 1s infinite }}</style>
      <b id=n>0</b> {FILLER}<script>setInterval(() => n.innerText++, 1000)</script>"""
    assert pages.text_of(html).startswith("0 ")


def test_what_follows_an_animation_is_shown(pages):
    html = """<style>@keyframes a { to { opacity: 0 } }</style><button onclick="this.style.animation='a 20s'"
      onanimationend="document.body.innerText='after'">tap me</button>"""
    assert pages.text_of(html, taps=1) == "after"


def test_lazy_modules_and_fetches_are_waited_for(pages):
    html = """<button onclick="import('/lazy.js').then((lazy) => lazy.show())">tap me</button>"""
    lazy = b"export const show = async () => { document.body.innerText = (await (await fetch('/d.json')).json()).a }"
    assert pages.text_of(html, taps=1, files={"/lazy.js": lazy, "/d.json": b'{"a": "loaded"}'}) == "loaded"


def test_a_link_to_another_document_is_followed_to_its_end(pages):
    second = b"<body><script>setTimeout(() => document.body.append('second'), 500)</script>"
    assert pages.text_of("<a href=/two.html>tap this link</a>", taps=1, files={"/two.html": second}) == "second"


def test_alerts_and_new_windows_do_not_block(pages):
    html = """<button onclick="alert(1); confirm(2); window.open('/x'); this.innerText='on'">tap me</button>"""
    assert pages.text_of(html, taps=1) == "on"


def test_clock_and_random_numbers_are_the_same_on_every_visit(pages):
    html = "<script>document.write(new Date().toISOString(), Math.random(), crypto.randomUUID())</script>"
    assert pages.text_of(html) == pages.text_of(html)
    assert pages.text_of(html).startswith("2026-01-15T09:41")


def test_an_endless_loop_is_the_pages_fault_and_the_tab_lives_on(pages, monkeypatch):
    monkeypatch.setattr(watchdog, "HANG_CPU_SECONDS", 0.5)
    site = Site(documents={"/loop.html": b"<script>for (;;);</script>", "/index.html": b"fine"})

    async def visit():
        async with pages.browser.tab(site, Viewport()) as tab:
            with pytest.raises(PageFault) as fault:
                await tab.open("/loop.html")
            monkeypatch.undo()
            await tab.open("/")
            return fault.value.kind, await tab.call("() => document.body.innerText")

    assert pages.run(visit()) == ("timeout", "fine")


def test_a_browser_that_died_is_started_again():
    async def visit():
        others = set(psutil.Process().children(recursive=True))
        async with Browser() as browser, browser.tab(Site(documents={"/index.html": b"fine"}), Viewport()) as tab:
            await tab.open("/")
            chromium = await browser.running()
            for process in set(psutil.Process().children(recursive=True)) - others:
                if "chrom" in process.name():
                    process.kill()
            await chromium.connection.reading
            await tab.open("/")
            return await tab.call("() => document.body.innerText")

    assert asyncio.run(visit()) == "fine"


def test_a_tap_that_lands_elsewhere_is_our_fault(pages, monkeypatch):
    usual = Tab._mouse
    monkeypatch.setattr(Tab, "_mouse", lambda tab, action, x, y: usual(tab, action, x / 2, y / 2))
    with pytest.raises(HarnessError, match="put a tap"):
        pages.text_of("<p>Hello", taps=1)


@pytest.mark.parametrize(
    "wait",
    [
        "for (let turn = 0; turn < 8; turn++) await navigator.serviceWorker.getRegistrations(), root.append('.')",
        "await new Promise(done => new Worker(URL.createObjectURL(new Blob(['postMessage(1)']))).onmessage = done)",
    ],
)
def test_an_app_that_asks_the_browser_something_first_is_waited_for(pages, wait):
    assert pages.text_of(f"<p id=root><script type=module>{wait}; root.textContent = 'Ready'</script>") == "Ready"
