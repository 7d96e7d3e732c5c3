"""A benchmark app made from a running one: screenshots, exact elements, structure and cases."""

from pathlib import Path

from annotator.capture.crawl import Crawl, Screen
from annotator.capture.sources import open_source
from annotator.drafts import write_draft
from annotator.naming import page_name, unused
from screenproof.benchmark_app import Viewport, elements_sidecar
from screenproof.browser import Browser, NetworkPolicy
from screenproof.build import BuildOptions
from screenproof.errors import HarnessError, InputError
from screenproof.files import is_clutter, write_atomically
from screenproof.formats.base import save
from screenproof.formats.metadata import Metadata, Page, Relationship, StructuralFeatures, TriggerBox
from screenproof.layout.dom import read_dom
from testgen.navigation.explorer import Explorer
from testgen.navigation.look import Control, Look
from testgen.navigation.spot import icon_signs, is_icon_only
from testgen.navigation.wording import vocabulary

CAPTURED = "screenproof (captured from the running app)"
DEFAULT_MAX_SCREENS = 30
_QUOTES = ('""', "「」", "《》")


def require_empty(out: Path) -> None:
    if out.exists() and (not out.is_dir() or any(not is_clutter(path.name) for path in out.iterdir())):
        raise InputError(f"{out}: is not an empty folder. A capture overwrites nothing: name a new one")


async def capture_app(
    source: str, out: Path, options: BuildOptions | None = None, max_screens: int = DEFAULT_MAX_SCREENS
) -> Metadata:
    """Walk a project folder, an address, or a saved page, and write it to `out` as a benchmark app."""
    options = options or BuildOptions()
    require_empty(out)
    async with (
        open_source(source, options) as site,
        Browser(NetworkPolicy(offline=options.offline)) as browser,
        browser.tab(site, Viewport()) as tab,
    ):
        crawl = Crawl(Explorer(tab), max_screens)
        await crawl.walk(site.base, source)
        names: dict[Screen, str] = {}
        pictures = {}
        for screen in crawl.screens:
            names[screen] = unused(page_name(_words_for(screen)), names.values())
            if not await crawl.explorer.follow(screen.recipe):
                raise HarnessError(f"{source}: {names[screen]} opened once, but not a second time")
            pictures[screen] = await tab.screenshot(), await read_dom(tab)
        app_name = await tab.call("() => document.title")
    files = {screen: f"{number:02}_{name}.png" for number, (screen, name) in enumerate(names.items(), start=1)}
    for screen, (picture, layout) in pictures.items():
        write_atomically(out / files[screen], picture)
        save(elements_sidecar(out / files[screen]), layout)
    metadata = Metadata(
        app_name=app_name or out.resolve().name,
        tab_structure=[name for screen, name in names.items() if screen.tab_position],
        pages=[_page(screen, name, files[screen]) for screen, name in names.items()],
        page_relationships=[
            _relationship(name, names[screen.parent], screen.parent.look, screen.control)
            for screen, name in names.items()
            if screen.parent and screen.control
        ],
    )
    write_draft(out, metadata, CAPTURED)
    return metadata


def _words_for(screen: Screen) -> str:
    if screen.kind in ("sub_tab", "state_variant"):
        return screen.recipe.taps[-1].label
    worded = [text for text in screen.look.content if any(map(str.isalpha, text.text))]
    heading = max(worded[:4], key=lambda text: (text.heading, text.size), default=None)
    return screen.tab_label or (heading.text if heading else "")


def _page(screen: Screen, name: str, file: str) -> Page:
    features = StructuralFeatures(has_tab_bar=screen.look.bar is not None, tab_position=screen.tab_position)
    return Page(screenshot=file, page_name=name, page_type=screen.kind, structural_features=features)


def _relationship(child: str, parent: str, look: Look, control: Control) -> Relationship:
    link = Relationship(page=child, parent=parent, trigger=_trigger(look, control))
    box, (width, height) = control.box, (look.viewport.width, look.viewport.height)
    left, top = max(box.x, 0), max(box.y, 0)
    right, bottom = min(box.x + box.width, width), min(box.y + box.height, height)
    if control.layer == "front" and left < right and top < bottom:
        shares = {
            "x": left / width,
            "y": top / height,
            "width": (right - left) / width,
            "height": (bottom - top) / height,
        }
        link.trigger_box = TriggerBox(**{side: round(share, 4) for side, share in shares.items()})
    return link


def _trigger(look: Look, control: Control) -> str:
    """In words that a person who sees only the screenshot could follow."""
    own = [text for text in look.texts if text.is_within(control.selector) and any(map(str.isalpha, text.text))]
    if own and not is_icon_only(look, control):
        label = " ".join(max(own, key=lambda text: (text.heading, text.size)).text.split())
        marks = next((pair for pair in _QUOTES if not set(pair + "“”") & set(label)), _QUOTES[-1])
        return f"Tap {marks[0]}{label}{marks[1]}"
    icon = min(vocabulary().icons_in(icon_signs(look, control)), default="")
    (x, y), viewport = control.box.centre, look.viewport
    down = "top" if y < 130 else "bottom" if viewport.height * 0.7 < y < viewport.height else ""
    across = "left" if x < viewport.width * 0.4 else "right" if x > viewport.width * 0.6 else ""
    place = f"at the {down} {across}" if down or across else ""
    return " ".join(f"Tap the {icon} {'icon' if is_icon_only(look, control) else 'control'} {place}".split())
