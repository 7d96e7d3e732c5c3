"""What `eval` prints while it works, and about what went wrong."""

import contextlib
import itertools
import sys
from collections import defaultdict
from collections.abc import Callable, Iterator

from evaluator.pipeline.batch import BatchResult
from evaluator.pipeline.task import Evaluated
from screenproof.formats.results import Outcome
from screenproof.terminal import console, plain, warn

_RUNS_NAMED = 3


@contextlib.contextmanager
def progress_of(total: int) -> Iterator[Callable[[Evaluated], None]]:
    """A line for each finished run, on standard error, and on a terminal a bar below them."""
    count = itertools.count(1)

    def print_line(done: Evaluated) -> None:
        print(plain(f"[{next(count)}/{total}] {done.run.id}: {how_it_ended(done)}"), file=sys.stderr, flush=True)

    if not sys.stderr.isatty():
        yield print_line
        return
    from rich import progress

    columns = (progress.SpinnerColumn(), progress.BarColumn(), progress.MofNCompleteColumn())
    with progress.Progress(
        *columns, progress.TimeElapsedColumn(), console=console(stderr=True), transient=True, refresh_per_second=4
    ) as bar:
        task = bar.add_task("", total=total)

        def advance(done: Evaluated) -> None:
            print_line(done)
            bar.advance(task)

        yield advance


def print_problems(result: BatchResult) -> None:
    """Each cause once, with the runs and axes that it hit."""
    for warning in result.warnings:
        warn(plain(warning))
    for problem in result.bad_input:
        warn(plain(problem), "error")
    hit: defaultdict[str, list[tuple[str, str]]] = defaultdict(list)
    for done in result.runs:
        for axis, reason in done.errors.items():
            hit[reason].append((done.run.id, axis))
    for reason, places in hit.items():
        runs, axes = (list(dict.fromkeys(column)) for column in zip(*places, strict=True))
        more = f" and {len(runs) - _RUNS_NAMED} more" if len(runs) > _RUNS_NAMED else ""
        warn(plain(f"{', '.join(axes)} of {', '.join(runs[:_RUNS_NAMED])}{more}: {reason}"), "error")
    if hit:
        warn("errors are not the projects' fault and count in no score. A rerun tries them again.", "note")


def how_it_ended(done: Evaluated) -> str:
    failed = [name for name, status in done.summary.axes.items() if status.outcome == Outcome.FAIL and not status.stale]
    notes = [
        *([f"fails {', '.join(failed)}"] if failed else []),
        *([f"error in {', '.join(done.errors)}"] if done.errors else []),
    ]
    return "; ".join(notes if done.errors else ["evaluated" if done.measured else "unchanged", *notes])
