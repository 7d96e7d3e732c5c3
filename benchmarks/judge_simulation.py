"""How well list-wise judging recovers a known order, and whether it sees through a biased judge.

    python -m benchmarks.judge_simulation

Scripted judges answer behind a loopback server, through the real client. Neighbouring systems are one step apart,
and the best is two steps from the design.
"""

import argparse
import asyncio
import statistics
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

from screenproof.files import digest
from screenproof.llm.client import ClientOptions, ModelClient
from testgen.judging.formats import JudgeScores
from testgen.judging.reliability import kendall_tau
from testgen.judging.run import Judge, judge_app
from tests.support.model_server import ModelServer
from tests.support.simulated_judges import fair_judge, first_position_judge, grey_app, grey_run

SCREENS = 11
JUDGES: dict[str, Callable[[int], Any]] = {
    "fair, noise 1 step": lambda seed: fair_judge(1, seed),
    "fair, noise 3 steps": lambda seed: fair_judge(3, seed),
    "guessing": lambda seed: fair_judge(1e6, seed),
    "first position": lambda _: first_position_judge,
}


async def trial(folder: Path, script: Any, systems: int, seed: int) -> dict[str, JudgeScores]:
    app = grey_app(folder / "app", SCREENS, seed)
    runs = [grey_run(app, f"run-{step:02}", step) for step in range(2, systems + 2)]
    with ModelServer(script) as server:
        async with ModelClient("owl", server.models(), ClientOptions(cache=False)) as client:
            return await judge_app(app, runs, Judge(client))


def report(name: str, systems: int, trials: list[dict[str, JudgeScores]]) -> str:
    firsts = [next(iter(scores.values())) for scores in trials]
    taus = [
        kendall_tau(sorted(scores), sorted(scores, key=lambda run: -(scores[run].borda or 0))) or 0
        for scores, first in zip(trials, firsts, strict=True)
        if first.reliable
    ]
    recovered = f"{statistics.fmean(taus):.2f} (worst {min(taus):.2f})" if taus else "n/a"
    pass_rate = statistics.fmean(first.anchor_pass_rate or 0 for first in firsts)
    calls = statistics.fmean(first.spending.calls for first in firsts if first.spending) / SCREENS
    return f"| {name} | {systems} | {pass_rate:.2f} | {len(taus)} of {len(trials)} | {recovered} | {calls:.1f} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--trials", type=int, default=5)
    count = parser.parse_args().trials
    print("| Judge | Systems | Anchor pass rate | Rankings given | τ with the true order | Calls a screen |")
    print("|---|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as scratch:
        for name, script in JUDGES.items():
            for systems in (6, 20):
                folders = [Path(scratch, digest(name, systems, seed)) for seed in range(count)]
                trials = [
                    asyncio.run(trial(folder, script(seed), systems, seed)) for seed, folder in enumerate(folders)
                ]
                print(report(name, systems, trials), flush=True)


if __name__ == "__main__":
    main()
