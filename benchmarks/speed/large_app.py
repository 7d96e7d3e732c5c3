"""An app of any number of screens: four tabs, each the root of a tree of pages. Its designs are its own screenshots."""

import asyncio
import json
from pathlib import Path
from random import Random

from jinja2 import Template

from screenproof.benchmark_app import Viewport
from screenproof.browser import Browser, Site

_TABS = 4
_CHILDREN = 5
_PAGE = Path(__file__).with_name("large_app.html.jinja")


def write_large_app(folder: Path, count: int, seed: str) -> tuple[Path, Path]:
    """The folders of its ground truth and of its one run."""
    random = Random(seed)

    def words(number: int) -> str:
        syllables = [random.choice("bdfgkmnprstvz") + random.choice("aeiou") for _ in range(3 * number)]
        return " ".join("".join(syllables[3 * n : 3 * n + 3]) for n in range(number)).capitalize()

    pages = [{"title": words(1 if n < _TABS else 2), "lines": [words(3) for _ in range(10)]} for n in range(count)]
    parents = {n: (n - _TABS) // _CHILDREN for n in range(_TABS, count)}
    html = Template(_PAGE.read_text()).render(pages=pages, parents=parents, tabs=_TABS)
    app, project = folder / "large", folder / "large__sample__agentic"
    for made in (app, project):
        made.mkdir(parents=True)
    (project / "index.html").write_text(html)
    asyncio.run(_photograph(Site(project), app, count))
    metadata = {
        "tab_structure": [f"page{n}" for n in range(_TABS)],
        "pages": [
            {
                "page_name": f"page{n}",
                "screenshot": f"{n}.png",
                "page_type": "sub_page" if n in parents else "main_page",
            }
            for n in range(count)
        ],
        "page_relationships": [
            {"page": f"page{n}", "parent": f"page{parent}", "trigger": f"Tap '{pages[n]['title']}'"}
            for n, parent in parents.items()
        ],
    }
    (app / "metadata.json").write_text(json.dumps(metadata))
    return app, project


async def _photograph(site: Site, folder: Path, count: int) -> None:
    async with Browser() as browser, browser.tab(site, Viewport()) as tab:
        await tab.open("/")
        for number in range(count):
            await tab.call("number => show(number)", number)
            (folder / f"{number}.png").write_bytes(await tab.screenshot())
