"""Finding a tab as a person would: by its label, else by its place in the bar. Never by where it links."""

from rapidfuzz import fuzz

from testgen.navigation.design_tabs import DesignTab
from testgen.navigation.designs import Designs, name_words
from testgen.navigation.formats import LocatedBy
from testgen.navigation.look import Look, Row, RowItem
from testgen.navigation.spot import Spot, icon_signs
from testgen.navigation.wording import fold, vocabulary, without_digits

_SAME_LABEL = 75


def locate_tab(look: Look, designs: Designs, target: str) -> Spot | None:
    tab = designs.tabs[target]
    bar = _find_bar(look, tab)
    if bar is None:
        return None
    located_by: LocatedBy = "tab_label"
    item = _labelled(look, bar, tab.label) if tab.label else None
    if item is None:
        item, located_by = _without_label(look, bar, designs, target)
    if item is None:
        return None
    label = " ".join(item.text.split()) if fold(item.text) else tab.label or ""
    selector = item.selector if item.control is None else look.controls[item.control].selector
    return Spot(selector, item.box, label, located_by, f"tab {bar.items.index(item) + 1}")


def _find_bar(look: Look, tab: DesignTab) -> Row | None:
    def labels_in(row: Row) -> int:
        return sum(_labelled(look, row, label) is not None for label in tab.bar_labels)

    # A bar that has the design's labels is the bar wherever it stands.
    labelled = max([*look.bottom_rows, *look.rows], key=labels_in, default=None)
    needed = 2 if labelled in look.bottom_rows else max(len(tab.bar_labels) - 1, 2)
    return labelled if labelled and labels_in(labelled) >= needed else look.bar


def _wordings(look: Look, item: RowItem) -> list[str]:
    names = look.controls[item.control].names if item.control is not None else ()
    return [wording for text in (item.text, *names) if (wording := without_digits(fold(text)))]


def _labelled(look: Look, bar: Row, label: str) -> RowItem | None:
    wanted = without_digits(fold(label))

    def closeness(item: RowItem) -> float:
        return max((fuzz.ratio(wanted, wording) for wording in _wordings(look, item)), default=0)

    best = max(bar.items, key=closeness)
    return best if closeness(best) >= _SAME_LABEL else None


def _without_label(look: Look, bar: Row, designs: Designs, target: str) -> tuple[RowItem | None, LocatedBy]:
    tab = designs.tabs[target]
    taken = [_labelled(look, bar, label) for label in tab.bar_labels if label != tab.label]
    free = [item for item in bar.items if item not in taken]
    meanings = {name: [item for item in free if _means(look, item, designs, name)] for name in designs.tabs}
    sole = {name: items[0] for name, items in meanings.items() if len(items) == 1}
    sole = {name: item for name, item in sole.items() if list(sole.values()).count(item) == 1}

    slots = _design_slots(designs)
    items = list(bar.items)
    if len(items) == len(slots) + 1 and len(items) % 2 and _is_centre_button(look, bar):
        items.pop(len(items) // 2)
    elif len(items) == len(slots) - 1 and len(slots) % 2 and slots[len(slots) // 2] is None:
        slots.pop(len(slots) // 2)
    place = slots.index(target)
    in_place = items[place] if place < len(items) and items[place] in free else None
    # A page's name is the annotator's word, so one tab that echoes it is no sign of a new order. A second one is.
    moved = [name for name, item in sole.items() if item not in items[slots.index(name) :][:1] and fold(item.text)]
    is_reordered = target in moved and (len(moved) > 1 or in_place is None or len(items) < len(bar.items))
    if target in sole and sole[target] is not in_place and (len(items) != len(slots) or is_reordered):
        return sole[target], "tab_label" if fold(sole[target].text) else "icon"
    if len(items) != len(slots) and in_place in [item for name, item in sole.items() if name != target]:
        return None, "tab_position"
    return in_place, "tab_position"


def _design_slots(designs: Designs) -> list[str | None]:
    """The page in each slot of the design's bar, with None for a button or tab that has no page."""
    tabs = designs.tabs
    labels = next(iter(tabs.values())).bar_labels
    if labels and all(tab.label in labels for tab in tabs.values()):
        by_label = {tab.label: name for name, tab in tabs.items()}
        if len(by_label) == len(tabs):
            return [by_label.get(label) for label in labels]
    places = {name: tab.position - 1 for name, tab in tabs.items()}
    count = max(*places.values(), len(labels) - 1) + 1
    width = designs.app.viewport.width
    if all(tab.x is not None for tab in tabs.values()):
        for trial in range(count, count + 3):
            exact = {name: (tab.x or 0) * trial / width - 0.5 for name, tab in tabs.items()}
            if all(abs(place - round(place)) < 0.2 for place in exact.values()):
                places, count = {name: round(place) for name, place in exact.items()}, trial
                break
    if len(set(places.values())) < len(places) or min(places.values()) < 0:
        return list(tabs)
    by_place = {place: name for name, place in places.items()}
    return [by_place.get(place) for place in range(count)]


def _means(look: Look, item: RowItem, designs: Designs, page: str) -> bool:
    """Whether an item's words or icon say what the page's name or title says."""
    design, label = designs[page], designs.tabs[page].label or ""
    control = look.controls[item.control] if item.control is not None else None
    said = " ".join([item.text, *(control.names if control else ())])
    titles = [line.folded for line in design.title]
    if name_words(said) & design.name_words.keys() or any(wording in titles for wording in _wordings(look, item)):
        return True
    signs = icon_signs(look, control) if control else item.text
    icons = vocabulary().icons_in
    return bool(icons(signs) & icons(f"{page} {label}") or name_words(signs) & design.name_words.keys())


def _is_centre_button(look: Look, bar: Row) -> bool:
    middle = bar.items[len(bar.items) // 2]
    control = look.controls[middle.control] if middle.control is not None else None
    is_plus = "plus" in vocabulary().icons_in(f"{middle.text} {icon_signs(look, control) if control else ''}")
    usual = sorted(item.box.height for item in bar.items)[len(bar.items) // 2]
    unlike = all(item.style != middle.style for item in bar.items if item is not middle) and not middle.marked
    return is_plus or abs(middle.box.height - usual) > 4 or (unlike and bar.selected is not middle)
