"""CSV tables: MobileForge's five, and ours."""

import csv
import io
import re
from collections.abc import Iterator
from typing import Any

from evaluator.report.analysis import Analysis
from evaluator.report.exports.summary import Table
from evaluator.report.rows import Row, ScreenLayout
from screenproof.terminal import plain

# Spreadsheets run a cell that starts like this, and some also split cells at a semicolon or a tab.
_FORMULA = re.compile(r"(^|[;\t])(?=[\s\"]*[=+\-@＝＋－＠])")
_CASE_FIELDS = (
    "test_id",
    "type",
    "from_page",
    "to_page",
    "outcome",
    "failure",
    "reached",
    "located_by",
    "changed",
    "error",
)
_LAYOUT_FIELDS = [name for name in ScreenLayout.model_fields if name != "screenshot"]
_JUDGE_FIELDS = ("status", "borda", "borda_minmax", "likeness", "pointwise")


def csv_files(analysis: Analysis, summary: dict[str, Any]) -> dict[str, bytes]:
    tables = {
        "all_runs": summary["all_runs"],
        **{f"by_{column}": _groups(column, summary[f"by_{column}"]) for column in ("model", "policy", "app")},
        "cross_model_policy": summary["cross_table"]["model_x_policy"],
        "leaderboard": list(_leaderboard(summary["leaderboard"])),
        "differences": summary["differences"],
        "screens": [line for row in analysis.rows for line in _screens(row)],
        "cases": [
            _about(row) | {name: getattr(case, name) for name in _CASE_FIELDS}
            for row in analysis.rows
            for case in row.cases
        ],
    }
    return {f"tables/{name}.csv": to_csv(table) for name, table in tables.items() if table}


def to_csv(table: Table) -> bytes:
    """With a byte-order mark, without which Excel misreads Chinese."""
    columns = list(dict.fromkeys(column for line in table for column in line))
    text = io.StringIO()
    lines: list[list[Any]] = [columns, *([line.get(column) for column in columns] for line in table)]
    csv.writer(text).writerows(map(_cell, line) for line in lines)
    return text.getvalue().encode("utf-8-sig")


def _cell(value: object) -> object:
    if isinstance(value, str):
        return _FORMULA.sub(r"\1'", plain(value))
    return float(f"{value:.10g}") if isinstance(value, float) else value


def _groups(column: str, groups: dict[str, dict[str, Any]]) -> Table:
    keys = sorted({key for group in groups.values() for key in group})
    return [{column: name} | {key: group.get(key) for key in keys} for name, group in groups.items()]


def _leaderboard(systems: Table) -> Iterator[dict[str, Any]]:
    for system in systems:
        about = {key: system[key] for key in ("system", "model", "harness", "cohort", "incomplete", "illustrative")}
        for metric, estimate in system["scores"].items():
            yield about | {"metric": metric} | estimate


def _about(row: Row) -> dict[str, Any]:
    run = row.run
    return {"run_id": run.id, "app": run.app, "model": run.model, "harness": row.harness, "repeat": run.repeat}


def _screens(row: Row) -> Iterator[dict[str, Any]]:
    audits = row.lookup("accessibility", "screens") or {}
    for name in dict.fromkeys((*row.screens, *row.layouts)):
        layout = {key: getattr(row.layouts.get(name), key, None) for key in _LAYOUT_FIELDS}
        line = (
            _about(row) | {"screen": name, "found": row.screens[name].found if name in row.screens else None} | layout
        )
        line["accessibility"] = audits[name].score if name in audits else None
        for tag, scores in row.judges.items():
            line |= {f"{field}:{tag}": getattr(scores.screens.get(name), field, None) for field in _JUDGE_FIELDS}
        yield line
