"""Pages a second, against starting a browser for each pair: `python -m benchmarks.layout.speed [PAGES]`.

PAGES is as for `benchmarks.layout.agreement`. Without it, only the scorer is timed. Run it on a quiet machine.
"""

import argparse
import asyncio
import random
import string
import time
from collections.abc import Awaitable, Callable
from pathlib import Path

from benchmarks.layout.agreement import WINDOW, predictions
from evaluator.pages.documents import Document, DocumentSite
from evaluator.pages.scorer import PageOptions, PageScorer
from screenproof.browser import Browser, NetworkPolicy, Site
from screenproof.layout.dom import read_dom
from screenproof.layout.elements import Element, Layout
from screenproof.layout.scoring import score_layouts

Pairs = list[tuple[Document, Document]]
ROUNDS = 5


async def warm(pairs: Pairs) -> None:
    """One start of the browser is counted, and no reading of references."""
    async with PageScorer(PageOptions(WINDOW, offline=True)) as scorer:
        await asyncio.gather(*(scorer.score(*pair) for pair in pairs))


async def baseline(pairs: Pairs) -> None:
    """The same readers and scorer. Each pair in turn starts a browser and renders both of its pages."""
    for pair in pairs:
        layouts = []
        async with Browser(NetworkPolicy(offline=True)) as browser, browser.tab(Site(), WINDOW, 1) as tab:
            for page in pair:
                await DocumentSite(page).show(tab)
                layouts.append(await read_dom(tab, whole_page=True))
        score_layouts(*layouts)


def timed(title: str, work: Callable[[Pairs], Awaitable[None]], pairs: Pairs) -> float:
    start = time.perf_counter()
    asyncio.run(work(pairs))
    rate = len(pairs) / (time.perf_counter() - start)
    print(f"{title}: {rate:.2f} pages a second ({len(pairs)} pages)")
    return rate


def crowded_page(count: int, text: Callable[[int], str], seed: int) -> Layout:
    chance = random.Random(seed)
    elements = []
    for index in range(count):
        place = {"x": index % 10 * 190 + chance.uniform(0, 6), "y": index // 10 * 30 + chance.uniform(0, 6)}
        looks = {"text": text(index), "font_size": 14} if index % 4 else {"radius": 4}
        colours = {"colour": (index % 200, 0, 0), "background": (255, 255, 255)}
        kind = "text" if index % 4 else "box"
        elements.append(Element(kind=kind, width=chance.uniform(150, 160), height=14, **place, **looks, **colours))
    return Layout(width=1920, height=count * 3, elements=elements)


def time_scorer(count: int = 5000) -> None:
    words = ["".join(random.Random(index).choices(string.ascii_lowercase, k=30)) for index in range(2 * count)]
    cases = {
        "equal texts": (words.__getitem__, words.__getitem__),
        "one text, repeated": (lambda _: "Add to basket", lambda _: "Add to basket"),
        "every text slightly changed": (words.__getitem__, lambda index: words[index][:-1]),
        "no text in common": (words.__getitem__, lambda index: words[count + index]),
    }
    for title, (wanted, offered) in cases.items():
        reference, generated = crowded_page(count, wanted, 1), crowded_page(count, offered, 2)
        start = time.process_time()
        score_layouts(reference, generated)
        print(f"{count} elements a side, {title}: {time.process_time() - start:.2f} CPU-seconds")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pages", nargs="?", type=Path)
    folder = parser.parse_args().pages
    time_scorer()
    if folder:
        pairs = [
            (Document.of_file(folder / "reference" / file.name), Document.of_file(file)) for file in predictions(folder)
        ]
        asyncio.run(warm(pairs))
        ours = timed("Warm browser, references cached", warm, pairs * ROUNDS)
        print(f"{ours / timed('A browser for each pair', baseline, pairs):.1f} times as fast")


if __name__ == "__main__":
    main()
