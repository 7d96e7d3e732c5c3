"""MobileForge's `report/summary.json`, with our leaderboard beside its keys."""

import json
from collections.abc import Callable, Sequence
from dataclasses import asdict
from statistics import fmean, pstdev
from typing import Any

from evaluator.report.analysis import Analysis
from evaluator.report.leaderboard import Leaderboard, group_rows
from evaluator.report.metrics import VISUAL_AXIS, Metric
from evaluator.report.rows import Row
from screenproof.formats.results import FORMAT_VERSION, local_time

Table = list[dict[str, Any]]
_FLAGS = ("build_passed", "tsc_passed", "vite_passed")
# MobileForge's row keys, in its order, and where each is stored.
_SOURCES = {
    **{key: ("efficiency", key) for key in ("input_tokens", "output_tokens", "total_tokens")},
    "llm_calls": ("efficiency", "llm_call_count"),
    **{key: ("efficiency", key) for key in ("llm_time_sec", "iteration_count", "estimated_cost_usd")},
    **{key: ("build", key) for key in (*_FLAGS, "route_coverage", "page_count", "route_count")},
    "nav_total": ("navigation_test", "total_cases"),
    "nav_passed": ("navigation_test", "passed"),
    "nav_pass_rate": ("navigation_test", "pass_rate"),
    "visual_avg_before": (VISUAL_AXIS, "avg_before"),
    "visual_avg_after": (VISUAL_AXIS, "avg_after"),
    "total_loc": ("project_quality", "scale.total_loc"),
    "file_count": ("project_quality", "scale.file_count"),
    "shared_components": ("project_quality", "component_reuse.shared_component_count"),
    "reuse_rate": ("project_quality", "component_reuse.component_reuse_rate"),
    "dead_component_rate": ("project_quality", "component_reuse.dead_component_rate"),
    "color_consistency": ("project_quality", "design_consistency.color_token_consistency"),
    "phase_count": ("trajectory", "phase_count"),
    "verify_fail_count": ("trajectory", "behavior_patterns.verify_fail_count"),
    "write_granularity": ("trajectory", "behavior_patterns.write_granularity"),
}
_KEYS = {source: key for key, source in _SOURCES.items()}


def summary_document(analysis: Analysis) -> dict[str, Any]:
    board = analysis.board
    rows = sorted(board.rows, key=lambda row: row.run.id)
    flat = {row.run.id: _flat_row(row, board) for row in rows}
    completed = sum(row["status"] == "evaluated" for row in flat.values())

    def groups(name_of: Callable[[Row], str]) -> dict[str, dict[str, Any]]:
        return {
            key: _group([flat[row.run.id] for row in members]) for key, members in group_rows(rows, name_of).items()
        }

    return {
        "format_version": FORMAT_VERSION,
        "experiment_id": analysis.name,
        "total_runs": len(rows),
        "completed": completed,
        "failed": len(rows) - completed,
        "all_runs": list(flat.values()),
        "by_model": groups(lambda row: row.run.model),
        "by_policy": groups(lambda row: row.run.harness),
        "by_app": groups(lambda row: row.run.app),
        "cross_table": {"model_x_policy": _cross_table(list(flat.values()))},
        "leaderboard": _leaderboard(board),
        "differences": [
            {"metric": it.metric, "first": it.first, "second": it.second} | vars(it.paired) | {"p_holm": it.p_holm}
            for it in analysis.differences
        ],
        "effects": list(map(asdict, analysis.effects)),
        "agreement": asdict(analysis.agreement),
        "warnings": analysis.warnings,
        "notes": analysis.notes,
        "aggregated_at": local_time(),
    }


def summary_file(document: dict[str, Any]) -> str:
    return json.dumps(document, indent=2, ensure_ascii=False) + "\n"


def summary_key(metric: Metric) -> str:
    """MobileForge's name for it, if it has one."""
    return _KEYS.get((metric.axis, metric.field), metric.key)


def _flat_row(row: Row, board: Leaderboard) -> dict[str, Any]:
    run = row.run
    flat: dict[str, Any] = {"run_id": run.id, "app": run.app, "model": run.model}
    flat |= {"policy": run.harness, "suffix": run.suffix}
    # MobileForge has one pair of visual columns. They hold the first judge's marks, the same judge in every row.
    marker = next((metric.judge for metric in board.metrics if metric.field == "pointwise"), None)
    for key, (axis, path) in _SOURCES.items():
        if axis == VISUAL_AXIS:
            flat[key] = getattr(row.judges.get(marker or ""), path, None)
        else:
            value = row.lookup(axis, path)
            flat[key] = value if isinstance(value, int | float) else None
    flat["build_passed"] = bool(row.values["build"]) if "build" in row.values else None
    flat["nav_pass_rate"] = row.values.get("navigation")
    flat["status"] = "eval_failed" if row.erred else "evaluated" if row.endings else "generated"
    flat |= {metric.key: row.values.get(metric.key) for metric in board.metrics if summary_key(metric) not in flat}
    return flat | {"repeat": run.repeat, "illustrative": row.illustrative}


def _numbers(rows: Sequence[dict[str, Any]]) -> dict[str, list[float]]:
    keys = [key for key in rows[0] if key not in (*_FLAGS, "repeat", "illustrative")]
    columns = {key: [row[key] for row in rows if isinstance(row[key], int | float)] for key in keys}
    return {key: values for key, values in columns.items() if values}


def _group(rows: Table) -> dict[str, Any]:
    group: dict[str, Any] = {"count": len(rows), "illustrative": any(row["illustrative"] for row in rows)}
    for key, values in _numbers(rows).items():
        group[f"{key}_mean"] = round(fmean(values), 4)
        if len(values) > 1:
            group[f"{key}_std"] = round(pstdev(values), 4)
    for key in _FLAGS:
        if flags := [row[key] for row in rows if row[key] is not None]:
            group[f"{key}_rate"] = round(fmean(flags), 4)
    return group


def _cross_table(rows: Table) -> Table:
    cells: dict[tuple[str, str], Table] = {}
    for row in rows:
        cells.setdefault((row["model"], row["policy"]), []).append(row)
    return [
        {"model": model, "policy": policy, "count": len(members)}
        | {key: round(fmean(values), 4) for key, values in _numbers(members).items()}
        | {"illustrative": any(row["illustrative"] for row in members)}
        for (model, policy), members in sorted(cells.items())
    ]


def _leaderboard(board: Leaderboard) -> Table:
    return [
        {
            "system": it.system,
            "model": it.rows[0].run.model,
            "harness": it.rows[0].harness,
            "cohort": number,
            "cohort_basis": cohort.basis,
            "apps": it.apps,
            "runs": len(it.rows),
            "errors": it.errors,
            "incomplete": it.incomplete,
            "illustrative": it.illustrative,
            "scores": {key: vars(estimate) for key, estimate in it.estimates.items()},
        }
        for number, cohort in enumerate(board.cohorts, 1)
        for it in cohort.standings
    ]
