"""The cost of a type check and a bundle with the packages installed, against `npx tsc --noEmit` and `npx vite build`.

python -m benchmarks.build [RUN_FOLDER] [--repeats N]
"""

import argparse
import asyncio
import os
import shutil
import statistics
import subprocess
import tempfile
import time
import uuid
from collections.abc import Callable
from pathlib import Path

from screenproof.build import build_project, find_project
from screenproof.build.listing import copy_files
from screenproof.build.store import Store

SAMPLE = Path(__file__).parent.parent / "output/mobileforge/trailhead__sample-faithful__agentic"


def median_cost(work: Callable[[], object], repeats: int) -> str:
    processor, wall = [], []
    for _ in range(repeats):
        used, started = sum(os.times()[:4]), time.perf_counter()
        work()
        processor.append(sum(os.times()[:4]) - used)
        wall.append(time.perf_counter() - started)
    return f"{statistics.median(processor):5.2f} CPU-s {statistics.median(wall):6.2f} s"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("run", nargs="?", type=Path, default=SAMPLE)
    parser.add_argument("--repeats", type=int, default=5)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        project = Path(folder)
        copy_files(find_project(arguments.run).files, project)

        def build_again() -> Store:
            result = asyncio.run(build_project(project)).result
            if not (result.build_passed and result.dependencies):
                raise SystemExit(f"The project must pass a Vite build: {result.reason}")
            return Store(result.dependencies)

        def build_changed() -> Store:
            (project / "change.txt").write_text(uuid.uuid4().hex)
            return build_again()

        def npx() -> None:
            for command in (["tsc", "--noEmit"], ["vite", "build"]):
                subprocess.run(["npx", "--no-install", *command], cwd=project, check=True, capture_output=True)

        store = build_changed()
        print("changed project  ", median_cost(build_changed, arguments.repeats))
        print("unchanged project", median_cost(build_again, arguments.repeats))
        shutil.copytree(store.modules, project / "node_modules", symlinks=True)
        print("npx              ", median_cost(npx, arguments.repeats))


if __name__ == "__main__":
    main()
