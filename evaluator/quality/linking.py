"""Following a reference through imports, barrels, members and wrappers to what it means."""

from collections.abc import Iterator
from typing import NamedTuple

from evaluator.quality.facts import Definition, Module, Reference, Use
from evaluator.quality.program import Program

_MAX_STEPS = 100
Members = tuple[str, ...]


class Meaning(NamedTuple):
    ends: list[Definition]
    """More than one for a whole table or module."""
    passed: list[Definition]
    """The wrappers and holders on the way."""


_NOTHING = Meaning([], [])


class Linker:
    def __init__(self, program: Program) -> None:
        self._program = program
        self._exports: dict[Module, dict[str, Reference]] = {}
        self._meanings: dict[tuple[Definition | Reference, Members, bool], Meaning] = {}
        # Scripts that are not modules share their top-level names.
        classic = [
            module for module in program.modules.values() if not module.exports and module.file in program.loaded
        ]
        shares = [module for module in classic if not any(found.bindings for found in module.imports)]
        self._globals = {name: binding for module in shares for name, binding in module.scope.items()}

    def meaning(self, reference: Reference) -> Meaning:
        is_import = reference.is_import
        start = reference if is_import else self._binding(reference)
        if start is None or reference.use is Use.INERT:
            return _NOTHING
        # `<Card>` renders Card alone, while code that is handed `Card` may read any of its members.
        key = start, () if is_import else reference.members, reference.use is Use.VALUE
        if key not in self._meanings:
            self._meanings[key] = self._follow(*key)
        return self._meanings[key]

    def exports(self, module: Module) -> dict[str, Reference]:
        """With those of `export *`, which leaves out the default."""
        if module not in self._exports:
            table, seen = dict(module.exports), [module]
            for holder in seen:
                for other in (other for star in holder.star_exports for other in self._program.imported(star)):
                    if other not in seen:
                        seen.append(other)
                        for name in other.exports.keys() - table.keys() - {"default"}:
                            table[name] = other.exports[name]
            self._exports[module] = table
        return self._exports[module]

    def type_home(self, module: Module, names: Members) -> tuple[str, str] | None:
        """The file and name of the type that a dotted name in a module means."""
        step = Reference(module.file, names[0], scopes=(module.scope,))
        members = names[1:]
        for _ in range(_MAX_STEPS):
            members = step.members + members
            if step.is_import:
                found = [self.exports(other).get(members[0]) for other in self._program.imported(step) if members]
                following, members = next(iter(found), None), members[1:]
            elif step.name in self._program.modules[step.file].types:
                return step.file, step.name
            else:
                binding = step.binding()
                following = binding if isinstance(binding, Reference) else None
            if following is None:
                break
            step = following
        return None

    def _binding(self, reference: Reference) -> Definition | Reference | None:
        for scope in reference.scopes:
            if reference.name in scope:
                return scope[reference.name]
        return self._globals.get(reference.name)

    def _follow(self, start: Definition | Reference, members: Members, whole: bool) -> Meaning:
        meaning = Meaning([], [])
        waiting, seen = [(start, members)], {(start, members)}
        for step, members in waiting:
            if isinstance(step, Reference):
                following = list(self._from_reference(step, step.members + members))
            elif members and members[0] in step.members:
                following = [(step.members[members[0]], members[1:])]
            else:
                (meaning.passed if step.target else meaning.ends).append(step)
                following = [(step.target, members)] if step.target else []
                following += [(member, ()) for member in step.members.values() if whole and not members]
            for item in following:
                if item not in seen and len(item[1]) < _MAX_STEPS:
                    seen.add(item)
                    waiting.append(item)
        return meaning

    def _from_reference(self, step: Reference, members: Members) -> Iterator[tuple[Definition | Reference, Members]]:
        if not step.is_import:
            if binding := self._binding(step):
                yield binding, members
            return
        for module in self._program.imported(step):
            exports = self.exports(module)
            for name in members[:1] or sorted(exports):
                if name in exports:
                    yield exports[name], members[1:]
