"""Reuse and dead components."""

from collections import Counter
from collections.abc import Container, Sequence

from evaluator.quality.facts import Definition
from evaluator.quality.formats import ComponentReuse, ComponentUse, Finding, ratio
from evaluator.quality.rendering import Rendering


def measure_reuse(rendering: Rendering, own: Container[str], findings: list[Finding]) -> ComponentReuse | None:
    components = [component for component in rendering.components if component.file in own]
    if not components:
        return None
    shared = [found for found in components if found not in rendering.pages and found not in rendering.roots]
    named = _numbered(sorted(shared, key=lambda found: (found.name, -len(rendering.users[found]))))
    details = {
        name: ComponentUse(
            used_by=len(rendering.users[found]), render_sites=rendering.sites[found], file=found.file, line=found.line
        )
        for name, found in named.items()
    }
    dead = {name: found for name, found in named.items() if found not in rendering.live}
    findings += [
        Finding(kind="dead_component", file=found.file, line=found.line, message=f"{found.name} is never rendered")
        for found in dead.values()
    ]
    most_used = max(details, key=lambda name: details[name].used_by, default=None)
    most_uses = details[most_used].used_by if most_used else 0
    return ComponentReuse(
        component_count=len(components),
        page_count=len(rendering.pages.intersection(components)),
        shared_component_count=len(shared),
        component_reuse_rate=ratio(sum(use.used_by for use in details.values()), len(shared), 2),
        dead_component_rate=ratio(len(dead), len(shared)),
        dead_components=list(dead),
        max_reuse_count=most_uses,
        max_reuse_component=most_used if most_uses else None,
        details=details,
    )


def _numbered(components: Sequence[Definition]) -> dict[str, Definition]:
    seen = Counter[str]()
    named = {}
    for component in components:
        seen[component.name] += 1
        named[component.name + (f"#{seen[component.name]}" if seen[component.name] > 1 else "")] = component
    return named


def navigation_consistency(rendering: Rendering) -> float | None:
    """The share of pages that use a navigation bar themselves, known by its name as in MobileForge."""
    words = ("BottomNav", "TabBar", "Navigation")
    bars = [found for found in rendering.components if any(word in found.name for word in words)]
    with_bar = {user for bar in bars for user in rendering.users[bar]}
    return ratio(len(with_bar & rendering.pages), len(rendering.pages), 2)
