"""A three-screen app and plain HTML runs of it, which need no install and no bundler."""

import asyncio
import json
from pathlib import Path

from screenproof.benchmark_app import Viewport
from screenproof.browser import Browser, Site

PAGE = Path(__file__).with_name("tiny_app.html").read_text()
SCREENS = {"loans": "main_page", "search": "main_page", "renewal": "sub_page"}
CHILD_CASE = "parent_child__loans__to__renewal"
METADATA = {
    "app_name": "Library",
    "tab_structure": ["loans", "search"],
    "pages": [{"page_name": name, "page_type": kind, "screenshot": f"{name}.png"} for name, kind in SCREENS.items()],
    "page_relationships": [{"page": "renewal", "parent": "loans", "trigger": "Tap 'Renew all'"}],
}
GOOD = PAGE
MISWIRED = PAGE.replace("""onclick="show('renewal')""", """onclick="show('search')""")
ROUGH = PAGE.replace("padding: 64px 24px", "padding: 200px 90px; color: #a22; background: #ffd")


def write_app(folder):
    async def photograph():
        site = Site(documents={"/index.html": PAGE.encode()})
        async with Browser() as browser, browser.tab(site, Viewport()) as tab:
            for name in SCREENS:
                await tab.open(f"/?at={name}")
                (folder / f"{name}.png").write_bytes(await tab.screenshot())

    folder.mkdir(parents=True)
    asyncio.run(photograph())
    (folder / "metadata.json").write_text(json.dumps(METADATA))
    return folder


def write_run(folder, page=GOOD):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "index.html").write_text(page)
    return folder
