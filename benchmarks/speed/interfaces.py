"""What a user waits for at each command, start-up included: `python -m benchmarks.speed.interfaces`."""

import argparse
import json
import shutil
import socket
import subprocess
import sys
import tempfile
import time
import uuid
from pathlib import Path

import httpx2

from benchmarks.speed.large_app import write_large_app
from benchmarks.speed.meter import measured, run
from benchmarks.speed.projects import write_apps, write_runs
from evaluator.reward import LayoutReward


def timed(title: str, *arguments: object) -> None:
    with measured(title):
        run(*arguments)


def time_annotator(title: str, app: Path, work: Path) -> None:
    screenshots = work / f"{uuid.uuid4().hex}/app"
    shutil.copytree(app, screenshots, ignore=shutil.ignore_patterns("*.json"))
    timed(f"annotator, {title}, not read before", "annotator", "--input", screenshots)
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    line = [sys.executable, "-m", "annotator", "review", "--input-dir", str(screenshots), "--port", str(port)]
    with subprocess.Popen(line, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as server:
        with measured(f"annotator review, {title}, until its data is served"):
            while server.poll() is None and not _answers(f"http://127.0.0.1:{port}/api/apps/app/review"):
                time.sleep(0.02)
        server.terminate()


def _answers(url: str) -> bool:
    try:
        return httpx2.get(url, trust_env=False).raise_for_status().is_success
    except httpx2.ConnectError:
        return False


def time_pages(page: Path, work: Path, count: int) -> None:
    html = page.read_text()
    timed("pages, one pair", "evaluator", "pages", "--reference", page, "--generated", page, "-o", work / "one")
    completions = [f"{html}<p>{number}" for number in range(count)]
    manifest = work / "pages.jsonl"
    manifest.write_text("".join(json.dumps({"reference": html, "generated": text}) + "\n" for text in completions))
    timed(f"pages, {count} pairs", "evaluator", "pages", "--manifest", manifest, "-o", work / "many")
    with LayoutReward() as reward:
        for title, some in (("first call", completions[:8]), ("later call", completions[8:16]), ("", completions)):
            with measured(f"reward, {len(some)} completions {title}"):
                reward.score(some, [html] * len(some))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.speed.interfaces", description=__doc__)
    parser.add_argument("--screens", type=int, default=30, help="of the large app")
    screens = parser.parse_args().screens
    for tool in ("evaluator", "testgen", "annotator"):
        timed(f"{tool} --help", tool, "--help")
    with tempfile.TemporaryDirectory(prefix="screenproof-bench-") as folder:
        work, seed = Path(folder), uuid.uuid4().hex
        app, (project,) = write_apps(work / "input") / "trailhead", write_runs(work / "runs", 1, seed)
        timed("testgen run, 11 screens", "testgen", "run", "--run-dir", project, "--input-dir", app)
        timed("report, one run", "evaluator", "report", "--experiment-dir", _evaluated(project, app))
        timed("annotator capture, 11 screens", "annotator", "capture", project, "--out", work / "captured")
        for count in (8, screens):
            designs, page = write_large_app(work / str(count), count, f"{seed} {count}")
            time_annotator(f"{count} screens", designs, work)
        timed(f"annotator capture, {screens} screens", "annotator", "capture", page, "--out", work / "large")
        time_pages(page / "index.html", work, 100)


def _evaluated(project: Path, app: Path) -> Path:
    run("evaluator", "eval", "--dir", project, "--input", app)
    return project.parent


if __name__ == "__main__":
    main()
