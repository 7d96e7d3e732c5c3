"""Do the DOM and the screenshot agree? `python -m benchmarks.layout.agreement [PAGES]`.

PAGES holds `reference/` with NAME.html and NAME.png (1280 px wide), and beside it a folder of NAME.html for each model.
"""

import argparse
import asyncio
import statistics
import tempfile
from collections.abc import Sequence
from pathlib import Path

from PIL import Image
from scipy.stats import spearmanr

from benchmarks.samples.render import app_pages, sample_apps
from evaluator.pages.documents import Document, DocumentSite
from evaluator.pages.scorer import Original, PageOptions, PageScorer
from screenproof.benchmark_app import Viewport
from screenproof.browser import Browser, NetworkPolicy, Site
from screenproof.layout.dom import survey_page
from screenproof.layout.formats import PageScore

WINDOW = Viewport(1280, 720)
Pairs = Sequence[tuple[Original, Document]]


def predictions(pages: Path) -> list[Path]:
    return sorted(file for file in pages.glob("*/*.html") if file.parent.name != "reference")


async def scores(pairs: Pairs, viewport: Viewport | None = None) -> list[PageScore]:
    async with PageScorer(PageOptions(viewport, offline=True)) as scorer:
        return [scored.score for scored in await asyncio.gather(*(scorer.score(*pair) for pair in pairs))]


async def screenshots(pages: Sequence[Document], viewport: Viewport, scale: int, folder: Path) -> list[Path]:
    files = [Path(tempfile.mkdtemp(dir=folder)) / "page.png" for _ in pages]
    async with Browser(NetworkPolicy(offline=True)) as browser, browser.tab(Site(), viewport, scale) as tab:
        for page, file in zip(pages, files, strict=True):
            await DocumentSite(page).show(tab)
            file.write_bytes(await tab.screenshot((await survey_page(tab, whole_page=True)).height))
    return files


def as_jpeg(file: Path) -> Path:
    Image.open(file).convert("RGB").save(file.with_suffix(".jpg"), quality=75)
    return file.with_suffix(".jpg")


async def report(
    title: str, images: Sequence[Path], pages: Sequence[Document], viewport: Viewport | None = None
) -> None:
    found = await scores(list(zip(images, pages, strict=True)), viewport)
    names = ("rda", "gda", "sda")
    means = "  ".join(
        f"{name.upper()} {statistics.fmean(getattr(each, name) for each in found):5.1f}" for name in names
    )
    print(f"{title:<58}{means}  ({len(found)} pages)", flush=True)


async def on_samples(scratch: Path) -> None:
    samples = {image: Document.of_text(html) for app in sample_apps() for image, html in app_pages(app).items()}
    images, pages = list(samples), list(samples.values())
    await report("Sample apps against their screenshots", images, pages)
    dense = await screenshots(pages, Viewport(), 3, scratch)
    await report("  against screenshots at 3x, as JPEG of quality 75", list(map(as_jpeg, dense)), pages)
    for title, same_app in (("another screen of the app", True), ("a screen of another app", False)):
        others = [_next_image(images, image, same_app) for image in images]
        await report(f"  against {title}", others, pages)


def _next_image(images: list[Path], image: Path, same_app: bool) -> Path:
    start = images.index(image) + (1 if same_app else len(images) // 2)
    return next(other for other in images[start:] + images if (other.parent == image.parent) == same_app)


async def on_pages(folder: Path, scratch: Path) -> None:
    files = sorted((folder / "reference").glob("*.html"))
    pages = list(map(Document.of_file, files))
    published = [file.with_suffix(".png") for file in files]
    own = await screenshots(pages, WINDOW, 1, scratch)
    await report("Real pages against screenshots taken here", own, pages, WINDOW)
    await report("  against the published ones, which have other fonts", published, pages, WINDOW)
    attempts = predictions(folder)

    async def rewards(references: Sequence[Original]) -> list[float]:
        by_name = dict(zip((file.name for file in files), references, strict=True))
        found = await scores([(by_name[file.name], Document.of_file(file)) for file in attempts], WINDOW)
        return [score.reward or 0 for score in found]

    from_html = await rewards(pages)
    for title, images in (("screenshots taken here", own), ("the published screenshots", published)):
        agreement = spearmanr(from_html, await rewards(images)).statistic
        print(f"Spearman of {len(attempts)} rewards, HTML against {title}: {agreement:.3f}")
    for model in sorted({file.parent for file in attempts}):
        mean = statistics.fmean(value for file, value in zip(attempts, from_html, strict=True) if file.parent == model)
        print(f"Mean reward of {model.name}: {mean:.3f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pages", nargs="?", type=Path, help="default: the sample apps")
    folder = parser.parse_args().pages
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(on_pages(folder, Path(scratch)) if folder else on_samples(Path(scratch)))


if __name__ == "__main__":
    main()
