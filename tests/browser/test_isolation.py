import asyncio

import pytest

from screenproof.benchmark_app import Viewport
from screenproof.browser import ORIGIN, Browser, NetworkPolicy, Request, Site
from screenproof.errors import HarnessError

HOARDER = b"""<button onclick="hoard()">tap me</button><script>
  async function hoard() {
    localStorage.a = sessionStorage.a = window.name = 'x';
    document.cookie = 'a=1; max-age=999';
    history.pushState({}, '', '/deeper');
    addEventListener('pagehide', () => { localStorage.late = sessionStorage.late = window.name = 'x' });
    indexedDB.open('db');
    await caches.open('cache');
    await (await navigator.storage.getDirectory()).getFileHandle('file', { create: true });
  }
  async function traces() {
    const files = await Array.fromAsync((await navigator.storage.getDirectory()).keys());
    return [localStorage.length, sessionStorage.length, window.name.length, document.cookie.length, history.length - 2,
      (await indexedDB.databases()).length, (await caches.keys()).length, files.length];
  }</script>"""


def test_nothing_passes_from_one_visit_to_the_next(pages):
    async def visit():
        async with pages.browser.tab(Site(documents={"/index.html": HOARDER}), Viewport()) as tab:
            await tab.open("/")
            await tab.tap(20, 15)
            await tab.page.evaluate("hoard()")
            left = await tab.page.evaluate("traces()")
            await tab.open("/")
            return left, await tab.page.evaluate("traces()")

    left, found = pages.run(visit())
    assert all(left)
    assert not any(found)


def test_a_reused_tab_does_not_show_the_last_sites_files(pages):
    def site(word):
        script = f"document.write('{word}')".encode()
        return Site(documents={"/index.html": b"<script src=a.js></script>", "/a.js": script})

    async def visit():
        async with pages.browser.tab(site("one"), Viewport()) as tab:
            await tab.open("/")
            await tab.open("/", site("two"))
            return await tab.page.inner_text("body")

    assert pages.run(visit()) == "two"


def test_a_page_cannot_reach_another_port(pages, neighbour):
    html = f"""<img src="http://{neighbour.host}/a.png"><iframe src="http://{neighbour.host}/"></iframe>
      <script src="http://{neighbour.host}/lib.js"></script><script src="https://{neighbour.host}/lib.js"></script>
      <script>
        navigator.sendBeacon('http://{neighbour.host}/', 'x');
        new WebSocket('ws://{neighbour.host}/');
        new Worker(URL.createObjectURL(new Blob(["fetch('http://{neighbour.host}/')"])));
        fetch('http://{neighbour.host}/lib.js', {{ mode: 'no-cors' }}).catch(() => document.body.append('refused'));
      </script>"""
    assert pages.text_of(html) == "refused"
    assert neighbour.connections == 0
    assert pages.outside_requests[f"http://{neighbour.host}/a.png"] == "placeholder"
    assert pages.outside_requests[f"https://{neighbour.host}/lib.js"] == "blocked"


def test_a_remote_picture_keeps_the_size_that_its_address_names(pages, neighbour):
    html = f"""<img src="https://{neighbour.host}/120/80" onload="document.body.append(width + 'x' + height)">"""
    assert pages.text_of(html) == "120x80"


def test_a_listed_cdn_is_fetched_once_and_its_outage_is_our_fault(pages, neighbour, tmp_path, monkeypatch):
    def page(name):
        return f'<body><script src="http://{neighbour.host}/{name}"></script>'

    online, offline = (Browser(NetworkPolicy(offline=flag, cdns=(neighbour.host,))) for flag in (False, True))
    try:
        pages.run(online.running())
        pages.run(offline.running())
        monkeypatch.setenv("SCREENPROOF_CACHE", str(tmp_path))
        with pytest.raises(HarnessError, match="not in the cache"):
            pages.text_of(page("lib.js"), browser=offline)
        assert [pages.text_of(page("lib.js"), browser=each) for each in (online, offline)] == ["library ran"] * 2
        assert neighbour.connections == 1
        assert pages.text_of(page("absent.js"), browser=online) == ""
        with pytest.raises(HarnessError, match=r"down\.js"):
            pages.text_of(page("down.js"), browser=online)
    finally:
        pages.run(online.__aexit__())
        pages.run(offline.__aexit__())


@pytest.mark.parametrize("path", ["/link.txt", "/%2e%2e/secret.txt", "/.env", "/%00"])
def test_the_file_server_stays_inside_the_bundle(tmp_path, path):
    bundle = tmp_path / "dist"
    bundle.mkdir()
    (tmp_path / "secret.txt").write_text("secret")
    (bundle / ".env").write_text("secret")
    (bundle / "link.txt").symlink_to(tmp_path / "secret.txt")
    assert asyncio.run(Site(bundle).answer(Request(ORIGIN + path, "GET", "script"))).status == 404


def test_a_bundle_is_served_below_its_base_with_a_fallback_for_pages_only(tmp_path):
    (tmp_path / "index.html").write_text("entry")
    (tmp_path / "a.js").write_text("code")

    def get(path, kind):
        return asyncio.run(Site(tmp_path, "/shop/").answer(Request(ORIGIN + path, "GET", kind)))

    assert get("/shop/item/1", "document").body == b"entry"
    assert get("/shop/a.js", "script").body == get("/shop/item/a.js", "script").body == b"code"
    assert get("/shop/b.js", "script").status == 404
