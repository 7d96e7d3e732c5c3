"""An invented app as a benchmark folder: screenshots, and metadata and cases with MobileForge's oddities."""

from pathlib import Path

from playwright.async_api import async_playwright

from benchmarks.conformance.design import Design, Screen
from benchmarks.conformance.vocabulary import templates, vocabulary, word
from screenproof.benchmark_app import Viewport
from screenproof.files import digest, write_atomically
from screenproof.formats.base import save, to_json
from screenproof.formats.cases import CASES_FILE, CaseFile
from screenproof.formats.metadata import METADATA_FILE, Metadata, Page, Relationship, StructuralFeatures
from screenproof.machine import browser_environment, browser_executable
from testgen.cases import derive_cases

_PAGE_TYPES = {"tab": "main_page", "overlay": "overlay", "inner_tab": "sub_tab", "variant": "state_variant"}


async def write_app(design: Design, work: Path) -> Path:
    """The app's folder under `work`. It is named by its content, and made only once."""
    metadata = metadata_of(design)
    cases = cases_of(design)
    pages = {page.screenshot: _html(design, design.screens[page.page_name]) for page in metadata.pages}
    folder = work / "apps" / f"app-{design.number}-{digest(pages, to_json(metadata), to_json(cases))[:8]}"
    if not (folder / CASES_FILE).exists():
        await _photograph(pages, folder)
        save(folder / METADATA_FILE, metadata)
        save(folder / CASES_FILE, cases)
    return folder


def metadata_of(design: Design) -> Metadata:
    links = [Relationship(page=name, parent=by.parent, trigger=by.trigger) for name, by in design.controls.items()]
    return Metadata(
        app_name=design.name,
        category=design.category,
        tab_structure=design.tabs,
        pages=[_page(design, screen, number) for number, screen in enumerate(design.screens.values(), 1)],
        page_relationships=links + links[:1] if "repeated_id" in design.oddities else links,
    )


def cases_of(design: Design) -> CaseFile:
    case_file = derive_cases(metadata_of(design))
    for case in case_file.cases:
        if case.type == "tab_navigation" and case.action.tab_position is None:
            case.action.dom_selector_hints = ["nav a:nth-child(None)", "[class*='tab']:nth-child(None)"]
    return case_file


def _page(design: Design, screen: Screen, number: int) -> Page:
    positions = {slot.screen: position for position, slot in enumerate(design.bar, 1)}
    position = positions.get(design.host(screen.name))
    unplaced = "null_tab_position" in design.oddities and screen.name == design.tabs[-1]
    chinese = design.trigger_language == "zh"
    quoted = [screen.title, *(section.heading for section in screen.sections[:1])]
    return Page(
        screenshot=f"IMG_{4100 + number}.png",
        page_name=screen.name,
        page_type=_PAGE_TYPES.get(screen.role, "sub_page"),
        description=f"{screen.title}页面" if chinese else f"The {screen.title} screen",
        keywords=screen.name.split("_"),
        visual_anchors=[f"标题'{text}'" if chinese else f"Heading '{text}'" for text in quoted],
        structural_features=StructuralFeatures(
            has_tab_bar=position is not None, tab_position=None if unplaced else position, has_header=True
        ),
        parent_page=screen.control.parent if screen.control else None,
        trigger=screen.control.trigger if screen.control else None,
    )


def _html(design: Design, screen: Screen) -> str:
    context = {
        "design": design,
        "screen": screen,
        "page": design.screens[design.host(screen.name)],
        "icons": vocabulary()["icons"],
        "word": lambda key: word(key, design.language),
    }
    return templates().get_template("reference.html").render(context)


async def _photograph(pages: dict[str, str], folder: Path) -> None:
    size = Viewport()
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=browser_executable(), env={**browser_environment()})
        tab = await browser.new_page(viewport={"width": size.width, "height": size.height}, device_scale_factor=2)
        for name, html in pages.items():
            await tab.set_content(html)
            write_atomically(folder / name, await tab.screenshot())
        await browser.close()
