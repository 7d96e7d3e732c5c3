"""An app in plain words: what its owner wrote, and how its pages relate, as a generator is told."""

from pathlib import Path

from screenproof.files import read_text
from screenproof.formats.metadata import Metadata

RELATIONSHIPS_FILE = "page_relationships.txt"
_DESCRIPTIONS = ("desc.txt", "desc.md", "description.txt", "description.md", "readme.md", "readme.txt")
_KINDS = {
    "overlay": "is a dialog or sheet over",
    "sub_tab": "is an inner tab of",
    "state_variant": "is another state of",
}


def read_description(folder: Path) -> str:
    """The first of the description files that says anything."""
    files = {path.name.lower(): path for path in sorted(folder.iterdir()) if path.is_file()}
    texts = ("\n".join(read_text(files[name]).splitlines()).strip() for name in _DESCRIPTIONS if name in files)
    return next(filter(None, texts), "")


def describe_relationships(metadata: Metadata) -> str:
    """The screens, the tabs and what leads where. It gives no URLs and nothing of the test cases."""
    pages = metadata.named_pages()
    lines = ["Screens:"]
    for page in metadata.pages:
        if page.page_name:
            summary = f": {page.description}" if page.description else ""
            lines.append(f"- {page.page_name} ({page.screenshot}){summary}")
    tabs = [name for name in metadata.tab_structure if name in pages]
    if tabs:
        lines += ["", "The bottom tab bar leads, from each of these screens, to each of the others:"]
        for place, name in enumerate(tabs, start=1):
            lines.append(f"- Tab {pages[name].structural_features.tab_position or place} shows {name}.")
    links = [link for link in metadata.page_relationships if link.page in pages and link.parent in pages]
    if links:
        lines += ["", "How the other screens are reached:"]
        for link in links:
            kind = _KINDS.get(pages[link.page].page_type or "", "is opened from")
            lines.append(f"- {link.page} {kind} {link.parent}." + (f" Trigger: {link.trigger}" if link.trigger else ""))
    return "\n".join(lines) + "\n"
