"""How often the 95% intervals cover a known truth, and how wide they are, in simulated studies of 29 apps.

python -m benchmarks.report.intervals [--studies 4000] [--apps 29]
"""

import argparse
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

import numpy as np
from numpy.typing import NDArray
from scipy import stats

from evaluator.report.differences import holm, paired
from evaluator.report.estimates import interval_of

Values = NDArray[np.float64]
Draw = Callable[[np.random.Generator, tuple[int, int]], Values]
_CASES = (10, 39)
"""The fewest and most in an app. The mean is 24, as in MobileForge."""


@dataclass(frozen=True)
class Scenario:
    name: str
    truth: float
    draw: Draw
    """One value for each app of each study."""
    top: float | None = 1


@dataclass(frozen=True)
class Finding:
    coverage: float
    width: float
    t_coverage: float
    """Of Student's t interval on the same apps, cut to the scale."""
    t_width: float
    known_width: float
    """Of the central 95% of the studies' means: what one who knew the distribution would give."""


def pass_rates(rate: float, correlation: float, chance: np.random.Generator, size: tuple[int, int]) -> Values:
    """Each app has a rate of its own, so its cases are correlated."""
    cases, strength = chance.integers(*_CASES, size), 1 / correlation - 1
    return chance.binomial(cases, chance.beta(rate * strength, (1 - rate) * strength, size)) / cases


def builds(rate: float, chance: np.random.Generator, size: tuple[int, int]) -> Values:
    return (chance.random(size) < rate).astype(float)


def with_broken_builds(rate: float, broken: float, chance: np.random.Generator, size: tuple[int, int]) -> Values:
    return pass_rates(rate, 0.1, chance, size) * builds(1 - broken, chance, size)


def scenarios() -> Iterator[Scenario]:
    for rate in (0.01, 0.05, 0.2, 0.5, 0.8, 0.95, 0.99):
        for correlation in (0.05, 0.3):
            yield Scenario(f"cases, correlation {correlation}", rate, partial(pass_rates, rate, correlation))
    for rate in (0.01, 0.03, 0.1, 0.3, 0.5, 0.7, 0.9, 0.97, 0.99):
        yield Scenario("builds", rate, partial(builds, rate))
    for rate, broken in ((0.6, 0.1), (0.9, 0.03), (0.9, 0.1), (0.98, 0.05)):
        name = f"cases, {broken:.0%} of builds broken"
        yield Scenario(name, rate * (1 - broken), partial(with_broken_builds, rate, broken))
    for spread in (0.3, 0.7):
        yield Scenario(f"cost, log-normal {spread}", 1, partial(_costs, spread), top=None)


def _costs(spread: float, chance: np.random.Generator, size: tuple[int, int]) -> Values:
    return chance.lognormal(-(spread**2) / 2, spread, size)


def simulate(scenario: Scenario, studies: int, apps: int = 29, seed: int = 1) -> Finding:
    samples = scenario.draw(np.random.default_rng(seed), (studies, apps))
    ours = np.array([interval_of(sample.tolist(), scenario.top) for sample in samples]).T
    means, reach = samples.mean(axis=1), stats.t.ppf(0.975, apps - 1) * stats.sem(samples, axis=1)
    student = np.clip([means - reach, means + reach], 0, scenario.top)
    figures = [
        float(np.mean(it))
        for low, high in (ours, student)
        for it in ((low <= scenario.truth) & (scenario.truth <= high), high - low)
    ]
    return Finding(*figures, known_width=float(np.ptp(np.quantile(means, (0.025, 0.975)))))


def build_coverage(apps: int = 29) -> Values:
    """Exact, at each build rate from 0.1% to 99.9%. It is a sawtooth, whose dips a few simulated rates would miss."""
    rates, built = np.linspace(0.001, 0.999, 999), np.arange(apps + 1)[:, None]
    bounds = np.array([interval_of([1.0] * count + [0.0] * (apps - count), 1) for count in range(apps + 1)])
    return (stats.binom.pmf(built, apps, rates) * ((bounds[:, :1] <= rates) & (rates <= bounds[:, 1:]))).sum(axis=0)


def pairs() -> Iterator[tuple[Scenario, Scenario]]:
    def cases(rate: float) -> Scenario:
        return Scenario(f"cases at {rate}", rate, partial(pass_rates, rate, 0.2))

    for first, second in ((0.5, 0.5), (0.8, 0.6), (0.95, 0.9), (0.99, 0.95), (0.999, 0.97), (0.05, 0.01), (0.99, 0.5)):
        yield cases(first), cases(second)
    for rates in ((0.99, 0.9), (0.9, 0.7)):
        first, second = (Scenario(f"builds at {rate}", rate, partial(builds, rate)) for rate in rates)
        yield first, second
    yield cases(0.95), _rarely_broken(0.9)


def misleading_pair() -> tuple[Scenario, Scenario]:
    """Equal means. One leads in most apps, and loses it all in a few that a study may lack."""
    return _rarely_broken(0.95), Scenario("cases at 0.9025", 0.9025, partial(pass_rates, 0.9025, 0.1))


def _rarely_broken(rate: float) -> Scenario:
    return Scenario(f"cases at {rate} with 5% of builds broken", rate * 0.95, partial(with_broken_builds, rate, 0.05))


def paired_coverage(first: Scenario, second: Scenario, studies: int, apps: int = 29) -> float:
    """Of the intervals that are given: identical differences get none."""
    chance = np.random.default_rng(2)
    samples = first.draw(chance, (studies, apps)) - second.draw(chance, (studies, apps))
    found = [it for differences in samples if (it := paired(differences.tolist(), 1)).low is not None]
    return float(np.mean([it.low <= first.truth - second.truth <= it.high for it in found]))


def false_findings(rate: float, studies: int, apps: int = 29, systems: int = 6) -> float:
    """The share of studies of equal systems in which any pair differs at a corrected p under 0.05."""
    chance, wrong = np.random.default_rng(3), 0
    for _ in range(studies):
        scores = pass_rates(rate, 0.2, chance, (systems, apps))
        tests = [paired((scores[one] - scores[other]).tolist()) for one in range(systems) for other in range(one)]
        wrong += min(holm([test.p for test in tests])) < 0.05
    return wrong / studies


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--studies", type=int, default=4000)
    parser.add_argument("--apps", type=int, default=29)
    options = parser.parse_args()
    size = options.studies, options.apps
    print("| Scenario | Truth | Coverage | Width | t: coverage | t: width | Known width |\n" + "|---" * 7 + "|")
    for scenario in scenarios():
        it = simulate(scenario, *size)
        figures = f"{it.coverage:.1%} | {it.width:.3f} | {it.t_coverage:.1%} | {it.t_width:.3f} | {it.known_width:.3f}"
        print(f"| {scenario.name} | {scenario.truth:.3g} | {figures} |", flush=True)
    exact = build_coverage(options.apps)
    print(f"Builds, exactly, at every rate: coverage {exact.min():.1%} at least, {exact.mean():.1%} on average")
    for first, second in (*pairs(), misleading_pair()):
        print(f"Difference of {first.name} and {second.name}: coverage {paired_coverage(first, second, *size):.1%}")
    for rate in (0.5, 0.95):
        print(f"Six equal systems at {rate}: a false finding in {false_findings(rate, *size):.1%} of studies")


if __name__ == "__main__":
    main()
