"""Writing `report/`."""

import json
from collections.abc import Sequence
from pathlib import Path

from evaluator.report.leaderboard import rank
from evaluator.report.rows import load_rows
from evaluator.report.summary_file import summary_document
from evaluator.runs import Run
from screenproof.files import write_atomically

REPORT_FOLDER = "report"


def write_report(folder: Path, runs: Sequence[Run], *, figures: bool = False) -> Path:
    """Write `<folder>/report/` and return the path of its first page."""
    from jinja2 import Environment, PackageLoader

    report, board = folder / REPORT_FOLDER, rank(load_rows(runs))
    summary = summary_document(folder.resolve().name, board)
    write_atomically(report / "summary.json", json.dumps(summary, indent=2, ensure_ascii=False) + "\n")
    templates = Environment(loader=PackageLoader("evaluator.report"), autoescape=True)
    write_atomically(report / "index.html", templates.get_template("index.html").render(board=board))
    return report / "index.html"
