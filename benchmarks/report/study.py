"""Invented results in the real formats, for any number of apps and systems. They measure nothing."""

import io
import json
import random
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean

from PIL import Image, ImageDraw

from evaluator.accessibility.formats import AccessibilityResult, ScreenAudit, Violation
from evaluator.logs.formats import EfficiencyResult, TrajectoryResult, TurnRecord
from evaluator.quality.formats import ComponentReuse, DesignConsistency, Finding, QualityResult, Scale
from evaluator.report.stored import AXIS_FILES
from evaluator.summary import SUMMARY_FILE, RunSummary
from screenproof.benchmark_app import BenchmarkApp
from screenproof.build.formats import BuildResult
from screenproof.files import digest, write_atomically
from screenproof.formats.base import save
from screenproof.formats.cases import Case
from screenproof.formats.results import Outcome, Result
from screenproof.layout.formats import LayoutResult, Mark, PageScore, Pair
from testgen.cases import load_app
from testgen.judging.formats import JudgeScores, RankedField, Round, ScreenScore, VisualReport
from testgen.navigation.formats import SCREEN_MAP_FILE, CaseResult, Failure, MappedScreen, Recipe, ScreenMap, TapPoint
from testgen.navigation.reporting import case_result, report_of
from testgen.navigation.verdict import Verdict

JUDGE = "invented-judge"
_CATEGORIES = ("social", "travel", "finance", "health", "shopping")
_FAILURES = (Failure.NO_EFFECT, Failure.WRONG_SCREEN, Failure.CONTROL_NOT_FOUND, Failure.CRASHED)
_ELEMENTS = 50


@dataclass(frozen=True)
class System:
    model: str
    harness: str
    skill: float
    """Its chance of passing a case, from 0 to 1."""


def write_study(root: Path, apps: dict[str, int], systems: Sequence[System]) -> Path:
    """`apps` gives each app's number of screens. Returns the folder of runs."""
    for index, (name, screens) in enumerate(apps.items()):
        app = _write_app(root / "input" / name, screens, _CATEGORIES[index % len(_CATEGORIES)])
        runs = {f"{name}__{system.model}__{system.harness}": system for system in systems}
        ease = random.Random(name).uniform(0.5, 1.5)
        for run, system in runs.items():
            _InventedRun(root / "runs" / run, app, system.skill**ease, list(runs)).write()
    return root / "runs"


def _picture(seed: str) -> bytes:
    chance, image, content = random.Random(seed), Image.new("P", (39, 84), "white"), io.BytesIO()
    for top in range(6, 80, 9):
        ImageDraw.Draw(image).rectangle((3, top, chance.randint(12, 35), top + 5), (chance.randrange(200), 130, 210))
    image.save(content, "PNG")
    return content.getvalue()


def _write_app(folder: Path, screens: int, category: str) -> BenchmarkApp:
    names = [f"screen_{number}" for number in range(1, screens + 1)]
    tabs = names[: max(2, round(0.4 * screens))]
    for name in names:
        write_atomically(folder / f"{name}.png", _picture(folder.name + name))
    metadata = {
        "app_name": folder.name,
        "category": category,
        "tab_structure": tabs,
        "pages": [
            {"page_name": name, "screenshot": f"{name}.png", "page_type": "main_page" if name in tabs else "sub_page"}
            for name in names
        ],
        "page_relationships": [
            {"page": name, "parent": names[index // 2], "trigger": f"Tap '{name}'"}
            for index, name in enumerate(names[len(tabs) :])
        ],
    }
    write_atomically(folder / "metadata.reviewed.json", json.dumps(metadata))
    return load_app(folder)


class _InventedRun:
    def __init__(self, folder: Path, app: BenchmarkApp, skill: float, field: list[str]) -> None:
        self.eval_dir, self.app, self.skill, self.field = folder / "eval", app, skill, field
        self.chance = random.Random(folder.name)
        self.pictures = {name: f"test_screenshots/{digest(folder.name, name)[:16]}.png" for name in app.screens}

    def write(self) -> None:
        for picture in self.pictures.values():
            write_atomically(self.eval_dir / picture, _picture(picture))
        mapped = {name: MappedScreen(found=True, recipe=Recipe(), screenshot=it) for name, it in self.pictures.items()}
        save(self.eval_dir / SCREEN_MAP_FILE, ScreenMap(screens=mapped))
        results: dict[str, Result] = {
            "build": self._build(),
            "navigation_test": report_of(self.app, list(map(self._case, self.app.cases))),
            "navigation_visual": VisualReport(visual_scores_by_judge={JUDGE: self._judged()}),
            "layout": self._layout(),
            "project_quality": self._quality(),
            **self._logs(),
            "accessibility": self._accessibility(),
        }
        for axis, result in results.items():
            save(self.eval_dir / AXIS_FILES[axis], result)
        summary = RunSummary(input_dir=f"../../../input/{self.app.id}", ground_truth=self.app.fingerprint)
        save(self.eval_dir / SUMMARY_FILE, summary)

    def _score(self, top: float = 1) -> float:
        return round(top * self.chance.betavariate(1 + 8 * self.skill, 3 + 8 * (1 - self.skill)), 4)

    def _build(self) -> BuildResult:
        if self.chance.random() < self.skill**0.3:
            return BuildResult(build_passed=True, tsc_passed=True, vite_passed=True, page_coverage=1)
        errors = ["src/App.tsx(3,7): error TS2322: Type 'string' is not assignable to type 'Props<T>'."]
        failed = BuildResult(outcome=Outcome.FAIL, reason="1 type error", tsc_errors=errors, page_coverage=1)
        return failed.model_copy(update={"build_passed": False, "tsc_passed": False, "vite_passed": True})

    def _case(self, case: Case) -> CaseResult:
        before, after = self.pictures[case.from_page.page_name], self.pictures[case.to_page.page_name]
        if case.type == "page_exists":
            return case_result(case, Verdict(), screenshot_before=before, changed=True)
        failure = self.chance.choice(_FAILURES) if self.chance.random() > self.skill else None
        return case_result(
            case,
            Verdict(failure, "The tap did not show the target.") if failure else Verdict(),
            screenshot_before=before,
            screenshot_after=before if failure else after,
            tap_point=TapPoint(x=120, y=self.chance.randint(60, 800)),
            changed=failure != Failure.NO_EFFECT,
            located_by="text",
        )

    def _judged(self) -> JudgeScores:
        shown = {f"V{index}": [run] for index, run in enumerate(self.field[:7])}
        rounds = [Round(shown=shown, ranking=list(shown), rationale="The header sits too low.", valid=True)] * 3
        screens = {
            name: ScreenScore(status="judged", screenshot=picture, borda=self._score(), rounds=rounds)
            for name, picture in self.pictures.items()
        }
        borda = fmean(screen.borda or 0 for screen in screens.values())
        field = RankedField(id=digest(self.field), runs=self.field)
        return JudgeScores(model=JUDGE, method="listwise", borda=borda, field=field, screens=screens)

    def _layout(self) -> LayoutResult:
        boxes = [(20.0 + 70 * (index % 5), 60.0 + 75 * (index // 5), 60.0, 20.0) for index in range(_ELEMENTS)]
        earned = {"weight": 1 / _ELEMENTS, "position": self.skill, "same_group_size": True, "style": self.skill}
        pairs = [Pair(kind="text", text="A line", reference=box, generated=box, **earned) for box in boxes[2:]]
        missed, invented = ([Mark(kind="text", text="A word", box=box)] for box in boxes[:2])
        screens = {
            name: PageScore(
                **{key: self._score(100) for key in ("rda", "gda", "sda")},
                group_count=self.chance.randint(5, 120),
                pairs=pairs,
                missed=missed,
                invented=invented,
            )
            for name in self.pictures
        }
        means = {key: fmean(getattr(it, key) for it in screens.values()) for key in ("rda", "gda", "sda")}
        return LayoutResult(screens=screens, **means)

    def _quality(self) -> QualityResult:
        return QualityResult(
            scale=Scale(total_loc=self.chance.randint(900, 4000)),
            component_reuse=ComponentReuse(component_reuse_rate=self._score(4), dead_component_rate=self._score(0.2)),
            design_consistency=DesignConsistency(color_token_consistency=self._score()),
            findings=[Finding(kind="dead_component", file="src/Old.tsx", line=3, message="<Old> is never rendered.")],
        )

    def _logs(self) -> dict[str, Result]:
        turns = [
            TurnRecord(turn=turn, phase="write", input_tokens=9000 + 2500 * turn, output_tokens=int(self._score(4000)))
            for turn in range(1, self.chance.randint(8, 12 + int(40 * self.skill)))
        ]
        tokens = sum((turn.input_tokens or 0) + (turn.output_tokens or 0) for turn in turns)
        return {
            "efficiency": EfficiencyResult(total_tokens=tokens, estimated_cost_usd=tokens * 3e-6, illustrative=True),
            "trajectory": TrajectoryResult(turns=turns, illustrative=True),
        }

    def _accessibility(self) -> AccessibilityResult:
        violation = Violation(rule="button-name", impact="critical", help="Buttons must have discernible text", count=2)
        screens = {name: ScreenAudit(score=self._score(100), violations=[violation]) for name in self.pictures}
        return AccessibilityResult(score=fmean(it.score or 0 for it in screens.values()), screens=screens)
