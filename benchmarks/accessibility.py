"""The processor time that axe-core adds to a screen: our audit, against sending and running axe as it comes.

python -m benchmarks.accessibility [--repeats N]
"""

import argparse
import asyncio
import re
import statistics
import tempfile
from collections.abc import Awaitable, Callable
from pathlib import Path

import psutil

from evaluator.accessibility.audit import audit_screen
from screenproof.benchmark_app import Viewport
from screenproof.browser import Browser, Site, Tab
from screenproof.build import BuildOptions, build_project
from screenproof.machine import axe_script

SAMPLE = Path(__file__).parent.parent / "output/mobileforge/trailhead__sample-faithful__agentic"
Work = Callable[[Tab], Awaitable[object]]


def processor_seconds() -> float:
    """Of Python and Chromium."""
    ours = psutil.Process()
    return sum(sum(process.cpu_times()[:4]) for process in (ours, *ours.children(recursive=True)))


async def cost_of_a_screen(browser: Browser, site: Site, paths: list[str], work: Work) -> float:
    async with browser.tab(site, Viewport()) as tab:
        await tab.open("/")
        before = processor_seconds()
        for path in paths:
            await tab.open(path)
            await work(tab)
        return (processor_seconds() - before) / len(paths)


async def measure(run: Path, repeats: int, stock: Path) -> None:
    bundle = (await build_project(run, BuildOptions())).bundle
    assert bundle, f"{run} does not bundle"
    paths = re.findall(r'"(/.*)"', (run / "src/paths.ts").read_text())
    works: dict[str, Work] = {
        "opening": lambda tab: asyncio.sleep(0),
        "axe as it comes": lambda tab: tab.call(stock, isolated=True, patience=6),
        "our audit": audit_screen,
    }
    costs: dict[str, list[float]] = {name: [] for name in works}
    async with Browser() as browser:
        for name, work in list(works.items()) * repeats:
            costs[name].append(await cost_of_a_screen(browser, Site(bundle.folder, bundle.base), paths, work))
    opening = statistics.median(costs.pop("opening"))
    print(f"{len(paths)} screens; opening one takes {opening * 1000:.0f} CPU-ms")
    for name, found in costs.items():
        added = statistics.median(found) - opening
        print(f"{name:16} adds {added * 1000:4.0f} CPU-ms a screen, {added * len(paths):.2f} CPU-s in all")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repeats", type=int, default=3)
    repeats = parser.parse_args().repeats
    with tempfile.TemporaryDirectory() as folder:
        stock = Path(folder, "stock.js")
        stock.write_text(f"() => {{ {axe_script().read_text(encoding='utf-8')}; return axe.run() }}", encoding="utf-8")
        asyncio.run(measure(SAMPLE, repeats, stock))


if __name__ == "__main__":
    main()
