"""What is kept of one script once its syntax tree has been read."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple


class Use(Enum):
    VALUE = auto()
    LEAF = auto()
    """The tag of an element without children."""
    WRAPPER = auto()
    """The tag of an element with children."""
    INERT = auto()
    """Keeps an import, but can never render: `void Card`, `false && <Card />`."""


class Place(Enum):
    """Where a literal stands, which decides whether it is a design token."""

    NAMED = auto()
    """In a constant at the top of a file."""
    CONTENT = auto()
    """In a list of data, or painting a drawing."""
    CODE = auto()


@dataclass(eq=False, slots=True)
class Reference:
    """A name with the members read from it, or the same of another module if there is a `specifier`."""

    file: str
    name: str = ""
    members: tuple[str, ...] = ()
    scopes: tuple[Scope, ...] = ()
    """Innermost first."""
    use: Use = Use.VALUE
    specifier: str | None = None
    patterns: tuple[str, ...] = ()
    """In place of a specifier: the globs of `import.meta.glob`, or of an `import()` with a variable."""
    line: int = 0
    route: int | None = None
    """Shared by the references in what one route shows."""
    chosen: bool = False
    """It is one arm of a choice: a `case`, a comparison or an entry of a table."""
    mounted: bool = False
    in_prop: bool = False

    @property
    def is_import(self) -> bool:
        return self.specifier is not None or bool(self.patterns)

    def binding(self) -> Definition | Reference | None:
        for scope in self.scopes:
            if self.name in scope:
                return scope[self.name]
        return None


@dataclass(eq=False, slots=True)
class Definition:
    """A named function, class or value. What it refers to is alive only if it is."""

    name: str
    file: str
    line: int = 1
    last_line: int = 1
    parent: Definition | None = None
    callable: bool = False
    draws: bool = False
    """It holds JSX, or makes elements in another way."""
    hints: bool = False
    """It returns `null` or its children, as a component that draws nothing does."""
    is_anonymous: bool = False
    returns_function: bool = False
    maker: Reference | None = None
    """The function whose result it is: `createIcon` in `const Home = createIcon("M3 9…")`."""
    first_tag: str = ""
    target: Reference | None = None
    """What it merely stands for: `memo(Card)`, `lazy(() => import("./Card"))`."""
    references: list[Reference] = field(default_factory=list)
    members: dict[str, Definition] = field(default_factory=dict)


Scope = dict[str, Definition | Reference | None]
"""None is a parameter or a plain variable, which only hides outer names."""


class Import(NamedTuple):
    source: Reference
    bindings: tuple[Reference, ...] | None = None
    """TypeScript drops the import unless one of these is used as a value. None if it always loads."""
    types_only: bool = False


class Literal(NamedTuple):
    text: str
    offset: int
    place: Place = Place.CODE
    key: str = ""
    """The property or attribute that it is the value of."""


class Element(NamedTuple):
    shape: int
    """Equal for elements that differ only in their text and expressions."""
    size: int
    line: int
    children: list[Element]


class Function(NamedTuple):
    name: str
    line: int
    complexity: int


@dataclass(eq=False)
class Module:
    file: str
    source: bytes
    scope: Scope = field(default_factory=dict)
    imports: list[Import] = field(default_factory=list)
    exports: dict[str, Reference] = field(default_factory=dict)
    star_exports: list[Reference] = field(default_factory=list)
    definitions: list[Definition] = field(default_factory=list)
    references: list[Reference] = field(default_factory=list)
    effects: list[Definition] = field(default_factory=list)
    """What runs when it is loaded."""
    mounts: bool = False
    types: dict[str, int] = field(default_factory=dict)
    """The line of each type alias and interface."""
    type_references: set[tuple[str, ...]] = field(default_factory=set)
    literals: list[Literal] = field(default_factory=list)
    elements: list[Element] = field(default_factory=list)
    functions: list[Function] = field(default_factory=list)
    comments: list[tuple[int, int]] = field(default_factory=list)
    escapes: list[tuple[str, int]] = field(default_factory=list)
    """The kind and line of each escape from the type system."""
    error_line: int | None = None
