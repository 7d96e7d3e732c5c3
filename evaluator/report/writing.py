"""Writing `report/`. It is left alone while nothing that it is made from has changed."""

from collections.abc import Sequence
from pathlib import Path

from evaluator.report.analysis import Analysis
from evaluator.report.designs import reported_apps
from evaluator.report.folder import ListedRun, Manifest, ReportFolder, own_code
from evaluator.report.garbage import without_collection
from evaluator.report.labels import LABELS_FILE, load_labels
from evaluator.report.rows import load_rows
from evaluator.runs import Run
from screenproof.files import digest
from screenproof.locks import lock_for

REPORT_FOLDER = "report"


def write_report(folder: Path, runs: Sequence[Run], *, figures: bool = False, input_dir: Path | None = None) -> Path:
    """Write the report on a folder's runs, and return the path of its page. Figures take some seconds more."""
    home = report_home(folder, runs)
    return write_analysis(home, analyse(home, runs, input_dir), figures=figures)


def report_home(folder: Path, runs: Sequence[Run]) -> Path:
    """Where `report/` and the labels go. In a single run that is `eval/`, since nothing else in a project is ours."""
    return folder / runs[0].eval_dir.name if len(runs) == 1 and runs[0].folder == folder.resolve() else folder


def analyse(home: Path, runs: Sequence[Run], input_dir: Path | None = None) -> Analysis:
    rows = load_rows(runs)
    name = runs[0].id if runs and home.resolve() == runs[0].eval_dir else home.resolve().name
    return Analysis(name, rows, reported_apps(rows, input_dir), load_labels(home / LABELS_FILE))


def write_analysis(home: Path, analysis: Analysis, *, figures: bool = False) -> Path:
    fingerprint = _fingerprint(analysis)
    with lock_for(home):
        folder = ReportFolder(home / REPORT_FOLDER)
        if not folder.is_current(fingerprint) or (figures and not folder.previous.figures):
            _write(folder, analysis, fingerprint, figures)
    return folder.path / "index.html"


def refresh_report(home: Path, analysis: Analysis) -> Path:
    """Bring the report up to date, with figures if it had them."""
    return write_analysis(home, analysis, figures=ReportFolder(home / REPORT_FOLDER).previous.figures)


@without_collection()
def _write(folder: ReportFolder, analysis: Analysis, fingerprint: str, figures: bool) -> None:
    from evaluator.report.exports.latex import latex_files
    from evaluator.report.exports.markdown import markdown_file
    from evaluator.report.exports.spreadsheets import csv_files
    from evaluator.report.exports.summary import summary_document, summary_file
    from evaluator.report.site.pages import write_site

    folder.begin()
    summary = summary_document(analysis)
    exports: dict[str, bytes | str] = {"summary.json": summary_file(summary)}
    exports |= markdown_file(analysis, summary) | csv_files(analysis, summary) | latex_files(analysis)
    if figures:
        from evaluator.report.exports.figures import figure_files

        exports |= figure_files(analysis.board)
    for name, content in exports.items():
        folder.write(name, content)
    write_site(folder, analysis, list(exports), fingerprint)
    runs = [
        ListedRun(
            id=row.run.id, app=row.run.app, system=row.run.system, page=f"index.html#/run/{row.key}", results=row.stamp
        )
        for row in analysis.rows
    ]
    metrics = [metric.key for metric in analysis.board.metrics]
    folder.finish(Manifest(name=analysis.name, fingerprint=fingerprint, figures=figures, metrics=metrics, runs=runs))


def _fingerprint(analysis: Analysis) -> str:
    runs = [
        (
            row.run.id,
            row.run.app,
            row.run.system,
            row.run.repeat,
            row.stamp,
            row.ground_truth,
            row.reviewed,
            row.endings,
        )
        for row in analysis.rows
    ]
    return digest(own_code(), analysis.name, runs, [app.stamp for app in analysis.apps], analysis.agreement)
