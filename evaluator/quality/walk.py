"""The state of one pass over a script's syntax tree. `reading` holds the table of what each kind of node does."""

from collections.abc import Callable, Mapping, Sequence

from tree_sitter import Node

from evaluator.quality.facts import Definition, Element, Module, Place, Reference, Scope, Use
from evaluator.quality.syntax import line_of

Handler = Callable[["Walk", Node], object]


class Walk:
    def __init__(self, module: Module, handlers: Mapping[str, Handler]) -> None:
        self.module = module
        self.owner = Definition("", module.file)
        module.effects.append(self.owner)
        self.scopes: tuple[Scope, ...] = (module.scope,)
        self.place = Place.CODE
        self.key = ""
        self.siblings: list[Element] = module.elements
        self.branches = 0
        self.drawings = 0
        """Rises with each sure sign of a component."""
        self.hints = 0
        self._handlers = handlers

    @property
    def at_top(self) -> bool:
        return len(self.scopes) == 1

    def visit(self, node: Node | None) -> None:
        if node:
            self._handlers.get(node.type, Walk.descend)(self, node)

    def descend(self, node: Node) -> None:
        handlers = self._handlers
        for child in node.named_children:
            handlers.get(child.type, Walk.descend)(self, child)

    def visit_as(self, node: Node | None, place: Place, key: str) -> None:
        before = self.place, self.key
        self.place, self.key = place, key
        self.visit(node)
        self.place, self.key = before

    def mark(self) -> int:
        return len(self.module.references)

    def since(self, mark: int) -> list[Reference]:
        return self.module.references[mark:]

    def refer(self, names: Sequence[str], use: Use = Use.VALUE) -> Reference:
        return self.keep(Reference(self.module.file, names[0], tuple(names[1:]), self.scopes, use))

    def keep(self, reference: Reference) -> Reference:
        self.owner.references.append(reference)
        self.module.references.append(reference)
        return reference

    def other_module(self, specifier: Node, *members: str) -> Reference:
        return Reference(self.module.file, members=members, specifier=self.string(specifier), line=line_of(specifier))

    def written(self, node: Node) -> str:
        """A node's text as the file has it: the tree's own has stand-ins."""
        return self.module.source[node.start_byte : node.end_byte].decode(errors="replace")

    def string(self, node: Node) -> str:
        return self.module.source[node.start_byte + 1 : node.end_byte - 1].decode("utf-8", "replace")
