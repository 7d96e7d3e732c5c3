"""What is wrong with an app's ground truth."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from screenproof.benchmark_app import find_screenshot, load_metadata
from screenproof.errors import InputError
from screenproof.formats.base import load, prefer_reviewed
from screenproof.formats.cases import CASES_FILE, CaseFile
from screenproof.formats.metadata import Metadata
from screenproof.formats.review import REVIEW_FILE, ReviewState
from screenproof.images import image_size, list_images
from testgen.cases import derive_cases


@dataclass(frozen=True)
class Problem:
    scope: Literal["app", "page", "tab", "relationship", "case"]
    target: str
    message: str
    severity: Literal["error", "warning"] = "error"


def check_folder(folder: Path) -> list[Problem]:
    """Every problem of an app's folder, as an evaluation would read it."""
    problems = []
    if "__" in folder.name:
        problems.append(Problem("app", folder.name, "an app's folder name must not hold '__', which parts run names"))
    try:
        metadata = load_metadata(folder)
        problems += [*check_metadata(metadata), *check_screenshots(metadata, folder)]
        if (folder / REVIEW_FILE).exists():
            load(folder / REVIEW_FILE, ReviewState)
        if prefer_reviewed(folder / CASES_FILE).exists():
            problems += check_cases(load(prefer_reviewed(folder / CASES_FILE), CaseFile), metadata, folder)
    except InputError as error:
        problems.append(Problem("app", folder.name, str(error)))
    return problems


def check_metadata(metadata: Metadata) -> list[Problem]:
    return [*_page_problems(metadata), *_tab_problems(metadata), *_relationship_problems(metadata)]


def check_screenshots(metadata: Metadata, folder: Path) -> Iterator[Problem]:
    used = set()
    for page in metadata.pages:
        image = find_screenshot(folder, page.screenshot)
        used.add(image)
        try:
            if image:
                image_size(image)
            elif not (folder / f"{page.screenshot}.deleted").exists():
                yield Problem("page", page.page_name, f"its screenshot '{page.screenshot}' is missing")
        except InputError as error:
            yield Problem("page", page.page_name, str(error))
    for image in list_images(folder):
        if image not in used:
            yield Problem("app", image.name, "this screenshot belongs to no page", "warning")


def check_cases(cases: CaseFile, metadata: Metadata, folder: Path) -> Iterator[Problem]:
    pages = metadata.named_pages()
    links = {(link.parent, link.page) for link in metadata.page_relationships}
    for case in cases.cases:
        source, target, position = case.from_page.page_name, case.to_page.page_name, case.action.tab_position
        unknown = [name for name in dict.fromkeys((source, target)) if name not in pages]
        yield from (Problem("case", case.test_id, f"names the unknown page '{name}'") for name in unknown)
        if unknown:
            continue
        for name in dict.fromkeys((case.from_page.reference_screenshot, case.to_page.reference_screenshot)):
            if name and not find_screenshot(folder, name):
                yield Problem("case", case.test_id, f"its image '{name}' is missing", "warning")
        if case.type == "tab_navigation" and position != pages[target].structural_features.tab_position:
            owners = [
                name for name in metadata.tab_structure if name in pages and _position(metadata, name) == position
            ]
            other = f", and that is {owners[0]}'s" if owners else ""
            yield Problem("case", case.test_id, f"taps tab {position}, which is not {target}'s position{other}")
        if case.type == "parent_child_navigation" and (source, target) not in links:
            yield Problem("case", case.test_id, "has no relationship in the metadata", "warning")
    stored = {case.test_id for case in cases.cases}
    for case in derive_cases(metadata).cases:
        if case.test_id not in stored:
            yield Problem("case", case.test_id, "follows from the metadata, but is not among the cases", "warning")


def _position(metadata: Metadata, name: str) -> int | None:
    return metadata.named_pages()[name].structural_features.tab_position


def _page_problems(metadata: Metadata) -> Iterator[Problem]:
    pages = metadata.named_pages()
    for page in metadata.pages:
        if not page.page_name:
            yield Problem("page", page.screenshot, "has no name" + (f" ({page.error})" if page.error else ""))
        elif page.parent_page and page.parent_page not in pages:
            yield Problem("page", page.page_name, f"its parent '{page.parent_page}' is not a page")


def _tab_problems(metadata: Metadata) -> Iterator[Problem]:
    pages = metadata.named_pages()
    previous = 0
    for name in metadata.tab_structure:
        if name not in pages:
            yield Problem("tab", name, "is not a page")
            continue
        if pages[name].page_type != "main_page":
            yield Problem("tab", name, "is not a main_page", "warning")
        position = _position(metadata, name)
        if position is not None and position < previous:
            yield Problem("tab", name, f"has position {position}, but stands after the tab at {previous}")
        previous = position or previous
    mains = {name: _position(metadata, name) for name, page in pages.items() if page.page_type == "main_page"}
    uses = Counter(mains.values())
    for name, position in mains.items():
        if position and uses[position] > 1:
            yield Problem("tab", name, f"shares position {position} with another main page; one may be a sub_tab")
        elif position and name not in metadata.tab_structure:
            yield Problem("tab", name, f"has position {position}, but is not among the tabs", "warning")


def _relationship_problems(metadata: Metadata) -> Iterator[Problem]:
    pages = metadata.named_pages()
    parents: dict[str, set[str]] = {}
    for link in metadata.page_relationships:
        parents.setdefault(link.page, set()).add(link.parent)
        for name in dict.fromkeys((link.parent, link.page)):
            if name not in pages:
                yield Problem("relationship", link.page, f"{link.parent} → {link.page}: '{name}' is not a page")
        if link.page == link.parent:
            yield Problem("relationship", link.page, "is its own parent")
    # A loop is harmless while a tab or another parentless page leads into it.
    reached = {name for name in pages if name not in parents or name in metadata.tab_structure}
    while more := {name for name, above in parents.items() if name not in reached and above & reached}:
        reached |= more
    for name, above in parents.items():
        if name in pages and name not in reached and above != {name} and above <= pages.keys():
            yield Problem("relationship", name, "its parents form a cycle, or lead to no starting page", "warning")
