"""The runs to be judged, and the fields that they are ranked in."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from screenproof.files import digest, read_bytes
from screenproof.layout.formats import LayoutResult, PageScore
from testgen.judging.formats import RankedField
from testgen.navigation.formats import ScreenMap


@dataclass(frozen=True)
class Shot:
    """A run's screenshot of one design screen, and what the layout scores found in it."""

    image: Path
    layout: PageScore = field(default_factory=PageScore)

    @cached_property
    def image_digest(self) -> str:
        return digest(read_bytes(self.image))


def found_shots(folder: Path, screen_map: ScreenMap, layout: LayoutResult) -> dict[str, Shot]:
    """The screenshots of the screens that were found. `folder` is the screen map's."""
    return {
        name: Shot(folder / screen.screenshot, layout.screens.get(name) or PageScore())
        for name, screen in screen_map.screens.items()
        if screen.found and screen.screenshot
    }


@dataclass(frozen=True)
class Entrant:
    name: str
    system: str
    """What made it: runs that differ only in their repeat share this."""
    report: Path
    """Its `visual_report.json`."""
    shots: Mapping[str, Shot]
    """By page name. A screen that the project lacks is left out; a project that does not bundle has none."""
    repeat: int = 1

    def real_shot(self, page_name: str) -> Shot | None:
        shot = self.shots.get(page_name)
        return shot if shot and not shot.layout.pasted_reference else None


@dataclass(frozen=True)
class Field:
    members: Sequence[Entrant]
    scored: Sequence[Entrant]
    """The members whose score comes from this field. The others were scored in an earlier one."""

    def real_shots(self, page_name: str) -> dict[str, Shot]:
        return {member.name: shot for member in self.members if (shot := member.real_shot(page_name))}

    def record(self, app_id: str) -> RankedField | None:
        runs = sorted(member.name for member in self.members)
        return RankedField(id=digest(app_id, runs)[:12], runs=runs) if len(runs) > 1 else None


def make_fields(entrants: Sequence[Entrant]) -> list[Field]:
    """One repeat of every system in each field, so that no system is ranked against itself or a shorter list.

    A system with fewer repeats than the others stands in the later fields as a rival only.
    """
    systems: defaultdict[str, list[Entrant]] = defaultdict(list)
    for entrant in sorted(entrants, key=lambda entrant: (entrant.repeat, entrant.name)):
        systems[entrant.system].append(entrant)
    return [
        Field(
            members=[runs[index % len(runs)] for runs in systems.values()],
            scored=[runs[index] for runs in systems.values() if index < len(runs)],
        )
        for index in range(max(map(len, systems.values()), default=0))
    ]
