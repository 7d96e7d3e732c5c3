"""`comparison_table.md`: the leaderboard, and MobileForge's tables by policy, model and app."""

import re
from collections.abc import Iterable, Sequence
from typing import Any

from evaluator.report.analysis import Analysis
from evaluator.report.exports.summary import summary_key
from evaluator.report.leaderboard import Standing
from evaluator.report.metrics import Metric
from screenproof.terminal import plain

_MARKUP = re.compile(r"([\\`*_\[\]|~$#!@:]|(?<=www)\.)")


def markdown_file(analysis: Analysis, summary: dict[str, Any]) -> dict[str, str]:
    metrics = analysis.board.headlines
    labels = [metric.label for metric in metrics]
    blocks = [f"# {escape(analysis.name)}", *(f"> **Warning.** {escape(text)}" for text in analysis.warnings)]
    blocks += ["## Leaderboard", "Means over apps, with 95% intervals in brackets."]
    for cohort in analysis.board.cohorts:
        if cohort.basis:
            blocks.append(f"Measured on {escape(cohort.basis)}.")
        lines = [
            [it.title, str(len(it.apps)), *(_with_interval(it, metric) for metric in metrics), str(it.errors)]
            for it in cohort.standings
        ]
        blocks.append(_table(["System", "Apps", *labels, "Errors"], lines))
    for column in ("policy", "model", "app"):
        lines = [
            [name, str(group["count"]), *(_mean(group, metric) for metric in metrics)]
            for name, group in summary[f"by_{column}"].items()
        ]
        blocks += [f"## By {column}", "Means over runs.", _table([column.capitalize(), "Runs", *labels], lines)]
    return {"comparison_table.md": "\n\n".join([*blocks, *map(escape, analysis.notes)]) + "\n"}


def escape(text: str) -> str:
    marked = _MARKUP.sub(r"\\\1", plain(text))
    return re.sub(r"^(?=[-+] )", r"\\", marked).replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")


def _with_interval(standing: Standing, metric: Metric) -> str:
    return " ".join(filter(None, (standing.show(metric), standing.show_apps(metric), standing.show_interval(metric))))


def _mean(group: dict[str, Any], metric: Metric) -> str:
    key = summary_key(metric)
    value = group.get(f"{key}_mean", group.get(f"{key}_rate"))
    return metric.show(value) + (
        "*" if value is not None and group["illustrative"] and metric.axis == "efficiency" else ""
    )


def _table(headings: Sequence[str], lines: Iterable[Sequence[str]]) -> str:
    cells = [list(map(escape, headings)), ["---", *["---:"] * (len(headings) - 1)], *(map(escape, it) for it in lines)]
    return "\n".join(f"| {' | '.join(line)} |" for line in cells)
