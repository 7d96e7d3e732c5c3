"""An app's review on disk: opening it, and saving it whole or not at all."""

from datetime import UTC, datetime
from pathlib import Path

from pydantic import ConfigDict

from screenproof import __version__
from screenproof.benchmark_app import has_metadata, load_metadata
from screenproof.errors import InputError
from screenproof.files import digest, read_bytes
from screenproof.formats.base import Edited, load, prefer_reviewed, reviewed_twin, save
from screenproof.formats.cases import CASES_FILE, CaseFile
from screenproof.formats.metadata import METADATA_FILE, Metadata, Page
from screenproof.formats.review import REVIEW_FILE, ReviewState, SetAside
from screenproof.images import IMAGE_SUFFIXES, list_images
from screenproof.locks import lock_for
from testgen.cases import derive_cases

SET_ASIDE_SUFFIX = ".deleted"
_JOURNAL = ".review_saving.json"


class Review(Edited):
    # FastAPI warns about a request body whose schema is built late.
    model_config = ConfigDict(defer_build=False)

    metadata: Metadata
    review_state: ReviewState


class _Save(Review):
    cases: CaseFile


class Conflict(Exception):
    """The files changed after this review was opened."""


def open_review(folder: Path) -> tuple[Review, str]:
    """The review as stored, and the revision to name when saving it."""
    with lock_for(folder):
        _finish_interrupted_save(folder)
        metadata = load_metadata(folder) if has_metadata(folder) else Metadata(pages=[])
        state = load(folder / REVIEW_FILE, ReviewState) if (folder / REVIEW_FILE).exists() else ReviewState()
        aside = {name: state.set_aside.get(name, SetAside()) for name in _set_aside_images(folder)}
        listed = {page.screenshot.casefold() for page in metadata.pages}
        unlisted = [Page(screenshot=image.name) for image in list_images(folder) if image.name.casefold() not in listed]
        for page in metadata.pages:
            if page.screenshot in aside:
                aside[page.screenshot].page = page
        metadata.pages = [page for page in metadata.pages if page.screenshot not in aside] + unlisted
        state.set_aside = aside
        _number_the_tabs(metadata)
        return Review(metadata=tidied(metadata), review_state=state), _revision(folder)


def save_review(folder: Path, review: Review, revision: str) -> None:
    """Write the reviewed files. Drafts are left alone."""
    for name in (*review.review_state.set_aside, *(page.screenshot for page in review.metadata.pages)):
        if Path(name).name != name:
            raise InputError(f"'{name}' is not the name of a file in {folder.name}")
    with lock_for(folder):
        _finish_interrupted_save(folder)
        if revision != _revision(folder):
            raise Conflict
        now = datetime.now(UTC).isoformat(timespec="seconds")
        metadata = tidied(review.metadata)
        stamp = {"reviewed_at": now, "reviewer_version": __version__}
        metadata.annotation = metadata.annotation.model_copy(update=stamp)
        state = review.review_state.model_copy(update={"saved_at": now, "reviewer_version": __version__})
        # Several files change. Once this one is there, the rest follow even if the process dies first.
        save(folder / _JOURNAL, _Save(metadata=metadata, review_state=state, cases=cases_for(folder, metadata)))
        _finish_interrupted_save(folder)


def tidied(metadata: Metadata) -> Metadata:
    """Tabs that follow the main pages' positions, each relationship once, and pages in step with them."""
    metadata = metadata.model_copy(deep=True)
    mains = {name: page for name, page in metadata.named_pages().items() if page.page_type == "main_page"}
    positions = {name: page.structural_features.tab_position or 0 for name, page in mains.items()}
    metadata.tab_structure = sorted((name for name in mains if positions[name]), key=positions.__getitem__)
    links = {(link.parent, link.page): link for link in metadata.page_relationships}
    metadata.page_relationships = list(links.values())
    last = {link.page: link for link in links.values()}
    for page in metadata.pages:
        link = last.get(page.page_name)
        if link or page.parent_page:
            page.parent_page, page.trigger = (link.parent, link.trigger) if link else (None, None)
    return metadata


def cases_for(folder: Path, metadata: Metadata) -> CaseFile:
    """The cases that follow from the metadata. One that the edits did not touch keeps its stored form."""
    derived = derive_cases(metadata)
    cases_file = prefer_reviewed(folder / CASES_FILE)
    if not (has_metadata(folder) and cases_file.exists()):
        return derived
    stored = load(cases_file, CaseFile)
    kept = {case.test_id: case for case in stored.cases}
    earlier = {case.test_id: case for case in derive_cases(load_metadata(folder)).cases}
    cases = [kept.get(case.test_id, case) if earlier.get(case.test_id) == case else case for case in derived.cases]
    return stored.model_copy(update={"total_cases": len(cases), "by_type": derived.by_type, "cases": cases})


def _number_the_tabs(metadata: Metadata) -> None:
    """Saving rebuilds the tabs from positions, so a listed tab that has none gets its place in the list."""
    pages = metadata.named_pages()
    for place, name in enumerate(metadata.tab_structure, start=1):
        if name in pages and pages[name].structural_features.tab_position is None:
            features = pages[name].structural_features
            pages[name].structural_features = features.model_copy(update={"tab_position": place})


def _finish_interrupted_save(folder: Path) -> None:
    if not (folder / _JOURNAL).exists():
        return
    pending = load(folder / _JOURNAL, _Save)
    aside = pending.review_state.set_aside
    for name in _set_aside_images(folder):
        if name not in aside:
            (folder / f"{name}{SET_ASIDE_SUFFIX}").rename(folder / name)
    save(reviewed_twin(folder / CASES_FILE), pending.cases)
    save(reviewed_twin(folder / METADATA_FILE), pending.metadata)
    save(folder / REVIEW_FILE, pending.review_state)
    for image in list_images(folder):
        hidden = folder / f"{image.name}{SET_ASIDE_SUFFIX}"
        if image.name in aside and not hidden.exists():
            image.rename(hidden)
    (folder / _JOURNAL).unlink()


def _set_aside_images(folder: Path) -> list[str]:
    names = (path.stem for path in sorted(folder.glob(f"*{SET_ASIDE_SUFFIX}")))
    return [name for name in names if Path(name).suffix.lower() in IMAGE_SUFFIXES and not (folder / name).exists()]


def _revision(folder: Path) -> str:
    files = (prefer_reviewed(folder / METADATA_FILE), folder / REVIEW_FILE)
    return digest(*(read_bytes(path) if path.exists() else None for path in files))
