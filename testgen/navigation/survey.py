"""Exploring one project until its screens are known and every case has been tried from the right one."""

from dataclasses import dataclass, field
from pathlib import Path

from screenproof.errors import HarnessError, InputError
from screenproof.formats.base import load
from testgen.navigation.attempt import Attempt, Attempts, ClickModel
from testgen.navigation.designs import Designs
from testgen.navigation.explorer import Explorer, then
from testgen.navigation.formats import Pin, Pins, Recipe
from testgen.navigation.gates import pass_gates
from testgen.navigation.identify import Identifier, Identities
from testgen.navigation.routes import Routes
from testgen.navigation.search import owner_of
from testgen.navigation.walk import Walk

_MAX_PASSES = 12


@dataclass
class Survey:
    explorer: Explorer
    designs: Designs
    base: str
    click_model: ClickModel | None = None
    attempts: dict[int, Attempt] = field(default_factory=dict)
    """By the case's place in the app's list, as ids may repeat."""
    errors: dict[int, str] = field(default_factory=dict)
    identities: Identities = field(default_factory=Identities)

    def __post_init__(self) -> None:
        self.identifier = Identifier(self.designs, self.explorer)
        self.routes = Routes(self.explorer, self.identifier, self.base)
        self._attempts = Attempts(self.explorer, self.identifier, self.click_model)

    async def carry_out(self, pins: Path | None) -> None:
        """Cheapest evidence first: routes, the cases' own taps, and only for what is still missing the rest."""
        await self.routes.visit_table(self._attempts.start_early)
        if pins:
            await self._pin(pins)
        await self._try_cases()
        if self._missing():
            await self.routes.visit_with_parameters(self._keys_of_tapped_items())
            await self._try_cases()
        if self._missing():
            await self.routes.visit_guesses(self._missing())
            await self._try_cases()
        walk = Walk(self.explorer, self.identifier)
        while await walk.find_more():
            await self._try_cases()
        await self._try_cases()

    def _missing(self) -> list[str]:
        return [name for name in self.designs.app.screens if name not in self.identities.best]

    async def _try_cases(self) -> None:
        """A tap can turn up a better source for other cases, so go round until none does. No tap is made twice."""
        for _ in range(_MAX_PASSES):
            visits = len(self.explorer.visits)
            self.identities = self.identifier.identify()
            for visit in self.identities.best.values():
                if visit.look and self.identifier.opinion(visit.look).obstructed:
                    await pass_gates(self.explorer, self.identifier, visit)
            self.identities = self.identifier.identify()
            self.attempts.clear()
            for index, case in enumerate(self.designs.app.cases):
                source = self.identities.best.get(case.from_page.page_name)
                if source and index not in self.errors:
                    try:
                        self.attempts[index] = await self._attempts.make(case, source)
                    except HarnessError as error:
                        self.errors[index] = str(error)
            if len(self.explorer.visits) == visits:
                return
        self.identities = self.identifier.identify()

    def _keys_of_tapped_items(self) -> list[str]:
        """A list item's key is usually the id that its page's route takes."""
        keys = []
        for index, attempt in self.attempts.items():
            look = attempt.source.look
            if look and self.designs.app.cases[index].to_page.page_name not in self.identities.best:
                named = [owner_of(look, attempt.spot)] if attempt.spot else []
                controls = named or [control for control in look.controls if not look.in_bar(control)]
                keys += [control.key for control in controls if control and control.key]
        return list(dict.fromkeys(keys))

    async def _pin(self, file: Path) -> None:
        for name, entry in load(file, Pins).pages.items():
            if name not in self.designs.app.screens:
                known = ", ".join(self.designs.app.screens)
                raise InputError(f"{file}: '{name}' is not a page of this app, which has {known}")
            pin = Pin(route=entry) if isinstance(entry, str) else entry
            visit = await (
                self.explorer.visit(Recipe(url=pin.route)) if "#" in pin.route else self.routes.open(pin.route)
            )
            for selector in [pin.selector] if isinstance(pin.selector, str) else pin.selector:
                visit = await self.explorer.visit(then(visit.recipe, selector, selector))
            if visit.look is None:
                raise InputError(f"{file}: the pin for '{name}' leads nowhere ({visit.failure})")
            self.identifier.pinned[name] = visit
