"""How the `local` judge orders attempts whose quality is known, and what it costs.

python -m benchmarks.local_judge samples RUNS     sample runs that `evaluator eval --batch` has evaluated
python -m benchmarks.local_judge pages FOLDER     reference/<page>.png, and <model>/<page>.html for each model
"""

import argparse
import asyncio
import io
import statistics
import time
from pathlib import Path

from PIL import Image

from evaluator.pages.documents import PAGE_PATH, Document, DocumentSite
from evaluator.pages.references import image_target
from screenproof.browser import Browser, NetworkPolicy
from screenproof.formats.base import load
from screenproof.images import open_image
from screenproof.layout.canvas import reading_scale
from screenproof.layout.compare import score_as_page
from testgen.judging.borda import borda_scores, odds_from_scores
from testgen.judging.formats import LOCAL_JUDGE, VISUAL_REPORT_FILE, VisualReport
from testgen.judging.local import likeness
from testgen.judging.perceptual import perceptual_likeness


def samples(runs: Path) -> None:
    print("| App | Faithful above rough | By layout alone | By pixels alone | Faithful | Rough |\n" + "|---" * 6 + "|")
    for faithful in sorted(runs.glob("*faithful*")):
        folders = faithful / "eval", faithful.with_name(faithful.name.replace("faithful", "rough")) / "eval"
        good, poor = (load(f / VISUAL_REPORT_FILE, VisualReport).visual_scores_by_judge[LOCAL_JUDGE] for f in folders)
        pairs = [(good.screens[name], poor.screens[name]) for name in good.screens]
        wins = [sum((a.borda or 0) > (b.borda or 0) for a, b in pairs)]
        for part in ("layout", "perceptual"):
            wins.append(sum(a.likeness_parts.get(part, 0) > b.likeness_parts.get(part, 0) for a, b in pairs))
        counts = " | ".join(f"{count} of {len(pairs)}" for count in wins)
        print(f"| {faithful.name.partition('__')[0]} | {counts} | {good.likeness:.2f} | {poor.likeness:.2f} |")
    screenshots = [folders[0] / screen.screenshot for screen in good.screens.values() if screen.screenshot]
    design = open_image(screenshots[0]).reduce(4)
    started = time.process_time()
    for screenshot in screenshots:
        perceptual_likeness(design, open_image(screenshot))
    print(f"{(time.process_time() - started) / len(screenshots) * 1000:.0f} ms of CPU a screenshot, decoding included")


async def page_parts(browser: Browser, reference: Path, attempt: Path) -> tuple[float, float]:
    """The layout reward and the perceptual likeness, the second over the reference's area."""
    target, design = image_target(reference, None), open_image(reference)
    async with browser.tab(
        DocumentSite(Document.of_file(attempt)), target.viewport, reading_scale(design.width)
    ) as tab:
        await tab.open(PAGE_PATH)
        screenshot = Image.open(io.BytesIO(await tab.screenshot(design.height))).convert("RGB")
        reward = (await score_as_page(tab, target.reference)).reward or 0
    return reward, perceptual_likeness(design.reduce(2), screenshot)


async def pages(folder: Path) -> None:
    references = sorted((folder / "reference").glob("*.png"))
    models = sorted(path.name for path in folder.iterdir() if path.is_dir() and path.name != "reference")
    rows: dict[str, list[tuple[float, ...]]] = {model: [] for model in models}
    async with Browser(NetworkPolicy()) as browser:
        for reference in references:
            parts = {m: await page_parts(browser, reference, folder / m / f"{reference.stem}.html") for m in models}
            scores = {model: likeness(*parts[model]) for model in models}
            borda = borda_scores({model: model for model in models}, odds_from_scores(scores), absent=0)
            for model in models:
                rows[model].append((borda[model], scores[model], *parts[model]))
    print("| Model | Borda | Likeness | Layout | Pixels | Pages won |\n" + "|---" * 6 + "|")
    for model, measured in sorted(rows.items(), key=lambda item: -sum(row[0] for row in item[1])):
        means = " | ".join(f"{statistics.fmean(column):.2f}" for column in zip(*measured, strict=True))
        print(f"| {model} | {means} | {sum(row[0] == 1 for row in measured)} of {len(measured)} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("kind", choices=["samples", "pages"])
    parser.add_argument("folder", type=Path)
    arguments = parser.parse_args()
    if arguments.kind == "samples":
        samples(arguments.folder)
    else:
        asyncio.run(pages(arguments.folder))


if __name__ == "__main__":
    main()
