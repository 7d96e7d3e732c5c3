"""RDA, GDA and SDA of each screen against its design."""

from __future__ import annotations

import statistics
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from evaluator.axes.base import Needs, ScreenAxis, Subject
from screenproof.files import file_stem, write_atomically
from screenproof.formats.results import Outcome
from screenproof.layout.formats import LAYOUT_FILE, LayoutResult, PageScore, Scores

if TYPE_CHECKING:
    from screenproof.benchmark_app import DesignScreen
    from screenproof.browser import Tab


class LayoutAxis(ScreenAxis[LayoutResult, PageScore]):
    def read_reference(self, image: Path) -> None:
        from screenproof.layout.screenshot import read_screenshot

        read_screenshot(image)

    async def gather(self, subject: Subject, screen: DesignScreen, tab: Tab) -> PageScore:
        from screenproof.layout.compare import score_screen

        def keep(picture: bytes) -> str:
            name = f"layout/{file_stem(screen.name)}.jpg"
            write_atomically(subject.run.eval_dir / name, picture)
            return name

        return await score_screen(tab, screen.image, keep)

    def evidence_files(self, result: LayoutResult) -> Iterable[str]:
        return [score.screenshot for score in result.screens.values() if score.screenshot]

    def score(self, subject: Subject, gathered: Mapping[str, PageScore], faults: Mapping[str, str]) -> LayoutResult:
        from screenproof.layout.scoring import score_nothing
        from screenproof.layout.screenshot import read_screenshot

        assert subject.app and subject.screen_map
        unbuilt = subject.screen_map.reason if subject.screen_map.outcome is Outcome.FAIL else None
        screens = {
            name: gathered.get(name)
            or score_nothing(read_screenshot(screen.image), faults.get(name) or unbuilt or "the project lacks it")
            for name, screen in subject.app.screens.items()
        }
        result = LayoutResult(
            screens=screens, pasted_screens=[name for name, score in screens.items() if score.pasted_reference]
        )
        for field in Scores.model_fields:
            values = [value for score in screens.values() if (value := getattr(score, field)) is not None]
            setattr(result, field, round(statistics.fmean(values), 4) if values else None)
        if subject.screen_map.outcome is Outcome.FAIL:
            result.outcome, result.reason = Outcome.FAIL, unbuilt
        elif result.rda is None:
            result.outcome, result.reason = Outcome.NOT_APPLICABLE, "no design screen shows anything"
        return result


AXIS = LayoutAxis("layout", LAYOUT_FILE, LayoutResult, Needs.SCREEN_MAP)
