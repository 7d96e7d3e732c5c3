import asyncio
import json
import shutil
import threading
from collections import Counter
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from annotator.capture.app import capture_app
from annotator.capture.page_set import KeptPage, split
from screenproof.benchmark_app import Viewport, load_metadata
from screenproof.browser import Browser, Site
from screenproof.errors import InputError

STYLED = "<link rel=stylesheet href=style.css><h1>{0}</h1><p>Notes on {0}, 你好</p><img src=dot.png>"


@pytest.mark.slow
def test_a_project_passes_its_own_capture_and_its_miswired_twin_does_not(command, repository, tmp_path):
    runs = {kind: tmp_path / "runs" / f"trailhead__{kind}__agentic" for kind in ("faithful", "miswired")}
    for kind, run in runs.items():
        sample = repository / f"output/mobileforge/trailhead__sample-{kind}__agentic"
        shutil.copytree(sample, run, ignore=shutil.ignore_patterns("eval"))
    app = tmp_path / "input" / "trailhead"
    command("annotator", "capture", runs["faithful"], "--out", app)
    command("annotator", "validate", app)
    metadata = load_metadata(app)
    assert metadata.tab_structure == ["explore", "saved", "journal", "profile"]
    assert Counter(page.page_type for page in metadata.pages) == Counter(main_page=4, sub_page=5, overlay=1, sub_tab=1)

    command(
        "evaluator", "eval", "--batch", "-d", tmp_path / "runs", "-i", app.parent, "--only", "navigation_test,layout"
    )
    faithful, miswired = (json.loads((run / "eval/test_report.json").read_text()) for run in runs.values())
    assert faithful["strict_pass_rate"] == 1
    assert json.loads((runs["faithful"] / "eval/layout.json").read_text())["rda"] >= 99
    failed = Counter(case["to_page"] for case in miswired["details"] if not case["passed"])
    assert failed == Counter(saved=3, journal=3, trail_conditions=1, settings=1)
    assert "overwrites nothing" in command("annotator", "capture", runs["faithful"], "--out", app, status=1).stderr


@pytest.fixture
def servers():
    """A site, and another origin that it points to. Each notes what it was asked."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.server.asked.append(f"{self.command} {self.path}")
            self.send_response(302 if self.path == "/away" else 200)
            self.send_header("location", other.url)
            self.send_header("content-type", "text/html")
            self.end_headers()
            self.wfile.write(pages.get(self.path, "").encode())

        do_POST = do_GET

        def log_message(self, *_):
            pass

    site, other = (ThreadingHTTPServer(("127.0.0.1", 0), Handler) for _ in range(2))
    for server in (site, other):
        server.asked, server.url = [], f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    pages = {
        "/": f"""<br><br><h1>Library</h1><p><a href="{site.url}/hours">Opening hours</a>
          <p><a href="{other.url}">Partner</a>
          <p><a href="/away">Moved</a><form action="/search"><button>Search</button></form>
          <button onclick="fetch('/order', {{method: 'POST'}})">Order</button>""",
        "/hours": "<br><br><h2>When we open</h2><ul><li>Weekdays from nine<li>Closed on Sundays</ul>",
    }
    yield site, other
    for server in (site, other):
        server.shutdown()
        server.server_close()


def test_a_live_site_is_walked_on_its_own_origin_and_nothing_is_submitted(servers, tmp_path):
    site, other = servers
    metadata = asyncio.run(capture_app(site.url, tmp_path / "app"))
    assert [(link.parent, link.trigger, link.page) for link in metadata.page_relationships] == [
        ("library", 'Tap "Opening hours"', "when_we_open")
    ]
    assert (sorted(site.asked), other.asked) == (["GET /", "GET /away", "GET /hours"], [])
    with pytest.raises(InputError, match="redirects to another origin"):
        asyncio.run(capture_app(f"{site.url}/away", tmp_path / "moved"))


@pytest.fixture
def saved_pages(tmp_path):
    folder = tmp_path / "saved"
    folder.mkdir()
    (folder / "style.css").write_text("h1 { color: rgb(200, 0, 0); background: url(dot.png) no-repeat right }")
    Image.new("RGB", (40, 40), "teal").save(folder / "dot.png")
    return folder


def test_a_saved_archive_is_captured_with_its_styles(saved_pages, tmp_path):
    async def archive():
        site = Site(saved_pages, documents={"/index.html": ("<br><br>" + STYLED.format("Ferns")).encode()})
        async with Browser() as browser, browser.tab(site, Viewport()) as tab:
            await tab.open("/")
            return await tab.archive()

    (tmp_path / "ferns.MHTML").write_bytes(asyncio.run(archive()))
    asyncio.run(capture_app(str(tmp_path / "ferns.MHTML"), tmp_path / "app"))
    elements = json.loads((tmp_path / "app/01_ferns.png.elements.json").read_text())["elements"]
    texts = {element["text"]: element["colour"] for element in elements if element["kind"] == "text"}
    assert texts["Ferns"] == pytest.approx([200, 0, 0], abs=12)
    assert any("你好" in text for text in texts)


def test_a_set_of_pages_is_filtered_self_contained_and_readable_by_the_scorer(command, saved_pages, tmp_path):
    pages = {
        "ferns": STYLED.format("Ferns"),
        "mosses": STYLED.format("Mosses"),
        "twin": "<!-- other markup -->" + STYLED.format("Ferns"),
        "blank": "<style>p { color: red }</style><p></p>",
        "gone": "<h1 style='color:red'>404 Not Found</h1>",
        "plain": "<p>No styles here</p>",
        "long": "<p style='height:20000px'>Tall</p>",
    }
    for name, html in pages.items():
        (saved_pages / f"{name}.html").write_text(html)
    (saved_pages / "list.txt").write_text("\ufeff" + "\r\n".join(f"{name}.html" for name in [*pages, "absent"]))
    out = tmp_path / "set"
    command("annotator", "capture", saved_pages / "list.txt", "--out", out)

    kept, dropped = (
        map(json.loads, (out / f"{name}.jsonl").read_text().splitlines()) for name in ("manifest", "dropped")
    )
    assert sorted(row["split"] for row in kept) == ["test", "train"]
    assert [row["reason"] for row in dropped] == ["duplicate", "blank", "broken", "unstyled", "outsized", "broken"]
    page = (out / "pages/ferns.html").read_text()
    assert page.count("data:image/png") == 2 and "localhost" not in page and "你好" in page

    command("evaluator", "pages", "--manifest", out / "manifest.jsonl", "--generated", saved_pages, "-o", "scores")
    rows = [json.loads(line) for line in next((tmp_path / "scores").glob("*.jsonl")).read_text().splitlines()]
    assert [row["rda"] for row in rows] == [100, 100]


@settings(derandomize=True, deadline=None)
@given(st.lists(st.sampled_from("abc"), max_size=60), st.floats(0, 1), st.integers(0, 9))
def test_the_split_is_seeded_and_gives_each_bucket_its_share(buckets, share, seed):
    def splits(order):
        files = {"source": "", "reference": "", "screenshot": "", "group_count": 1}
        pages = [KeptPage(id=str(number), bucket=bucket, **files) for number, bucket in order]
        split(pages, share, seed)
        return {page.id: (page.bucket, page.split) for page in pages}

    counts = Counter(splits(enumerate(buckets)).values())
    assert all(abs(counts[bucket, "test"] - buckets.count(bucket) * share) <= 1 for bucket in "abc")
    assert splits(enumerate(buckets)) == splits(reversed(list(enumerate(buckets))))
