"""Whether time grows with the work, and memory does not: `python -m benchmarks.speed.scale`."""

import argparse
import tempfile
import uuid
from pathlib import Path

from benchmarks.speed.large_app import write_large_app
from benchmarks.speed.meter import measured, run
from benchmarks.speed.projects import write_apps, write_runs
from screenproof.formats.base import load
from testgen.navigation.formats import TEST_REPORT_FILE, NavigationReport


def many_runs(work: Path, counts: list[int]) -> None:
    apps = write_apps(work / "input")
    for count in [2, *counts]:
        runs = work / f"runs-{count}"
        write_runs(runs, count, uuid.uuid4().hex)
        with measured(f"{count} runs" if count in counts else "Warming up", memory=True) as cost:
            run("evaluator", "eval", "--batch", "--dir", runs, "--input", apps)
        print(f"  {cost.seconds / count:.2f} s a run")


def many_screens(work: Path, counts: list[int]) -> None:
    for count in counts:
        app, project = write_large_app(work / f"screens-{count}", count, uuid.uuid4().hex)
        for title, flags in (("designs not yet read", []), ("designs read", ["--force"])):
            with measured(f"One app of {count} screens, {title}", memory=True) as cost:
                run("evaluator", "eval", "--dir", project, "--input", app, *flags)
        report = load(project / "eval" / TEST_REPORT_FILE, NavigationReport)
        print(f"  {cost.seconds / count:.2f} s a screen; {report.pass_rate:.0%} of {len(report.details)} cases pass")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.speed.scale", description=__doc__)
    parser.add_argument("--runs", type=int, nargs="*", default=[24, 174])
    parser.add_argument("--screens", type=int, nargs="*", default=[25, 100])
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory(prefix="screenproof-bench-") as work:
        many_screens(Path(work), arguments.screens)
        if arguments.runs:
            many_runs(Path(work), arguments.runs)


if __name__ == "__main__":
    main()
