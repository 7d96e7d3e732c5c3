"""The speed of the source analysis, and its import graph against the modules that Vite loads.

python -m benchmarks.quality speed [--repeats N]
python -m benchmarks.quality graph [RUN_FOLDER ...]
"""

import argparse
import asyncio
import json
import shutil
import statistics
import sys
import tempfile
import time
from pathlib import Path

from evaluator.quality.analysis import analyse_project
from evaluator.quality.sources import SCRIPTS, count_lines
from screenproof.build import BuildOptions, build_project, find_project
from screenproof.build.listing import copy_files

SAMPLES = Path(__file__).parent.parent / "output/mobileforge"
SPEED_SAMPLE = SAMPLES / "trailhead__sample-faithful__agentic"
_LISTING_CONFIG = Path(__file__).with_name("list_modules.config.mjs")


def grow_project(folder: Path, lines: int) -> None:
    """Copies of a sample side by side, every one of them rendered, until there are so many lines."""
    copy_files(find_project(SPEED_SAMPLE).files, folder)
    each = sum(count_lines(path.read_bytes()) for path in SPEED_SAMPLE.glob("src/**/*.ts*") if path.stem != "main")
    apps = [f"App{number}" for number in range(-(-lines // each))]
    shutil.rmtree(folder / "src")
    for app in apps:
        shutil.copytree(SPEED_SAMPLE / "src", folder / "src" / app, ignore=shutil.ignore_patterns("main.tsx"))
    imports = "".join(f'import {app} from "./{app}/App";\n' for app in apps)
    (folder / "src/main.tsx").write_text(f"{imports}root.render([{', '.join(f'<{app} />' for app in apps)}]);")


def speed(repeats: int) -> None:
    analyse_project(SPEED_SAMPLE)
    for lines in (10_000, 100_000):
        with tempfile.TemporaryDirectory() as folder:
            grow_project(Path(folder), lines)
            processor, wall = [], []
            for _ in range(repeats):
                used, started = time.process_time(), time.perf_counter()
                result = analyse_project(Path(folder))
                processor.append(time.process_time() - used)
                wall.append(time.perf_counter() - started)
        assert result.scale and result.component_reuse and not result.component_reuse.dead_components
        size = f"{result.scale.total_loc:7,} lines in {result.scale.file_count:5,} files"
        times = f"{statistics.median(wall):.3f} s, {statistics.median(processor):.3f} CPU-s"
        print(f"{size}: median {times}; best {min(processor):.3f} CPU-s")


def modules_that_vite_loads(run: Path) -> list[str]:
    """From a real build of a copy, with a plugin that writes Vite's module graph into the bundle."""
    files = dict(find_project(run).files)
    config = next(name for name in files if name.startswith("vite.config."))
    files[f"own.{config}"] = files.pop(config)
    with tempfile.TemporaryDirectory() as folder:
        copy_files(files, Path(folder))
        Path(folder, "vite.config.mjs").write_text(_LISTING_CONFIG.read_text().replace("OWN_CONFIG", f"own.{config}"))
        built = asyncio.run(build_project(Path(folder), BuildOptions()))
    assert built.bundle, f"{run} does not bundle: {built.result.reason}"
    loaded = json.loads((built.bundle.folder / "modules.json").read_bytes())
    return sorted(name for name in loaded if name in files and name.endswith(SCRIPTS))


def graph(runs: list[Path]) -> bool:
    agreed = True
    for run in runs:
        ours, theirs = analyse_project(run).import_graph, set(modules_that_vite_loads(run))
        differing = sorted(theirs.symmetric_difference(ours.modules if ours else ()))
        print(f"{run.name}: Vite loads {len(theirs)} scripts; {len(differing)} differ", *differing)
        agreed &= not differing
    return agreed


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["speed", "graph"])
    parser.add_argument("runs", nargs="*", type=Path)
    parser.add_argument("--repeats", type=int, default=5)
    arguments = parser.parse_args()
    if arguments.what == "speed":
        speed(arguments.repeats)
    elif not graph(arguments.runs or sorted(SAMPLES.glob("*__*"))):
        sys.exit(1)


if __name__ == "__main__":
    main()
