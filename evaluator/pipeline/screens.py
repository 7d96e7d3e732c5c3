"""One visit to each of a run's screens, shared by every axis that reads a live screen."""

import contextlib
import logging
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from evaluator.axes.base import ScreenAxis, Subject
from screenproof.benchmark_app import DesignScreen
from screenproof.browser import PageFault, Tab
from screenproof.errors import HarnessError
from testgen.stages import Stages

_log = logging.getLogger(__name__)
LiveAxis = ScreenAxis[Any, Any]


@dataclass
class Gathering:
    """What one axis got from the screens, by page name."""

    records: dict[str, Any] = field(default_factory=dict)
    faults: dict[str, str] = field(default_factory=dict)
    """How a page hung or crashed while this axis read it."""
    failure: Exception | None = None
    """A fault of ours, which leaves the other axes unharmed."""

    def awaits(self, page_name: str) -> bool:
        return not (self.failure or page_name in self.records or page_name in self.faults)


async def gather_screens(axes: Sequence[LiveAxis], subject: Subject, stages: Stages) -> dict[str, Gathering]:
    """By axis name. Never raises."""
    gatherings = {axis.name: Gathering() for axis in axes}
    try:
        while axes and await _visit(axes, gatherings, subject, stages):
            pass
    except Exception as error:
        for gathering in gatherings.values():
            gathering.failure = gathering.failure or error
    return gatherings


async def _visit(axes: Sequence[LiveAxis], gatherings: dict[str, Gathering], subject: Subject, stages: Stages) -> bool:
    """Open the screens that some axis still awaits. False once there are none."""
    assert subject.app and subject.screen_map
    found = [name for name, screen in subject.screen_map.screens.items() if screen.recipe]
    waiting = [name for name in found if any(gathering.awaits(name) for gathering in gatherings.values())]
    if not waiting:
        return False
    from testgen.navigation.run import visit_screens

    _log.debug("%s: reading %d screens", subject.run.id, len(waiting))
    readings = [stages.bench.read_designs(subject.app, axis.read_reference) for axis in axes]
    site = await stages.site()
    if site is None:
        raise HarnessError("The project gave a bundle when its screens were mapped, but none now. Use --force.")
    for reading in readings:
        await reading
    part = replace(subject.app, screens={name: subject.app.screens[name] for name in waiting})
    visits = visit_screens(stages.bench.browser, site, part, subject.screen_map)
    async with contextlib.aclosing(visits):
        async for screen, tab in visits:
            for axis in axes:
                # After a failure the page is gone or in doubt, so the later axes read it on the next visit.
                if not await _read(axis, gatherings[axis.name], subject, screen, tab):
                    break
    return True


async def _read(axis: LiveAxis, gathering: Gathering, subject: Subject, screen: DesignScreen, tab: Tab) -> bool:
    if not gathering.awaits(screen.name):
        return True
    try:
        gathering.records[screen.name] = await axis.gather(subject, screen, tab)
    except PageFault as fault:
        gathering.faults[screen.name] = str(fault)
    except Exception as error:
        gathering.failure = error
    return screen.name in gathering.records
