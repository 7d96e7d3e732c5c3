"""The data of the run, screen and comparison pages."""

from typing import Any

from evaluator.report.agreement import screen_merit
from evaluator.report.designs import UNKNOWN, ReportedApp
from evaluator.report.rows import Row
from evaluator.report.site.overview import Data
from evaluator.report.site.pictures import Pictures
from evaluator.report.stored import StoredRun
from screenproof.layout.formats import LayoutResult
from testgen.judging.formats import ScreenScore

# Shown elsewhere, or of no use to a reader.
_LEFT_OUT = {"details", "screens", "visual_scores_by_judge", "fingerprint", "import_graph", "format_version"}


def app_entry(app: ReportedApp, pictures: Pictures) -> Data:
    design = app.design
    screens = [
        {
            "name": name,
            "image": pictures.add(app.name, app.reference(name)),
        }
        for name in app.screens
    ]
    return {
        "key": app.key,
        "name": app.name,
        "title": design.metadata.app_name if design else None,
        "category": app.category or UNKNOWN,
        "complexity": app.complexity,
        "height": design.viewport.height if design else None,
        "screens": screens,
    }


def app_data(app: ReportedApp, pictures: Pictures) -> Data:
    """By run: its version of each screen, in the app's order, and each case's verdict."""
    return {
        row.key: {
            "screens": [_screen(app, row, name, pictures) for name in app.screens],
            "cases": [[case.test_id, case.outcome, case.failure] for case in row.cases],
        }
        for row in app.rows
    }


def run_data(row: Row, app: ReportedApp, pictures: Pictures, boxes: str) -> Data:
    audits = row.lookup("accessibility", "screens") or {}
    return {
        "endings": {axis: vars(ending) for axis, ending in row.endings.items()},
        "results": {axis: result.model_dump(mode="json", exclude=_LEFT_OUT) for axis, result in row.results.items()},
        "cases": [
            case.model_dump(mode="json")
            | {
                "screenshot_before": pictures.screenshot(row, case.screenshot_before),
                "screenshot_after": pictures.screenshot(row, case.screenshot_after),
            }
            for case in row.cases
        ],
        "screens": [
            {
                "mapped": row.screens[name].model_dump(mode="json") if name in row.screens else None,
                "violations": [it.model_dump(mode="json") for it in audits[name].violations] if name in audits else [],
                "reasons": [
                    _reasons(tag, scores.screens[name], row)
                    for tag, scores in row.judges.items()
                    if name in scores.screens
                ],
            }
            for name in app.screens
        ],
        "judges": [
            {
                "tag": tag,
                "model": it.model,
                "outcome": it.outcome,
                "reason": it.reason,
                "note": it.note,
                "field": it.field and it.field.runs,
            }
            for tag, it in row.judges.items()
        ],
        "outside": list(row.outside_requests.items()),
        "boxes": boxes,
    }


def boxes_data(row: Row) -> list[list[Any]]:
    """For each screen: its name, and its matched, missed and invented elements."""
    layout = StoredRun(row.run).read("layout", LayoutResult) or LayoutResult()
    return [
        [
            name,
            {
                "matched": [
                    [it.text or it.kind, it.reference, it.generated, round(it.position, 2)] for it in page.pairs
                ],
                "missed": [[it.text or it.kind, it.box] for it in page.missed],
                "invented": [[it.text or it.kind, it.box] for it in page.invented],
            },
        ]
        for name, page in layout.screens.items()
    ]


def _screen(app: ReportedApp, row: Row, name: str, pictures: Pictures) -> Data:
    layout = row.layouts.get(name)
    audit = (row.lookup("accessibility", "screens") or {}).get(name)
    values = {key: getattr(layout, key, None) for key in ("rda", "gda", "sda")}
    values |= {"invented": layout and layout.invented_share, "accessibility": audit and audit.score}
    ranks = []
    for tag, scores in row.judges.items():
        if score := scores.screens.get(name):
            values |= {
                f"{key}:{tag}": getattr(score, key) for key in ("borda", "borda_minmax", "likeness", "pointwise")
            }
            if scores.field and (merit := screen_merit(score)) is not None:
                rivals = _merits(app, tag, scores.field.id, name)
                ranks.append([tag, 1 + sum(rival > merit for rival in rivals), len(rivals)])
    return {
        "found": row.screens[name].found if name in row.screens else None,
        "image": pictures.screenshot(row, row.screenshot(name)),
        "scored": pictures.screenshot(row, layout.screenshot) if layout else None,
        "reason": layout and layout.reason,
        "groups": layout and layout.group_count,
        "values": {key: value for key, value in values.items() if value is not None},
        "ranks": ranks,
    }


def _merits(app: ReportedApp, tag: str, field: str, name: str) -> list[float]:
    members = [it for row in app.rows if (it := row.judges.get(tag)) and it.field and it.field.id == field]
    return [merit for it in members if name in it.screens and (merit := screen_merit(it.screens[name])) is not None]


def _reasons(tag: str, score: ScreenScore, row: Row) -> Data:
    rounds = []
    for one in score.rounds:
        own = next((label for label, runs in one.shown.items() if row.run.id in runs), None)
        if own:
            order = [[label, one.shown.get(label, [])] for label in one.ranking]
            rounds.append(
                one.model_dump(include={"rationale", "confidence", "valid", "error"}) | {"label": own, "order": order}
            )
    about = score.model_dump(mode="json", include={"status", "reason", "likeness_parts", "rating"})
    return about | {"judge": tag, "rounds": rounds}
