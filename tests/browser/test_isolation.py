import asyncio

import pytest

from screenproof.benchmark_app import Viewport
from screenproof.browser import ORIGIN, Browser, NetworkPolicy, Request, Site
from screenproof.errors import HarnessError

TRACES = """async () => ({
  local: localStorage.length, session: sessionStorage.length, name: window.name, cookie: document.cookie,
  history: history.length - 1, state: history.state, scroll: scrollY, global: window.planted,
  hover: document.querySelectorAll('button:hover').length, typed: document.querySelector('input').value,
  databases: (await indexedDB.databases()).length, caches: (await caches.keys()).length,
  files: (await Array.fromAsync((await navigator.storage.getDirectory()).keys())).length,
})"""
PLANT = "localStorage.a = sessionStorage.a = window.name = 'x'"
HOARDS = {
    "web storage": PLANT,
    "history": "history.replaceState({ a: 1 }, ''); history.pushState({ a: 2 }, '', '#deeper')",
    "the document": "window.planted = 1; scrollTo(0, 900); document.querySelector('input').value = 'x'",
    "a cookie": "document.cookie = 'a=1; max-age=999'",
    "the cookie store": "await cookieStore.set('a', '1')",
    "a database": "indexedDB.open('db')",
    "a cache": "await caches.open('cache')",
    "a file": "await (await navigator.storage.getDirectory()).getFileHandle('file', { create: true })",
    "a worker": "const code = new Blob(['caches.open(1).then(_ => postMessage(1))']);"
    "const worker = new Worker(URL.createObjectURL(code));"
    "await new Promise(done => worker.onmessage = done)",
    "a frame": "const frame = document.body.appendChild(document.createElement('iframe'));"
    "frame.contentDocument.cookie = 'a=1'; await frame.contentWindow.caches.open('cache'); frame.remove()",
    "an earlier document": "document.cookie = 'a=1'; document.forms[0].submit()",
    **{
        f"a listener for {event}": f"addEventListener('{event}', () => {{ {PLANT}; document.cookie = 'a=1' }})"
        for event in ("pagehide", "unload", "beforeunload", "visibilitychange")
    },
    "a refusal to leave": f"{PLANT}; onbeforeunload = event => event.preventDefault();"
    "navigation.onnavigate = event => event.intercept()",
}


@pytest.mark.parametrize("hoard", HOARDS)
def test_nothing_passes_from_one_visit_to_the_next(pages, hoard):
    html = f"""<button onclick="window.work = hoard()">tap me</button><form><input></form><p style="height: 3000px">
      <script>async function hoard() {{ {HOARDS[hoard]} }}</script>"""

    async def visit(fresh):
        async with pages.browser.tab(Site(documents={"/index.html": html.encode()}), Viewport(), scale=1) as tab:
            await tab.open("/")
            await tab.tap(20, 15)
            await tab.call("() => window.work")
            # Looking for traces would itself call for the thorough wipe, so each visit looks only once.
            await (tab.open("/") if fresh else tab.call("type => dispatchEvent(new Event(type))", hoard.split()[-1]))
            return {name for name, trace in (await tab.call(TRACES)).items() if trace}

    assert pages.run(visit(fresh=False)) - {"hover"}
    assert pages.run(visit(fresh=True)) == set()


def test_a_reused_tab_does_not_show_the_last_sites_files(pages):
    def site(word):
        script = f"document.write('{word}')".encode()
        return Site(documents={"/index.html": b"<script src=a.js></script>", "/a.js": script})

    async def visit():
        async with pages.browser.tab(site("one"), Viewport()) as tab:
            await tab.open("/")
            await tab.open("/", site("two"))
            return await tab.call("() => document.body.innerText")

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
