"""Visiting a project's route table, whichever router holds it."""

import re
from collections.abc import Awaitable, Callable, Iterable

from testgen.navigation.explorer import Explorer, Visit, then
from testgen.navigation.formats import Recipe
from testgen.navigation.gates import pass_gates
from testgen.navigation.identify import Identifier

MAX_ROUTES = 300
_MAX_GUESSES = 24
_VALUES_A_PARAMETER = 4
_PROBES = 3
_PARAMETER = re.compile(r":\w+")
_OPTIONAL_PART = re.compile(r"/[^/]*\?(?=/|$)|/?\*\??$")


class Routes:
    def __init__(self, explorer: Explorer, identifier: Identifier, base: str) -> None:
        self.table: list[str] = []
        self._explorer = explorer
        self._identifier = identifier
        self._base = base
        self._recipe_for: Callable[[str], Recipe] = self._by_path

    async def visit_table(self, on_arrival: Callable[[Visit], Awaitable[None]]) -> None:
        """Open the app, then each route that takes no parameter."""
        await self._enter()
        router = await self._explorer.ask(self._home.recipe, "router.js") if self._home.look else None
        if not router:
            return
        if router["base"].strip("/") and not self._base.strip("/") and self._home.look and self._home.look.is_blank:
            self._base = router["base"]
            await self._enter()
            router = await self._explorer.ask(self._home.recipe, "router.js") or router
        self.table = sorted(router["paths"])[:MAX_ROUTES]
        plain = [path for path in _concrete(self.table) if not _PARAMETER.search(path)]
        await self._choose_addressing(plain, router["can_navigate"])
        for path in plain:
            await on_arrival(await self.open(path))

    async def visit_with_parameters(self, keys: list[str]) -> None:
        """Fill each route's parameters from links that the app shows, else from its lists' keys."""
        looks = [visit.look for visit in self._explorer.visits if visit.look]
        links = list(dict.fromkeys(control.link for look in looks for control in look.controls if control.link))
        for route in [path for path in _concrete(self.table) if _PARAMETER.search(path)]:
            shape = re.compile("[^/?#]+".join(map(re.escape, _PARAMETER.split(route))) + "/?(?=[?]|$)")
            shown = [match[0] for url in (*(look.url for look in looks), *links) if (match := shape.search(url))]
            values = [*keys[:_VALUES_A_PARAMETER], "1"]
            filled = [value.join(_PARAMETER.split(route)) for value in values]
            for path in dict.fromkeys([*shown[:_VALUES_A_PARAMETER], *filled]):
                await self.open(path)

    async def visit_guesses(self, missing: Iterable[str]) -> None:
        """Try what the code spells like a route, and the missing pages' own names."""
        if self._home.look is None:
            return
        literals = await self._explorer.ask(self._home.recipe, "route_literals.js") or []
        unlisted = [path for path in literals if not any(known.endswith(path) for known in self.table)]
        looks = [visit.look for visit in self._explorer.visits if visit.look]
        if not self.table and len({look.url for look in looks}) > 1:
            unlisted += [spelling for name in missing for spelling in (name.replace("_", "-"), name)]
            if any("#" in look.url for look in looks):
                slash = any("#/" in look.url for look in looks)
                self._recipe_for = self._by_hash if slash else lambda path: self._by_hash(path.lstrip("/"))
        for path in list(dict.fromkeys(unlisted))[:_MAX_GUESSES]:
            await self.open("/" + _PARAMETER.sub("1", path).lstrip("/"))

    async def open(self, path: str) -> Visit:
        visit = await self._explorer.visit(self._recipe_for(path))
        if (
            visit.look
            and self._entry.look
            and self._home is not self._entry
            and visit.look.gist == self._entry.look.gist
        ):
            recipe = visit.recipe
            for step in self._home.recipe.taps:
                recipe = then(recipe, step.selector, step.label)
            beyond = await self._explorer.visit(recipe)
            visit = beyond if beyond.look else visit
        if visit.look and visit.look.is_modal:
            return await pass_gates(self._explorer, self._identifier, visit)
        return visit

    async def _enter(self) -> None:
        self._entry = await self._explorer.visit(Recipe(url=self._base))
        self._home = await pass_gates(self._explorer, self._identifier, self._entry)

    async def _choose_addressing(self, paths: list[str], can_navigate: bool) -> None:
        """A router reads the path, the fragment or its own memory: find which one moves it."""
        home = self._home.look
        if home is None:
            return
        ways = [self._by_path, self._by_hash, *([self._by_memory] if can_navigate else [])]
        if "#/" in home.url or any("#/" in (control.link or "") for control in home.controls):
            ways.insert(0, ways.pop(1))
        for path in [path for path in paths if path != "/"][:_PROBES]:
            for self._recipe_for in ways:
                visit = await self.open(path)
                if visit.look is None or visit.look.html != home.html:
                    return
        self._recipe_for = ways[0]

    def _by_path(self, path: str) -> Recipe:
        return Recipe(url=self._base if path == "/" else self._base.rstrip("/") + path)

    def _by_hash(self, path: str) -> Recipe:
        return Recipe(url=self._base if path == "/" else f"{self._base}#{path}")

    def _by_memory(self, path: str) -> Recipe:
        return Recipe(url=self._base, memory_route=path)


def _concrete(table: list[str]) -> list[str]:
    """Each route without its wildcard, and both with and without its optional parts."""
    forms = (form for path in table for form in (_OPTIONAL_PART.sub("", path), re.sub(r"/?\*|\?", "", path)))
    return list(dict.fromkeys(form.rstrip("/") or "/" for form in forms))
