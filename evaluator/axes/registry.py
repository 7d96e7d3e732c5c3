"""Every axis, and choosing among them."""

from collections.abc import Iterable
from difflib import get_close_matches

from evaluator.axes import accessibility, build, efficiency, layout, navigation, quality, trajectory, visual
from evaluator.axes.base import AnyAxis, FieldAxis, Needs
from screenproof.errors import InputError

# Layout changes the page that it reads, so it is the last of the axes that share a live screen.
_MODULES = (efficiency, trajectory, quality, build, navigation, accessibility, layout, visual)
AXES: dict[str, AnyAxis] = {module.AXIS.name: module.AXIS for module in _MODULES}
BUILD, NAVIGATION, LAYOUT = build.AXIS.name, navigation.AXIS.name, layout.AXIS.name

_OTHER_WORDS = {"navigation": NAVIGATION, "visual": visual.AXIS.name, "maintainability": "project_quality"}


def axis_names(names: Iterable[str]) -> list[str]:
    """Checked, from items that may each be a list with commas."""
    listed = [name.strip() for item in names for name in item.split(",") if name.strip()]
    for name in listed:
        if name not in AXES:
            close = get_close_matches(name.lower(), [*AXES, *_OTHER_WORDS], n=1, cutoff=0.5)
            hint = f" Did you mean {_OTHER_WORDS.get(close[0], close[0])}?" if close else ""
            raise InputError(f"There is no axis '{name}'.{hint} The axes are {', '.join(AXES)}.")
    return listed


def choose_axes(only: Iterable[str] = (), skip: Iterable[str] = ()) -> frozenset[str]:
    """The axes that were asked for. `only` overrides `skip`."""
    wanted, unwanted = axis_names(only), axis_names(skip)
    chosen = frozenset(wanted or AXES.keys() - unwanted)
    if not chosen:
        raise InputError("Every axis is skipped, so there is nothing to evaluate.")
    return chosen


def with_prerequisites(chosen: frozenset[str]) -> frozenset[str]:
    """Those axes, and the ones whose results explain theirs or feed them."""
    axes = [AXES[name] for name in chosen]
    on_screens = {BUILD, NAVIGATION} if any(axis.needs == Needs.SCREEN_MAP for axis in axes) else set()
    return chosen | on_screens | {LAYOUT for axis in axes if isinstance(axis, FieldAxis)}
