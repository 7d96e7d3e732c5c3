"""Which components the app renders, who uses each, and which are its root and its pages."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

from evaluator.quality.facts import Definition, Reference, Use
from evaluator.quality.linking import Linker
from evaluator.quality.program import Program


class Site(NamedTuple):
    """One place in live code that refers to components."""

    user: Definition
    reference: Reference
    components: list[Definition]
    depth: int
    """How many users lie between the entry and this one."""


@dataclass
class Rendering:
    components: list[Definition]
    live: set[Definition] = field(default_factory=set)
    users: dict[Definition, set[Definition]] = field(default_factory=lambda: defaultdict(set))
    sites: Counter[Definition] = field(default_factory=Counter)
    roots: set[Definition] = field(default_factory=set)
    pages: set[Definition] = field(default_factory=set)


def trace_rendering(program: Program, linker: Linker) -> Rendering:
    rendering = Rendering(_components(program, linker))
    components = set(rendering.components)
    starts = [effect for name in sorted(program.loaded) for effect in program.modules[name].effects]
    if program.entry_guessed and not any(program.modules[name].mounts for name in program.entries):
        exports = [found for name in program.entries for found in program.modules[name].exports.values()]
        rendering.roots = {end for found in exports for end in linker.meaning(found).ends}
        starts += rendering.roots
    rendering.live.update(starts)
    waiting = [(start, 0) for start in starts]
    depths: dict[Definition, int] = {}
    sites = []
    for definition, depth in waiting:
        user = _user(definition, components)
        depth = depths.setdefault(user, depth)
        for reference in definition.references:
            ends, passed = linker.meaning(reference)
            for found in (*ends, *passed):
                if found not in rendering.live:
                    rendering.live.add(found)
                    waiting.append((found, depth + 1))
            if reference.mounted and not reference.in_prop:
                _mount_through(ends)
            if used := [end for end in dict.fromkeys(ends) if end in components and end is not user]:
                sites.append(Site(user, reference, used, depth))
    for site in sites:
        rendering.sites.update(site.components)
        for component in site.components:
            rendering.users[component].add(site.user)
    shown = [site for site in sites if site.reference.use is not Use.WRAPPER]
    rendering.pages = _pages(shown, rendering)
    mounted = [site for site in shown if site.reference.mounted and not site.reference.in_prop]
    rendering.roots |= {root for site in mounted for root in site.components} - rendering.pages
    return rendering


def _components(program: Program, linker: Linker) -> list[Definition]:
    """Functions and classes that are used as a tag or look like a component, and what a factory of them makes."""
    modules = program.modules.values()
    tags = (found for module in modules for found in module.references if found.use in (Use.LEAF, Use.WRAPPER))
    rendered = {end for tag in tags for end in linker.meaning(tag).ends}
    return [
        found
        for module in modules
        for found in module.definitions
        if (found in rendered or _looks_like_one(found) if found.callable else _is_manufactured(found, linker))
    ]


def _looks_like_one(found: Definition) -> bool:
    """An anonymous function has only its file's name, which must play no part."""
    return found.draws if found.is_anonymous else (found.draws or found.hints) and _is_capitalised(found.name)


def _is_manufactured(found: Definition, linker: Linker) -> bool:
    makers = linker.meaning(found.maker).ends if found.maker and _is_capitalised(found.name) else []
    if factory := next((maker for maker in makers if maker.draws and maker.returns_function), None):
        found.first_tag = factory.first_tag
    return factory is not None


def _is_capitalised(name: str) -> bool:
    own = name.rpartition(".")[2]
    return own[:1].isupper() and not (own.isupper() and "_" in own)


def _mount_through(values: list[Definition]) -> None:
    """`root.render(tree)` mounts what `const tree = <App />` holds."""
    for reference in (reference for value in values if not value.callable for reference in value.references):
        reference.mounted = True


def _user(definition: Definition, components: set[Definition]) -> Definition:
    """A helper inside a component acts for that component."""
    while definition not in components and definition.parent:
        definition = definition.parent
    return definition


def _pages(sites: list[Site], rendering: Rendering) -> set[Definition]:
    routed = _routed(sites, rendering)
    if not routed:
        return _switched(sites, rendering)
    # `<Route element={<Screen />} />` in a loop shows the entries of a table.
    references = (reference for definition in rendering.live for reference in definition.references)
    if any(found.route is not None and found.use is Use.LEAF and _is_variable(found) for found in references):
        return routed | _switched([site for site in sites if not site.user.callable], rendering)
    return routed


def _is_variable(reference: Reference) -> bool:
    return reference.binding() is None and any(reference.name in scope for scope in reference.scopes)


def _routed(sites: list[Site], rendering: Rendering) -> set[Definition]:
    """What a route shows. Where it shows several components side by side, those that are used nowhere else."""
    routes: dict[tuple[str, int], set[Definition]] = defaultdict(set)
    for site in sites:
        if site.reference.route is not None:
            routes[site.reference.file, site.reference.route].update(site.components)
    return {page for shown in routes.values() for page in shown if len(shown) == 1 or rendering.sites[page] == 1}


def _switched(sites: list[Site], rendering: Rendering) -> set[Definition]:
    """Without a router: the choice between components that is nearest to the entry."""
    choices: dict[tuple[int, Definition], set[Definition]] = defaultdict(set)
    for site in sites:
        if (site.reference.chosen or len(site.components) > 1) and not site.reference.in_prop:
            arms = (arm for arm in site.components if rendering.users[arm] == {site.user} and arm.first_tag != "svg")
            choices[site.depth, site.user].update(arms)
    real = [(depth, arms) for (depth, _), arms in choices.items() if len(arms) > 1]
    nearest = min((depth for depth, _ in real), default=0)
    return {page for depth, arms in real if depth == nearest for page in arms}
