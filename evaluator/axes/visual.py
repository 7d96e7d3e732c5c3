"""Visual fidelity: each run's screens, judged against the designs and ranked among the other runs of its app."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from evaluator.axes.base import FieldAxis, Needs
from screenproof.formats.base import load
from screenproof.layout.formats import LAYOUT_FILE, LayoutResult
from testgen.judging.entrants import Entrant, found_shots
from testgen.judging.formats import VISUAL_REPORT_FILE, JudgeScores, VisualReport
from testgen.navigation.formats import SCREEN_MAP_FILE, ScreenMap

if TYPE_CHECKING:
    from evaluator.runs import Run
    from screenproof.benchmark_app import BenchmarkApp
    from testgen.judging.run import Judge


class Visual(FieldAxis[VisualReport]):
    async def score_field(
        self, app: BenchmarkApp, runs: Sequence[Run], judge: Judge, *, force: bool
    ) -> Mapping[str, JudgeScores]:
        from testgen.judging.run import judge_app

        return await judge_app(app, [_entrant(run) for run in runs], judge, force=force)


def _entrant(run: Run) -> Entrant:
    folder = run.eval_dir
    shots = found_shots(folder, load(folder / SCREEN_MAP_FILE, ScreenMap), load(folder / LAYOUT_FILE, LayoutResult))
    return Entrant(run.id, run.system, folder / VISUAL_REPORT_FILE, shots, run.repeat)


AXIS = Visual("navigation_visual", VISUAL_REPORT_FILE, VisualReport, Needs.SCREEN_MAP)
