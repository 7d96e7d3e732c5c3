"""How the `local` judge orders attempts whose quality is known, and what it costs.

python -m benchmarks.local_judge samples RUNS     sample runs that `evaluator eval --batch` has evaluated
python -m benchmarks.local_judge pages FOLDER     reference/<page>.png, and <model>/<page>.html for each model
"""

import argparse
import asyncio
import io
import os
import shutil
import statistics
import tempfile
import time
from pathlib import Path

from PIL import Image

from evaluator.pages.documents import PAGE_PATH, Document, DocumentSite
from evaluator.pages.references import image_target
from screenproof.browser import Browser, NetworkPolicy
from screenproof.cache import cache_root
from screenproof.formats.base import load
from screenproof.images import open_image
from screenproof.layout.canvas import reading_scale
from screenproof.layout.compare import score_as_page
from screenproof.layout.formats import LAYOUT_FILE, LayoutResult
from testgen.cases import load_app
from testgen.judging.borda import borda_scores, odds_from_scores
from testgen.judging.entrants import Entrant, found_shots
from testgen.judging.formats import LOCAL_JUDGE, VISUAL_REPORT_FILE, VisualReport
from testgen.judging.local import likeness
from testgen.judging.perceptual import perceptual_likeness
from testgen.judging.run import Judge, judge_app
from testgen.navigation.formats import SCREEN_MAP_FILE, ScreenMap

_SAMPLE_APPS = Path(__file__).parents[1] / "input/mobileforge"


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


def cost(runs: Path) -> None:
    """CPU time for one app's stored evidence, with no likeness known. The designs' elements are already read."""
    faithful = min(runs.glob("*faithful*"))
    app = load_app(_SAMPLE_APPS / faithful.name.partition("__")[0])
    rough = faithful.with_name(faithful.name.replace("faithful", "rough"))
    steps = {"An app's first run": faithful, "Each further run": rough, "An unchanged run": rough}
    print("| Step | CPU seconds |\n|---|---|")
    with tempfile.TemporaryDirectory() as scratch:
        shutil.copytree(cache_root() / "elements", Path(scratch, "elements"))
        os.environ["SCREENPROOF_CACHE"] = scratch
        for step, run in steps.items():
            folder, started = run / "eval", time.process_time()
            evidence = load(folder / SCREEN_MAP_FILE, ScreenMap), load(folder / LAYOUT_FILE, LayoutResult)
            entrant = Entrant(run.name, run.name, Path(scratch, f"{run.name}.json"), found_shots(folder, *evidence))
            asyncio.run(judge_app(app, [entrant], Judge()))
            print(f"| {step} | {time.process_time() - started:.2f} |")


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
        print()
        cost(arguments.folder)
    else:
        asyncio.run(pages(arguments.folder))


if __name__ == "__main__":
    main()
