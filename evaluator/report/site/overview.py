"""The data of the leaderboard. Every filter's figures are computed here, so the page holds no statistics of its own."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from evaluator.report.analysis import Analysis
from evaluator.report.designs import COMPLEXITIES, UNKNOWN, ReportedApp
from evaluator.report.leaderboard import Leaderboard, Standing
from evaluator.report.rows import Row
from screenproof.files import digest
from screenproof.formats.results import Outcome
from testgen.navigation.formats import Failure

Data = dict[str, Any]


def system_key(system: str) -> str:
    return digest(system)[:12]


def filters(analysis: Analysis) -> list[tuple[Data, list[ReportedApp]]]:
    """Each setting of the filters that leaves any app, and those apps."""
    found: dict[tuple[str, str, str], list[ReportedApp]] = {}
    systems = len(analysis.board.standings)
    for app in analysis.apps:
        shared = len({row.run.system for row in app.rows}) == systems
        found["", "", app.key] = [app]
        for category in ("", app.category or UNKNOWN):
            for complexity in ("", app.complexity):
                for choice in ("", "shared") if shared else ("",):
                    found.setdefault((category, complexity, choice), []).append(app)
    return [(dict(zip(("category", "complexity", "app"), key, strict=True)), apps) for key, apps in found.items()]


def view_data(board: Leaderboard, apps: Sequence[ReportedApp]) -> Data:
    cohorts = [{"basis": it.basis, "standings": list(map(_standing, it.standings))} for it in board.cohorts]
    return {"apps": [app.key for app in apps], "cohorts": cohorts}


def overview_data(analysis: Analysis, apps: list[Data], views: list[Data], exports: list[str]) -> Data:
    board = analysis.board
    return {
        "name": analysis.name,
        "metrics": [asdict(metric) | {"short": metric.short_label} for metric in board.metrics],
        "systems": [
            {
                "key": system_key(it.system),
                "name": it.system,
                "model": it.rows[0].run.model,
                "harness": it.rows[0].harness,
                "conditions": digest(it.measured_with),
            }
            for it in board.standings
        ],
        "apps": apps,
        "complexities": [*COMPLEXITIES, UNKNOWN],
        "failures": list(Failure),
        "runs": [_run(row, app) for app in analysis.apps for row in app.rows],
        "views": views,
        "warnings": analysis.warnings,
        "notes": analysis.notes,
        "effects": list(map(asdict, analysis.effects)),
        "judges": _judges(analysis.rows),
        "agreement": asdict(analysis.agreement),
        "exports": exports,
    }


def differences_data(analysis: Analysis, metric: str) -> list[list[Any]]:
    keys = {it.system: system_key(it.system) for it in analysis.board.standings}
    return [
        [keys[it.first], keys[it.second], it.paired.mean, it.paired.low, it.paired.high, it.p_holm, it.paired.apps]
        for it in analysis.differences
        if it.metric == metric
    ]


def _standing(it: Standing) -> Data:
    return {
        "system": system_key(it.system),
        "apps": len(it.apps),
        "runs": len(it.rows),
        "errors": it.errors,
        "incomplete": it.incomplete,
        "mark": it.efficiency_mark,
        "scores": {key: {k: v for k, v in vars(score).items() if v is not None} for key, score in it.estimates.items()},
    }


def _run(row: Row, app: ReportedApp) -> Data:
    judged = [case for case in row.cases if case.outcome != Outcome.ERROR]
    return {
        "key": row.key,
        "id": row.run.id,
        "app": app.key,
        "system": system_key(row.run.system),
        "repeat": row.run.repeat,
        "values": row.values,
        "errors": [axis for axis, ending in row.endings.items() if ending.outcome == Outcome.ERROR],
        "erred": row.erred,
        "evaluated": bool(row.endings),
        "mark": ("+" if row.partial else "") + ("*" if row.illustrative else ""),
        "cases": len(judged),
        "failures": Counter(case.failure for case in judged if case.failure),
    }


def _judges(rows: Sequence[Row]) -> list[Data]:
    """How each model judge behaved, once for each field that it ranked."""
    fields = {
        (tag, row.run.app, scores.field.id if scores.field else row.run.id): scores
        for row in rows
        for tag, scores in row.judges.items()
        if scores.method != "local"
    }
    return [
        {
            "judge": tag,
            "app": app,
            "runs": len(scores.field.runs) if scores.field else 1,
            "anchor": scores.anchor_pass_rate,
            "tau": scores.kendall_tau,
            "bias": scores.position_bias.order_tau if scores.position_bias else None,
            "reliable": scores.reliable,
            "cost": scores.spending.cost_usd if scores.spending else None,
        }
        for (tag, app, _), scores in sorted(fields.items())
    ]
