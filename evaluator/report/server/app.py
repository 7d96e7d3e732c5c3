"""The server: the written site as it is, with the routes that its live and labelling pages need."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from pathlib import Path

from fastapi import FastAPI, HTTPException, Request, Response
from fastapi.staticfiles import StaticFiles

from evaluator.report.analysis import Analysis
from evaluator.report.labels import LABELS_FILE, load_labels
from evaluator.report.server.labelling import labelling_routes
from evaluator.report.server.previews import Previews, port_of
from evaluator.report.site.pages import data_script
from evaluator.report.writing import refresh_report
from screenproof.loopback import guarded_app, serve
from testgen.workbench import Settings


def serve_report(
    home: Path, analysis: Analysis, settings: Settings, port: int, announce: Callable[[str], None]
) -> None:
    """Serve until interrupted, and then write the new labels' agreement into the report."""
    app = report_app(home, analysis, settings)
    try:
        serve(app, "127.0.0.1", port, announce)
    finally:
        if (labels := load_labels(home / LABELS_FILE)) != analysis.labels:
            refresh_report(home, replace(analysis, labels=labels))


def report_app(home: Path, analysis: Analysis, settings: Settings) -> FastAPI:
    app, previews = guarded_app(), Previews(settings)
    runs = {row.key: row.run for row in analysis.rows}

    # Added after the guard, so it comes before it: previews have hosts of their own.
    @app.middleware("http")
    async def divert_previews(request: Request, answer: Callable[[Request], Awaitable[Response]]) -> Response:
        if preview := await previews.answer(request):
            return preview
        response = await answer(request)
        if "content-security-policy" in response.headers:
            # This also keeps a preview from sending its own frame anywhere else.
            response.headers["content-security-policy"] += f"; frame-src http://*.localhost:{port_of(request)}"
        return response

    @app.get("/data/server.js")
    def announce_server() -> Response:
        return Response(data_script("server", True), media_type="text/javascript")

    @app.post("/api/previews/{key}")
    async def open_preview(key: str, request: Request) -> dict[str, str]:
        if key not in runs:
            raise HTTPException(404, "There is no such run.")
        return await previews.open(runs[key], request)

    app.include_router(labelling_routes(analysis, home / LABELS_FILE), prefix="/api")
    app.mount("/", StaticFiles(directory=refresh_report(home, analysis).parent, html=True))
    return app
