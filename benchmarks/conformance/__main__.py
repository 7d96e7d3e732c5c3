"""Measure navigation's false passes and false failures: `python -m benchmarks.conformance --seeds 0:50`."""

import argparse
import sys
from pathlib import Path

from benchmarks.conformance.audit import audit
from benchmarks.conformance.measure import Trial, measure
from benchmarks.conformance.summary import summary
from screenproof.cache import cache_folder
from screenproof.errors import ScreenproofError
from screenproof.interrupts import run_async


def seed_range(text: str) -> range:
    first, last = map(int, text.split(":"))
    if not 0 <= first < last:
        raise ValueError(text)
    return range(first, last)


def positive_number(text: str) -> int:
    if int(text) < 1:
        raise ValueError(text)
    return int(text)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.conformance", description=__doc__)
    parser.add_argument("--seeds", type=seed_range, required=True, metavar="A:B", help="a project each; B is left out")
    parser.add_argument("--work", type=Path, help="where apps, projects and results are kept (default: the cache)")
    parser.add_argument("--workers", type=positive_number, default=1, help="apps to measure at once")
    parser.add_argument("--repeat", type=positive_number, default=1, help="evaluations of each project to compare")
    parser.add_argument("--audit", action="store_true", help="check the known answers themselves, without navigation")
    arguments = parser.parse_args()
    work = (arguments.work or cache_folder("conformance")).absolute()
    if arguments.audit:
        checked, disputes = run_async(audit(arguments.seeds, work))
        print(*disputes, f"{len(disputes)} of {checked} known answers differ from what the projects do.", sep="\n")
        return int(bool(disputes))
    trials: list[Trial] = []
    for batch in measure(arguments.seeds, work, arguments.workers, arguments.repeat):
        trials += batch
        wrong = sum(trial.is_wrong for trial in trials)
        print(f"Up to seed {batch[-1].seed}: {wrong} wrong of {len(trials)}", file=sys.stderr)
    print(*summary(trials), sep="\n")
    return 0


if __name__ == "__main__":
    try:
        sys.exit(main())
    except ScreenproofError as error:
        sys.exit(str(error))
