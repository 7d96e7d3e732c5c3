"""The review page's web API."""

import io
from dataclasses import asdict
from functools import lru_cache
from pathlib import Path
from typing import Annotated, Any

from fastapi import Depends, FastAPI, HTTPException, Query, Response
from fastapi.staticfiles import StaticFiles
from pydantic import BaseModel

from annotator.folders import find_apps
from annotator.problems import check_metadata, check_screenshots
from annotator.review.merge import merge
from annotator.review.store import SET_ASIDE_SUFFIX, Conflict, Review, cases_for, open_review, save_review, tidied
from screenproof.benchmark_app import find_screenshot
from screenproof.errors import InputError
from screenproof.files import digest
from screenproof.formats.base import Edited
from screenproof.images import open_image
from screenproof.loopback import guarded_app
from testgen.cases import derive_cases


class SaveRequest(Review):
    revision: str


class MergeRequest(BaseModel):
    base: Review
    mine: Review


def review_app(input_dir: Path) -> FastAPI:
    find_apps(input_dir)
    web = guarded_app()

    def app_folder(app: str) -> Path:
        folders = {folder.resolve().name: folder for folder in find_apps(input_dir)}
        if app not in folders:
            raise HTTPException(404, "There is no such app.")
        return folders[app]

    Folder = Annotated[Path, Depends(app_folder)]

    @web.get("/api/apps")
    def list_apps() -> list[dict[str, Any]]:
        return [_summary(folder) for folder in find_apps(input_dir)]

    @web.get("/api/apps/{app}/review")
    def read_review(folder: Folder) -> dict[str, Any]:
        return _opened(folder)

    @web.get("/api/apps/{app}/image")
    def read_image(folder: Folder, name: str, width: Annotated[int, Query(ge=40, le=1600)] = 780) -> Response:
        image = _image_in(folder, name)
        return Response(_scaled(image, image.stat().st_mtime_ns, width), media_type="image/jpeg")

    @web.post("/api/apps/{app}/preview-testcases")
    def preview(folder: Folder, review: Review) -> dict[str, Any]:
        return _consequences(folder, review)

    @web.post("/api/apps/{app}/save")
    def save(folder: Folder, request: SaveRequest) -> dict[str, Any]:
        try:
            save_review(folder, Review(metadata=request.metadata, review_state=request.review_state), request.revision)
        except Conflict as conflict:
            raise HTTPException(409, "This app was saved elsewhere in the meantime.") from conflict
        return _opened(folder)

    @web.post("/api/apps/{app}/merge")
    def merge_with_saved(folder: Folder, request: MergeRequest) -> dict[str, Any]:
        saved = _opened(folder)
        merged, clashes = merge(_document(request.base), _document(request.mine), saved["review"])
        return {"saved": saved, "merged": merged, "clashes": list(map(asdict, clashes))}

    web.mount("/", StaticFiles(directory=Path(__file__).with_name("static"), html=True))
    return web


def _document(review: Edited) -> dict[str, Any]:
    return review.model_dump(mode="json", exclude_unset=True)


def _opened(folder: Path) -> dict[str, Any]:
    review, revision = open_review(folder)
    # The browser keeps unsaved edits under this key, apart from those of a namesake in another folder.
    key = digest(str(folder.resolve()))
    return {"review": _document(review), "revision": revision, "key": key, **_consequences(folder, review)}


def _consequences(folder: Path, review: Review) -> dict[str, Any]:
    metadata = tidied(review.metadata)
    problems = [*check_metadata(metadata), *check_screenshots(metadata, folder)]
    return {
        "cases": _document(cases_for(folder, metadata))["cases"],
        "problems": [asdict(problem) for problem in problems if problem.target not in review.review_state.set_aside],
    }


def _summary(folder: Path) -> dict[str, Any]:
    name = folder.resolve().name
    try:
        review, _ = open_review(folder)
    except InputError as error:
        return {"name": name, "status": "unreadable", "error": str(error)}
    state = review.review_state
    marks = [state.pages.get(page) for page in review.metadata.named_pages()]
    marks += [state.cases.get(case.test_id) for case in derive_cases(review.metadata).cases]
    marked = sum(mark is not None and mark.status in ("pass", "fail", "skip") for mark in marks)
    return {
        "name": name,
        "pages": len(review.metadata.pages),
        "deleted": len(state.set_aside),
        "marked": marked,
        "total": len(marks),
        "status": "done" if marks and marked == len(marks) else "in_progress" if state.saved_at else "pending",
    }


def _image_in(folder: Path, name: str) -> Path:
    aside = [path for path in folder.iterdir() if path.name == f"{name}{SET_ASIDE_SUFFIX}"]
    image = find_screenshot(folder, name) or next(iter(aside), None)
    if image is None or image.resolve().parent != folder.resolve():
        raise HTTPException(404, "There is no such screenshot.")
    return image


@lru_cache(maxsize=256)
def _scaled(image: Path, _version: int, width: int) -> bytes:
    """As JPEG, since browsers cannot show every format that phones write."""
    picture = open_image(image)
    picture.thumbnail((width, width * 20))
    encoded = io.BytesIO()
    picture.save(encoded, "JPEG", quality=90)
    return encoded.getvalue()
