"""A set of single pages, in the manner of WebRenderBench: self-contained, filtered, bucketed and split."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, Literal

from annotator.capture.app import require_empty
from annotator.capture.archive import self_contained
from annotator.capture.sources import ARCHIVE_SUFFIXES, HTML_SUFFIXES, is_url, open_source
from annotator.naming import page_name, unused
from screenproof.benchmark_app import Viewport
from screenproof.browser import Browser, NetworkPolicy, PageFault, Site, Tab
from screenproof.build import BuildOptions
from screenproof.errors import HarnessError, InputError
from screenproof.files import digest, is_clutter, read_text, write_atomically
from screenproof.formats.base import Record
from screenproof.layout.dom import read_dom
from screenproof.layout.elements import MAX_ELEMENTS
from screenproof.layout.groups import bucket_of, group_count
from testgen.navigation.wording import vocabulary

MANIFEST_FILE = "manifest.jsonl"
DROPPED_FILE = "dropped.jsonl"
VIEWPORT = Viewport(1920, 1080)
MAX_HEIGHT = VIEWPORT.height * 8
MAX_PAGE_BYTES = 16 * 2**20
_ERROR_PAGE_LENGTH = 300
_SAVED_PAGES = HTML_SUFFIXES + ARCHIVE_SUFFIXES
_FACTS = Path(__file__).parent / "scripts" / "facts.js"


class KeptPage(Record):
    id: str
    source: str
    reference: str
    screenshot: str
    group_count: int
    bucket: str
    split: Literal["train", "test"] = "train"


class DroppedPage(Record):
    source: str
    reason: Literal["blank", "broken", "unstyled", "outsized", "duplicate", "error"]
    """`error` is our fault or the network's, and the others are the page's."""
    detail: str


def is_page_list(source: str) -> bool:
    """A text file of addresses and paths, or a folder of saved pages that is no app."""
    path = Path(source)
    if is_url(source) or not path.is_dir():
        return not is_url(source) and path.suffix.lower() == ".txt"
    return not any((path / name).exists() for name in ("index.html", "package.json")) and bool(list_pages(source))


def list_pages(source: str) -> dict[str, str]:
    """Each page as the user wrote it, and where to find it."""
    path = Path(source)
    if is_url(source) or path.suffix.lower() in _SAVED_PAGES:
        return {source if is_url(source) else path.name: source}
    if path.is_dir():
        files = [file for file in sorted(path.iterdir()) if file.suffix.lower() in _SAVED_PAGES]
        return {file.name: str(file) for file in files if not is_clutter(file.name)}
    lines = [line for line in map(str.strip, read_text(path).splitlines()) if line and not line.startswith("#")]
    return {line: line if is_url(line) else str(path.parent / line) for line in lines}


async def capture_pages(
    pages: dict[str, str],
    out: Path,
    test_share: float = 0.5,
    seed: int = 0,
    options: BuildOptions | None = None,
    on_page: Callable[[KeptPage | DroppedPage], None] = lambda _: None,
) -> tuple[list[KeptPage], list[DroppedPage]]:
    require_empty(out)
    if not pages:
        raise InputError("The list names no pages.")
    options = options or BuildOptions()
    kept: dict[str, KeptPage] = {}
    dropped: list[DroppedPage] = []
    async with Browser(NetworkPolicy(offline=options.offline)) as browser, browser.tab(Site(), VIEWPORT, 1) as tab:
        for source, place in pages.items():
            try:
                page = await _capture(tab, source, place, out, kept, options)
            except (InputError, PageFault) as fault:
                page = DroppedPage(source=source, reason="broken", detail=str(fault).replace(place, source))
            except HarnessError as error:
                page = DroppedPage(source=source, reason="error", detail=str(error))
            if isinstance(page, DroppedPage):
                dropped.append(page)
            on_page(page)
    rows = list(kept.values())
    split(rows, test_share, seed)
    for name, records in ((MANIFEST_FILE, rows), (DROPPED_FILE, dropped)):
        write_atomically(out / name, "".join(f"{record.model_dump_json()}\n" for record in records))
    return rows, dropped


def split(pages: list[KeptPage], test_share: float, seed: int) -> None:
    """Give the test set its share of every bucket. What rounding leaves over in one goes to the next."""
    ordered = sorted(pages, key=lambda page: (page.bucket, digest(seed, page.id)))
    for place, page in enumerate(ordered):
        page.split = "test" if int((place + 1) * test_share + 0.5) > int(place * test_share + 0.5) else "train"


async def _capture(
    tab: Tab, source: str, place: str, out: Path, kept: dict[str, KeptPage], options: BuildOptions
) -> KeptPage | DroppedPage:
    async with open_source(place, options) as site:
        await tab.open(site.base, site)
        if objection := _objection(source, await tab.call(_FACTS, isolated=True)):
            return objection
        document = self_contained(await tab.archive(), source).encode()
    if len(document) > MAX_PAGE_BYTES:
        return DroppedPage(source=source, reason="outsized", detail=f"{len(document):,} bytes with its pictures")
    # What is measured is the file that is kept.
    await tab.open("/", Site(documents={"/index.html": document}))
    layout = await read_dom(tab, whole_page=True)
    if not layout.elements:
        return DroppedPage(source=source, reason="blank", detail="it shows nothing")
    look = digest([element.model_dump() for element in layout.elements])
    if look in kept:
        return DroppedPage(source=source, reason="duplicate", detail=f"it looks the same as {kept[look].source}")
    stem = page_name(source.partition("://")[2] if is_url(source) else Path(source).stem, "page")
    name, count = unused(stem, {page.id for page in kept.values()}), group_count(layout)
    files = {"reference": f"pages/{name}.html", "screenshot": f"screenshots/{name}.png"}
    write_atomically(out / files["reference"], document)
    write_atomically(out / files["screenshot"], await tab.screenshot(round(layout.height)))
    kept[look] = KeptPage(id=name, source=source, group_count=count, bucket=bucket_of(count), **files)
    return kept[look]


def _objection(source: str, facts: dict[str, Any]) -> DroppedPage | None:
    text = " ".join(facts["text"].split())
    if len(text) < _ERROR_PAGE_LENGTH and any(vocabulary().says(sign, text) for sign in ("not_found", "error_page")):
        return DroppedPage(source=source, reason="broken", detail=f"it says: {text[:80]}")
    if facts["height"] > MAX_HEIGHT or facts["elements"] > MAX_ELEMENTS:
        detail = f"{facts['height']:,} px tall, with {facts['elements']:,} elements"
        return DroppedPage(source=source, reason="outsized", detail=detail)
    if text and not facts["styled"]:
        return DroppedPage(source=source, reason="unstyled", detail="it has no style sheet and no inline style")
    return None
