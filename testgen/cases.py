"""Test cases derived from metadata, with MobileForge's ids, and an app loaded together with its cases."""

import re
from collections import Counter
from itertools import permutations
from pathlib import Path

from screenproof.benchmark_app import BenchmarkApp, assemble_app, load_metadata
from screenproof.errors import InputError
from screenproof.formats.base import load, prefer_reviewed, reviewed_twin
from screenproof.formats.cases import CASES_FILE, Action, Case, CaseFile, CasePage, CaseType
from screenproof.formats.metadata import METADATA_FILE, Metadata, Page, Relationship

_ASSERTIONS: dict[str, float | None] = {
    "navigation_success_weight": 0.4,
    "visual_before_weight": 0.3,
    "visual_after_weight": 0.3,
    "visual_threshold": 0.5,
}
# A single quote inside a Latin word is an apostrophe, not a quotation mark.
_QUOTED = (
    re.compile(r"(?<![A-Za-z0-9])['‘’]((?:[^'‘’]|(?<=[A-Za-z])['’](?=[A-Za-z]))+)['‘’](?![A-Za-z0-9])"),
    re.compile(r'["“”„＂]([^"“”„＂]+)["“”＂]'),
    re.compile(r"[「『【《«‹`]([^「『【《«‹`」』】》»›]+)[」』】》»›`]"),
)


def load_app(folder: Path, cases_file: Path | None = None) -> BenchmarkApp:
    """Read an app's ground truth. Cases are derived where none are stored, or the stored ones predate the review."""
    metadata = load_metadata(folder)
    if cases_file is None:
        stored = prefer_reviewed(folder / CASES_FILE)
        outdated = stored.name == CASES_FILE and _review_changed_the_cases(folder, metadata)
        if outdated or not stored.exists():
            return assemble_app(folder, metadata, derive_cases(metadata))
        cases_file = stored
    return assemble_app(folder, metadata, load(cases_file, CaseFile))


def metadata_file(path: Path) -> Path:
    """The file that an app's folder or its `metadata.json` stands for: the reviewed one where it exists."""
    return prefer_reviewed(path / METADATA_FILE if path.is_dir() else path.absolute())


def unknown_pages(metadata: Metadata) -> list[str]:
    """The names in the tabs and relationships that no page has. They give no case."""
    ends = (name for link in metadata.page_relationships for name in (link.parent, link.page))
    pages = metadata.named_pages()
    return [f"'{name}'" for name in dict.fromkeys([*metadata.tab_structure, *ends]) if name not in pages]


def derive_cases(metadata: Metadata) -> CaseFile:
    pages = metadata.named_pages()
    tabs = [pages[name] for name in dict.fromkeys(metadata.tab_structure) if name in pages]
    cases = [
        *(_existence_case(page) for page in pages.values() if page.page_type == "main_page"),
        *(_tab_case(source, target) for source, target in permutations(tabs, 2)),
        *(
            _child_case(pages[link.parent], pages[link.page], link)
            for link in metadata.page_relationships
            if link.parent in pages and link.page in pages
        ),
    ]
    return CaseFile(total_cases=len(cases), by_type=dict(Counter(case.type for case in cases)), cases=cases)


def quoted_spans(text: str) -> list[str]:
    """What a trigger quotes: single-quoted spans first, then double-quoted, then bracketed."""
    spans = (span.strip() for pattern in _QUOTED for span in pattern.findall(text))
    return list(dict.fromkeys(span for span in spans if span))


def _review_changed_the_cases(folder: Path, reviewed: Metadata) -> bool:
    draft = folder / METADATA_FILE
    if not (draft.exists() and reviewed_twin(draft).exists()):
        return False
    try:
        return derive_cases(load(draft, Metadata)) != derive_cases(reviewed)
    except InputError:
        return True  # The review mended a draft that cannot be read.


def _existence_case(page: Page) -> Case:
    action = _action(f"Open {page.page_name}", "dom_selector")
    return _case(f"page_exists__{page.page_name}", "page_exists", page, action, page)


def _tab_case(source: Page, target: Page) -> Case:
    position = target.structural_features.tab_position
    action = _action(f"Tap tab {position or '?'} ({target.page_name}) in the bottom bar", "tab_click")
    action.tab_position = position
    action.text_hints = [target.page_name]
    if position:
        bars = ("nav a", "[class*='tab']", "[class*='tabbar'] > *")
        action.dom_selector_hints = [f"{bar}:nth-child({position})" for bar in bars]
    return _case(f"tab_nav__{source.page_name}__to__{target.page_name}", "tab_navigation", source, action, target)


def _child_case(parent: Page, child: Page, link: Relationship) -> Case:
    hints = quoted_spans(link.trigger)
    action = _action(link.trigger, "text_match" if hints else "vlm_coordinate")
    action.text_hints = hints
    escaped = [hint.replace("\\", "\\\\").replace("'", "\\'") for hint in hints]
    action.dom_selector_hints = [
        f"{control}:has-text('{hint}')" for hint in escaped for control in ("button", "a", "[role='button']")
    ]
    if link.trigger_box:
        action.trigger_box = link.trigger_box
    test_id = f"parent_child__{parent.page_name}__to__{child.page_name}"
    return _case(test_id, "parent_child_navigation", parent, action, child)


def _action(description: str, strategy: str) -> Action:
    return Action(description=description, strategy=strategy, tab_position=None, text_hints=[], dom_selector_hints=[])


def _case(test_id: str, kind: CaseType, source: Page, action: Action, target: Page) -> Case:
    return Case(
        test_id=test_id,
        type=kind,
        from_page=_case_page(source),
        action=action,
        to_page=_case_page(target),
        assertions=_ASSERTIONS,
    )


def _case_page(page: Page) -> CasePage:
    route = "/" + page.page_name.replace("_", "-")
    return CasePage(page_name=page.page_name, route_hint=route, reference_screenshot=page.screenshot)
