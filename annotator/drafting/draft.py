"""Putting the findings together as metadata. What is a guess is marked, and what is unknown stays empty."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

from rapidfuzz import fuzz

from annotator.drafting.inner_tabs import find_switch, share_a_header
from annotator.drafting.overlays import Overlay, find_dimmed, sheet_top
from annotator.drafting.parents import best_mention, grow_tree
from annotator.drafting.shot import Shot, read_shot
from annotator.drafting.tab_bar import find_tab_bar, lit_tabs
from annotator.naming import page_name, unused
from screenproof.errors import InputError
from screenproof.formats.metadata import Metadata, Page, PageType, Relationship, StructuralFeatures
from screenproof.machine.cores import default_workers
from testgen.navigation.designs import panel_title
from testgen.navigation.passage import Line
from testgen.navigation.wording import fold

# A title that starts further in than this has a back arrow before it, or is centred.
_TITLE_INDENT = 40


@dataclass
class _Finding:
    kind: PageType = "sub_page"
    words: str = ""
    """What to name it after."""
    parent: Shot | None = None
    label: Line | None = None
    unsure: list[str] = field(default_factory=list)


def draft_metadata(app_name: str, images: list[Path]) -> Metadata:
    shots, unreadable = [], []
    with ThreadPoolExecutor(default_workers()) as readers:
        readings = {image: readers.submit(read_shot, image) for image in images}
    for image, reading in readings.items():
        try:
            shots.append(reading.result())
        except InputError as error:
            unreadable.append(Page(screenshot=image.name, error=str(error).replace(str(image), image.name)))
    metadata = _Drafter(shots).metadata(app_name) if shots else Metadata(pages=[])
    metadata.pages += unreadable
    return metadata


class _Drafter:
    def __init__(self, shots: list[Shot]) -> None:
        self.findings = {shot: _Finding(words=shot.title_text) for shot in shots}
        self.overlays = find_dimmed(shots)
        plain = [shot for shot in shots if shot not in self.overlays] or shots
        self.bar = find_tab_bar(plain)
        self.lit: dict[Shot, int] = {}
        for shot, (index, sure) in (lit_tabs(self.bar) if self.bar else {}).items():
            self.lit[shot] = index
            self.findings[shot].unsure += [] if sure else ["Which tab is lit is a guess."]
        screens = self._fold_variants(plain)
        mains = self._choose_mains(screens)
        self._attach_children(screens, mains, plain)
        for shot, overlay in self.overlays.items():
            self._describe_overlay(shot, overlay)

    def metadata(self, app_name: str) -> Metadata:
        names: dict[Shot, str] = {}
        for shot, finding in sorted(self.findings.items(), key=lambda entry: entry[1].kind != "main_page"):
            names[shot] = unused(page_name(finding.words, page_name(f"screen {shot.image.stem}")), names.values())
        tabs = [shot for shot in self.lit if self.findings[shot].kind == "main_page"]
        return Metadata(
            app_name=app_name,
            tab_structure=[names[shot] for shot in sorted(tabs, key=self.lit.__getitem__)],
            pages=[self._page(shot, names[shot]) for shot in self.findings],
            page_relationships=[
                Relationship(
                    page=names[shot],
                    parent=names[finding.parent],
                    trigger=f'Tap "{finding.label.raw}"' if finding.label else "",
                )
                for shot, finding in self.findings.items()
                if finding.parent
            ],
        )

    def _page(self, shot: Shot, name: str) -> Page:
        finding = self.findings[shot]
        if finding.kind != "main_page" and not (finding.parent and finding.label):
            finding.unsure.append("The control that opens it is unknown." if finding.parent else "No parent was found.")
        position = self.lit[shot] + 1 if shot in self.lit else None
        return Page(
            screenshot=shot.image.name,
            page_name=name,
            page_type=finding.kind,
            visual_anchors=[f'Shows "{finding.words}"'] if finding.words else [],
            structural_features=StructuralFeatures(
                has_tab_bar=bool(self.bar and shot in self.bar.shots), tab_position=position
            ),
            unsure=finding.unsure,
        )

    def _fold_variants(self, shots: list[Shot]) -> list[Shot]:
        """One screenshot for each screen; the rest of those with its header are its inner tabs and sheets."""
        groups: list[list[Shot]] = []
        for shot in shots:
            alike = [g for g in groups if self.lit.get(g[0]) == self.lit.get(shot) and share_a_header(g[0], shot)]
            alike[0].append(shot) if alike else groups.append([shot])
        return [self._fold_group(group) for group in groups]

    def _fold_group(self, group: list[Shot]) -> Shot:
        base = group[0]
        for shot in group[1:]:
            switch = find_switch(base, shot)
            if switch and switch.second.box.x < switch.first.box.x:
                base = shot
        for shot in (shot for shot in group if shot is not base):
            finding, switch = self.findings[shot], find_switch(base, shot)
            top = None if switch else sheet_top(shot, base)
            if top is not None:
                self.overlays[shot] = Overlay(base, top, sure=False)
                continue
            finding.kind, finding.parent = "sub_tab", base
            if switch:
                finding.label, finding.words = switch.second, switch.second.raw
            else:
                finding.unsure.append("It has its parent's header: an inner tab, or another state.")
        return base

    def _choose_mains(self, screens: list[Shot]) -> list[Shot]:
        if self.bar is None:
            start = max(screens, key=lambda shot: self._is_rootlike(shot, ""))
            self.findings[start].kind = "main_page"
            self.findings[start].unsure.append("No tab bar was found, so the start screen is a guess.")
            return [start]
        mains = []
        for index, label in enumerate(self.bar.labels):
            candidates = [shot for shot in screens if self.lit.get(shot) == index]
            if candidates:
                merits = {shot: self._is_rootlike(shot, label) for shot in candidates}
                main = max(candidates, key=merits.__getitem__)
                finding = self.findings[main]
                finding.kind, finding.words = "main_page", label or finding.words
                if list(merits.values()).count(merits[main]) > 1:
                    finding.unsure.append("Another screen with this tab lit could be its main page.")
                mains.append(main)
        return mains

    def _is_rootlike(self, shot: Shot, label: str) -> tuple[bool, bool, bool]:
        named_after_tab = bool(label) and fuzz.partial_ratio(fold(label), fold(shot.title_text)) > 85
        flush_left = not shot.title or shot.title[0].box.x < _TITLE_INDENT
        others = [other for other in self.findings if other is not shot and other not in self.overlays]
        listed_elsewhere = any((found := best_mention(shot.title, other)) and found.is_exact for other in others)
        return named_after_tab, flush_left, not listed_elsewhere

    def _attach_children(self, screens: list[Shot], mains: list[Shot], plain: list[Shot]) -> None:
        children = [shot for shot in screens if shot not in mains]
        roots = [*mains, *(shot for shot in plain if self.findings[shot].parent in mains and shot not in self.overlays)]
        tree = grow_tree(roots, children, self.lit)
        for child in children:
            finding = self.findings[child]
            same_tab = [main for main in mains if child in self.lit and self.lit.get(main) == self.lit[child]]
            if child in tree:
                finding.parent, finding.label = tree[child].parent, tree[child].line
                finding.unsure += [] if tree[child].is_exact else ["The parent is a guess from words that both show."]
            elif same_tab:
                finding.parent = same_tab[0]
                finding.unsure.append("The parent is a guess from the lit tab.")

    def _describe_overlay(self, shot: Shot, overlay: Overlay) -> None:
        parent = overlay.parent
        if parent in self.overlays:
            parent = self.overlays[parent].parent
        own = [line for line in shot.lines if line.box.y > overlay.top - 30]
        own = [line for line in own if not (parent and any(line.shows_through(other) for other in parent.lines))]
        title = panel_title(own)
        mention = best_mention(title, parent) if parent else None
        words = " ".join(line.raw for line in title)
        unsure = [] if overlay.sure else ["It looks like a dialog or a sheet, but that is a guess."]
        self.findings[shot] = _Finding("overlay", words, parent, mention.line if mention else None, unsure)
        if parent in self.lit:
            self.lit[shot] = self.lit[parent]
