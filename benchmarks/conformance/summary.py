"""The benchmark's figures and its wrong cases, as lines of text."""

from collections.abc import Callable, Iterator, Sequence

from benchmarks.conformance.measure import Trial

_COLUMNS = ("false passes", "false failures", "MF false passes", "MF false failures")


def summary(trials: Sequence[Trial]) -> Iterator[str]:
    yield from _listed("Wrong verdicts", [trial for trial in trials if trial.is_wrong])
    yield from _listed("Right verdicts with a wrong failure name", [trial for trial in trials if trial.is_misnamed])
    yield from _listed("Errors of the harness, left out of the rates", [trial for trial in trials if trial.is_error])
    if any(len(trial.results) > 1 for trial in trials):
        yield from _listed("Verdicts that differ between repeats", [trial for trial in trials if trial.is_unstable])
    judged = [trial for trial in trials if not trial.is_error]
    yield "MF is MobileForge's rule on the same taps: a tap passes if the URL or the HTML changed at all."
    yield _line("", _COLUMNS)
    for factor in judged[0].factors if judged else ():
        yield factor
        for value in sorted({trial.factors[factor] for trial in judged}):
            yield _line(f"  {value}", rates([trial for trial in judged if trial.factors[factor] == value]))
    yield _line(f"{len(judged)} cases, {len({trial.seed for trial in trials})} projects", rates(judged))


def rates(trials: Sequence[Trial]) -> list[str]:
    """False passes among the cases that should fail, then false failures among the rest; ours, then MobileForge's."""
    rules: tuple[Callable[[Trial], bool], ...] = (lambda trial: trial.result.passed, _passes_leniently)
    return [
        share
        for passes in rules
        for share in (
            _share([passes(trial) for trial in trials if trial.expected]),
            _share([not passes(trial) for trial in trials if not trial.expected]),
        )
    ]


def describe(trial: Trial) -> str:
    result = trial.result
    got = ", ".join(str(each.failure or each.outcome) for each in trial.results)
    shots = [trial.evidence / path for path in (result.screenshot_before, result.screenshot_after) if path]
    lines = [
        f"seed {trial.seed} {result.test_id}: should be {' or '.join(sorted(trial.expected)) or 'pass'}, was {got}",
        " ".join(f"{name}={value}" for name, value in trial.factors.items()),
        result.error or f"Passed, located by {result.located_by}.",
        *map(str, [trial.reference, *shots]),
    ]
    return "\n    ".join(lines)


def _passes_leniently(trial: Trial) -> bool:
    """A page's existence involves no tap, so there the rule is given our verdict."""
    return trial.result.passed if trial.result.type == "page_exists" else trial.result.changed


def _listed(title: str, trials: Sequence[Trial]) -> Iterator[str]:
    yield f"{title}: {len(trials)}"
    yield from (f"  {describe(trial)}" for trial in trials)
    yield ""


def _share(mistakes: list[bool]) -> str:
    return f"{sum(mistakes)}/{len(mistakes)} {sum(mistakes) / len(mistakes):6.1%}" if mistakes else "n/a"


def _line(name: str, cells: Sequence[str]) -> str:
    return f"{name:<28}" + "".join(f"{cell:>19}" for cell in cells)
