"""A benchmark app's folder, read and checked: its design screens, its viewport and its usable cases."""

import statistics
import unicodedata
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from screenproof.errors import InputError
from screenproof.files import digest, read_bytes
from screenproof.formats.base import Record, load, prefer_reviewed, to_json
from screenproof.formats.cases import Case, CaseFile
from screenproof.formats.metadata import METADATA_FILE, Metadata, Page
from screenproof.formats.review import REVIEW_FILE, ReviewState
from screenproof.images import image_size, list_images, require_whole

VIEWPORT_WIDTH = 390
DEFAULT_VIEWPORT_HEIGHT = 844
# No phone is taller than this for its width, so a taller image is a scrolled page.
_TALLEST_PHONE = 2.5


@dataclass(frozen=True)
class Viewport:
    width: int = VIEWPORT_WIDTH
    height: int = DEFAULT_VIEWPORT_HEIGHT


@dataclass(frozen=True)
class DesignScreen:
    name: str
    page: Page
    image: Path
    height: int
    """In CSS pixels at the viewport's width. More than the viewport's for a tall screenshot."""
    more_images: tuple[Path, ...] = ()
    """Later screenshots that carry the same page name."""


class ExcludedCase(Record):
    test_id: str
    reason: str


@dataclass(frozen=True)
class BenchmarkApp:
    folder: Path
    metadata: Metadata
    reviewed: bool
    screens: dict[str, DesignScreen]
    viewport: Viewport
    cases: tuple[Case, ...]
    excluded: tuple[ExcludedCase, ...]

    @property
    def id(self) -> str:
        return self.folder.name

    @property
    def images(self) -> list[Path]:
        return [image for screen in self.screens.values() for image in (screen.image, *screen.more_images)]

    @cached_property
    def fingerprint(self) -> str:
        """Changes with anything in the ground truth that can move a score."""
        files = self.images + [path for path in map(elements_sidecar, self.images) if path.exists()]
        records = (self.metadata, *self.cases, *self.excluded)
        return digest(self.reviewed, *map(to_json, records), *map(read_bytes, files))


def elements_sidecar(image: Path) -> Path:
    """Where a captured screenshot keeps its exact elements."""
    return image.with_name(f"{image.name}.elements.json")


def has_metadata(folder: Path) -> bool:
    return prefer_reviewed(folder / METADATA_FILE).is_file()


def load_metadata(folder: Path) -> Metadata:
    if not has_metadata(folder):
        raise InputError(f"{folder}: holds neither {METADATA_FILE} nor its reviewed twin")
    return load(prefer_reviewed(folder / METADATA_FILE), Metadata)


def assemble_app(folder: Path, metadata: Metadata, case_file: CaseFile) -> BenchmarkApp:
    """Check ground truth before anything is scored. An unusable case is left out for every system, and listed."""
    source = prefer_reviewed(folder / METADATA_FILE)
    screens = _design_screens(folder, metadata, source)
    review = load(folder / REVIEW_FILE, ReviewState) if (folder / REVIEW_FILE).exists() else ReviewState()
    checked = [(case, _objection(case, screens, review)) for case in case_file.cases]
    return BenchmarkApp(
        folder=folder.absolute(),
        metadata=metadata,
        reviewed=source.name != METADATA_FILE,
        screens=screens,
        viewport=viewport_for([screen.height for screen in screens.values()]),
        cases=tuple(case for case, objection in checked if not objection),
        excluded=tuple(ExcludedCase(test_id=case.test_id, reason=why) for case, why in checked if why),
    )


def scaled_height(image: Path) -> int:
    width, height = image_size(image)
    return round(height * VIEWPORT_WIDTH / width)


def viewport_for(heights: list[int]) -> Viewport:
    """The viewport of an app whose screenshots have these scaled heights: that of its ordinary ones."""
    ordinary = [height for height in heights if VIEWPORT_WIDTH <= height <= VIEWPORT_WIDTH * _TALLEST_PHONE]
    return Viewport(height=statistics.median_low(ordinary)) if ordinary else Viewport()


def find_screenshot(folder: Path, name: str) -> Path | None:
    """The image of that name in the folder, also if a copy between systems changed its case or Unicode form."""
    images = list_images(folder)
    exact = [path for path in images if path.name == name]
    alike = exact or [path for path in images if _portable(path.name) == _portable(name)]
    return alike[0] if len(alike) == 1 else None


def _portable(name: str) -> str:
    return unicodedata.normalize("NFC", name.strip()).casefold()


def _design_screens(folder: Path, metadata: Metadata, source: Path) -> dict[str, DesignScreen]:
    views: dict[str, list[tuple[Page, Path]]] = {}
    for page in metadata.pages:
        if not page.page_name or (folder / f"{page.screenshot}.deleted").exists():
            continue
        image = find_screenshot(folder, page.screenshot)
        if image is None:
            raise InputError(f"{source}: page '{page.page_name}' names '{page.screenshot}', which is not in {folder}")
        require_whole(image)
        views.setdefault(page.page_name, []).append((page, image))
    if not views:
        raise InputError(f"{source}: lists no page with a name and a screenshot")
    return {
        name: DesignScreen(name, page, image, scaled_height(image), tuple(path for _, path in later))
        for name, ((page, image), *later) in views.items()
    }


def _objection(case: Case, screens: dict[str, DesignScreen], review: ReviewState) -> str | None:
    mark = review.cases.get(case.test_id)
    if mark and mark.status == "fail":
        return f"rejected in review: {mark.note}" if mark.note else "rejected in review"
    for end in (case.from_page, case.to_page):
        if end.page_name not in screens:
            return f"names the page '{end.page_name}', which is not a design screen"
    if case.type != "page_exists" and case.from_page.page_name == case.to_page.page_name:
        return "leads from a page to itself, so no tap can be judged"
    return None
