"""The routes that hand out tasks and keep the answers."""

from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path
from typing import Any, Literal

from fastapi import APIRouter, HTTPException, Response
from fastapi.responses import FileResponse

from evaluator.report.agreement import Agreement, measure_agreement
from evaluator.report.analysis import Analysis
from evaluator.report.designs import ReportedApp
from evaluator.report.labels import editing_labels, load_labels
from evaluator.report.rows import Row
from evaluator.report.server.tasks import Answer, Task, case_tasks, ranking_tasks
from evaluator.report.stored import screenshot_path
from screenproof.files import digest

Kind = Literal["rankings", "cases"]
_SOURCES: dict[Kind, Callable[[ReportedApp], Iterable[Task]]] = {"rankings": ranking_tasks, "cases": case_tasks}


def labelling_routes(analysis: Analysis, labels_file: Path) -> APIRouter:
    routes = APIRouter()
    pictures: dict[str, tuple[Row, str]] = {}

    @cache
    def tasks(kind: Kind) -> dict[str, Task]:
        """In the order of their hashes, so that whoever stops early has labelled a fair sample."""
        found = {digest(task.subject): task for app in analysis.apps for task in _SOURCES[kind](app)}
        return dict(sorted(found.items()))

    def named(kind: Kind, task_id: str) -> Task:
        if task_id not in tasks(kind):
            raise HTTPException(404, "The results have changed since this page was loaded. Reload it.")
        return tasks(kind)[task_id]

    @routes.get("/agreement")
    def agreement() -> Agreement:
        return measure_agreement(analysis.rows, load_labels(labels_file))

    @routes.get("/pictures/{picture}")
    def picture(picture: str) -> Response:
        if path := picture in pictures and screenshot_path(pictures[picture][0].run, pictures[picture][1]):
            return FileResponse(path)
        raise HTTPException(404, "There is no such picture.")

    @routes.get("/{kind}")
    def next_task(kind: Kind, rater: str = "", skip: int = 0) -> dict[str, Any]:
        done = {digest(label.subject) for label in getattr(load_labels(labels_file), kind) if label.rater == rater}
        left = [task_id for task_id in tasks(kind) if task_id not in done]
        progress = {"done": len(tasks(kind)) - len(left), "total": len(tasks(kind))}
        if not left:
            return progress | {"task": None}
        task = named(kind, task_id := left[skip % len(left)])
        pictures.update(task.pictures)
        return progress | {"task": task.shown() | {"id": task_id}}

    @routes.put("/{kind}/{task_id}")
    def label(kind: Kind, task_id: str, answer: Answer) -> None:
        task = named(kind, task_id)
        with editing_labels(labels_file) as labels:
            labels.withdraw(answer.rater, task.subject)
            task.record(labels, answer)

    @routes.delete("/{kind}/{task_id}")
    def withdraw(kind: Kind, task_id: str, answer: Answer) -> None:
        with editing_labels(labels_file) as labels:
            labels.withdraw(answer.rater, named(kind, task_id).subject)

    return routes
