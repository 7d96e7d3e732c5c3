"""Writing the site. Its data are scripts, which unlike JSON a page opened from a file may load."""

import json
from pathlib import Path

from jinja2 import Environment

from evaluator.report.analysis import Analysis
from evaluator.report.estimates import MIN_APPS
from evaluator.report.folder import ReportFolder, own_code
from evaluator.report.leaderboard import rank
from evaluator.report.site import evidence, overview
from evaluator.report.site.pictures import Pictures
from screenproof import __version__
from screenproof.files import digest

_HERE = Path(__file__).parent


def write_site(folder: ReportFolder, analysis: Analysis, exports: list[str], fingerprint: str) -> None:
    pictures = Pictures(folder)
    for app in analysis.apps:
        _write_data(folder, f"app-{app.key}", evidence.app_data(app, pictures))
        for row in app.rows:
            boxes = f"boxes-{digest(row.stamp, own_code())[:20]}"
            if not folder.keep(f"data/{boxes}.js"):
                _write_data(folder, boxes, evidence.boxes_data(row))
            _write_data(folder, f"run-{row.key}", evidence.run_data(row, app, pictures, boxes))
    for index, metric in enumerate(analysis.board.metrics):
        if metric.headline:
            _write_data(folder, f"differences-{index}", overview.differences_data(analysis, metric.key))
    apps = [evidence.app_entry(app, pictures) for app in analysis.apps]
    _write_data(folder, "overview", overview.overview_data(analysis, apps, _write_views(folder, analysis), exports))
    # `evaluator serve` answers for this file with one of its own.
    _write_data(folder, "server", None)
    for asset in (_HERE / "assets").iterdir():
        folder.write(f"assets/{asset.name}", asset.read_bytes())
    page = Environment(autoescape=True).from_string((_HERE / "index.html").read_text("utf-8"))
    about = {"name": analysis.name, "version": __version__, "stamp": fingerprint[:12], "min_apps": MIN_APPS}
    folder.write("index.html", page.render(about))


def data_script(name: str, data: object) -> str:
    return f"receive({json.dumps(name)},{json.dumps(data, separators=(',', ':'))});\n"


def _write_data(folder: ReportFolder, name: str, data: object) -> None:
    folder.write(f"data/{name}.js", data_script(name, data))


def _write_views(folder: ReportFolder, analysis: Analysis) -> list[overview.Data]:
    """One file for each set of apps that the filters can leave."""
    views, written = [], set()
    for setting, apps in overview.filters(analysis):
        name = f"view-{digest([app.name for app in apps])[:12]}"
        if name not in written:
            written.add(name)
            rows = [row for app in apps for row in app.rows]
            board = analysis.board if len(apps) == len(analysis.apps) else rank(rows, analysis.board.metrics)
            _write_data(folder, name, overview.view_data(board, apps))
        views.append(setting | {"file": name})
    return views
