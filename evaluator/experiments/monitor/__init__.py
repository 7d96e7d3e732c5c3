"""A read-only page that follows an experiment."""

from pathlib import Path

from fastapi import FastAPI
from fastapi.staticfiles import StaticFiles

from evaluator.experiments.progress import Progress, read_progress
from screenproof.loopback import guarded_app


def monitor_app(folder: Path) -> FastAPI:
    web = guarded_app()

    @web.get("/api/status")
    def status() -> Progress:
        return read_progress(folder)

    web.mount("/", StaticFiles(directory=Path(__file__).with_name("static"), html=True))
    return web
