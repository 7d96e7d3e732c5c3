"""Time Screenproof and MobileForge's protocol on one batch: `python -m benchmarks.speed`. Keep the machine quiet."""

import argparse
import shutil
import tempfile
import uuid
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from benchmarks.speed.meter import Cost, measured, own_cache, run
from benchmarks.speed.projects import write_apps, write_runs
from screenproof.build.formats import RESULT_FILE, BuildResult
from screenproof.build.store import Store
from screenproof.cache import cache_folder
from screenproof.formats.base import load
from screenproof.machine.cores import usable_cores
from testgen.navigation.formats import TEST_REPORT_FILE

_RESULTS_IN_THE_CACHE = ("builds", "bundles", "likeness")


class Bench:
    def __init__(self, work: Path, count: int) -> None:
        self.work, self.apps = work, write_apps(work / "input")
        self.runs = write_runs(work / "runs", count, uuid.uuid4().hex)

    def evaluate(self, title: str, *flags: object, fresh: bool = True, memory: bool = False) -> Cost:
        if fresh:
            results = [*(run / "eval" for run in self.runs), self.work / "runs/report"]
            for folder in [*results, *map(cache_folder, _RESULTS_IN_THE_CACHE)]:
                shutil.rmtree(folder, ignore_errors=True)
        with measured(title, memory) as cost:
            run("evaluator", "eval", "--input", self.apps, *flags)
        return cost

    def baseline(self, title: str, runs: Sequence[Path], at_once: int) -> Cost:
        """On copies that have their packages installed."""
        copies = Path(tempfile.mkdtemp(dir=self.work))
        for project in runs:
            dependencies = load(project / "eval" / RESULT_FILE, BuildResult).dependencies
            assert dependencies
            modules = shutil.copytree(project, copies / project.name) / "node_modules"
            modules.mkdir()
            for package in Store(dependencies).modules.iterdir():
                (modules / package.name).symlink_to(package)

        def one(project: Path) -> None:
            run("benchmarks.speed.baseline", copies / project.name, project / "eval" / TEST_REPORT_FILE)

        with measured(title) as cost, ThreadPoolExecutor(at_once) as pool:
            list(pool.map(one, runs))
        return cost


def compare(bench: Bench, serial_runs: int, parallel: Sequence[int]) -> None:
    count, batch = len(bench.runs), ("--batch", "--dir", bench.work / "runs")
    bench.evaluate("Screenproof, one run, empty cache", "--dir", bench.runs[0])
    bench.evaluate("Screenproof, one run of the other app, packages warm", "--dir", bench.runs[1])
    alone = bench.evaluate("Screenproof, one run", "--dir", bench.runs[0])
    same_work = bench.evaluate(f"Screenproof, {count} runs, build and navigation", *batch, "--only", "navigation_test")
    every_axis = bench.evaluate(f"Screenproof, {count} runs, all axes", *batch, memory=True)
    again = bench.evaluate(f"Screenproof, {count} runs, unchanged", *batch, fresh=False)
    best = min(bench.baseline(f"Baseline, {count} runs, {n} at once", bench.runs, n).seconds for n in parallel)
    first = bench.baseline("Baseline, one run", bench.runs[:1], 1).seconds
    others = bench.baseline(f"Baseline, {serial_runs - 1} more runs, one at a time", bench.runs[1:serial_runs], 1)
    serial = (first + others.seconds) * count / serial_runs
    scaled = f" (scaled from {serial_runs} runs)" if serial_runs < count else ""
    print(f"\nAll axes, against the baseline one at a time: {serial / every_axis.seconds:.1f}×{scaled}")
    print(f"All axes, against the baseline in parallel: {best / every_axis.seconds:.1f}×")
    print(f"Build and navigation, against the baseline in parallel: {best / same_work.seconds:.1f}×")
    print(f"One run: {first / alone.seconds:.1f}×")
    print(f"Unchanged batch: {again.seconds / every_axis.seconds:.1%} of the first time")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.speed", description=__doc__)
    parser.add_argument("--runs", type=int, default=24)
    parser.add_argument("--serial-runs", type=int, help="time the slowest baseline on this many runs, and scale it")
    usual = [4 * usable_cores(), 6 * usable_cores()]
    parser.add_argument("--parallel", type=int, nargs="+", default=usual, help="the baseline's runs at once, to try")
    arguments = parser.parse_args()
    if arguments.runs < 2 or not 1 < (arguments.serial_runs or 2) <= arguments.runs:
        parser.error("--runs and --serial-runs must be at least 2, and the second no more than the first")
    with tempfile.TemporaryDirectory(prefix="screenproof-bench-") as work, own_cache(Path(work)):
        compare(Bench(Path(work), arguments.runs), arguments.serial_runs or arguments.runs, arguments.parallel)


if __name__ == "__main__":
    main()
