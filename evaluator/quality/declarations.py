"""Reading what a script defines and exports."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import PurePosixPath

from tree_sitter import Node

from evaluator.quality.expressions import ROUTE_SIGNS, choose, class_body, function
from evaluator.quality.facts import Definition, Place, Reference, Use
from evaluator.quality.imports import LAZY_LOADERS, exported_name, re_export
from evaluator.quality.syntax import (
    CLASSES,
    ELEMENTS,
    FUNCTIONS,
    arguments,
    bare,
    bound_names,
    called_name,
    child,
    descendants,
    dotted_name,
    key_of,
    line_of,
    parts,
    text,
)
from evaluator.quality.walk import Walk

_WRAPPERS = re.compile(r"memo|forwardRef|observer|connect|motion|create|animated|useCallback|assign|freeze|with[A-Z].*")
_STYLED = re.compile(rb"styled\s*[.(]")
# Making one of these does nothing, so it matters only if it is used. A call may render as it is made.
_INERT_VALUES = FUNCTIONS | CLASSES | ELEMENTS | {"object", "array"}
_MEMBER_VALUES = FUNCTIONS | ELEMENTS | {"identifier", "member_expression", "call_expression", "object"}


def named_declaration(walk: Walk, node: Node) -> None:
    name = text(child(node, "name"))
    walk.scopes[0][name] = _define(walk, name, node)


def namespace(walk: Walk, node: Node) -> None:
    first = len(walk.module.definitions)
    named_declaration(walk, node)
    holder, *inner = walk.module.definitions[first:]
    holder.members = {found.name: found for found in inner if found.parent is holder}


def variable_declarator(walk: Walk, node: Node) -> None:
    pattern, value = child(node, "name"), child(node, "value")
    if pattern is None:
        return
    walk.visit(child(node, "type"))
    name = text(pattern)
    if value and pattern.type == "identifier":
        inner = bare(value)
        if walk.at_top or _is_inert(name, inner):
            walk.scopes[0][name] = _define(walk, name, value)
            return
    walk.scopes[0].update(dict.fromkeys(bound_names(pattern)))
    if pattern.type != "identifier":
        walk.visit(pattern)
    holder = dotted_name(bare(value)) if value and pattern.type == "object_pattern" else []
    if holder and all(part.type != "rest_pattern" for part in parts(pattern)):
        for part in parts(pattern):
            walk.refer([*holder, key_of(part)])
    else:
        walk.visit(value)


def _is_inert(name: str, value: Node) -> bool:
    callee = called_name(value)
    if value.type in ("ternary_expression", "binary_expression") or callee == "useMemo":
        return any(descendants(value, *ELEMENTS))
    return value.type in _INERT_VALUES or (name[:1].isupper() and bool(_WRAPPERS.fullmatch(callee)))


def assignment(walk: Walk, node: Node) -> None:
    """`Card.Header = …` at the top of a file adds a member. It does not use `Card`."""
    left, right = child(node, "left"), child(node, "right")
    names = dotted_name(left) if left and walk.at_top else []
    holder = walk.module.scope.get(names[0]) if len(names) == 2 else None
    if isinstance(holder, Definition) and right:
        holder.members[names[1]] = _define(walk, f"{holder.name}.{names[1]}", right, holder)
    else:
        walk.visit(left)
        walk.visit_as(right, Place.NAMED if walk.at_top else walk.place, names[-1] if names else "")


def export_statement(walk: Walk, node: Node) -> None:
    module = walk.module
    declaration, value = child(node, "declaration"), child(node, "value")
    if source := child(node, "source"):
        re_export(walk, node, source)
    elif value:
        path = PurePosixPath(module.file)
        own_name = text(child(_unwrap(bare(value))[0], "name"))
        name = own_name or (path.parent.name if path.stem == "index" else path.stem)
        module.scope["default"] = found = _define(walk, name[:1].upper() + name[1:], value)
        found.is_anonymous = not own_name
        module.exports["default"] = _local(walk, "default")
    elif declaration:
        walk.visit(declaration)
        declarators = [part for part in parts(declaration) if part.type == "variable_declarator"]
        patterns = [pattern for part in declarators if (pattern := child(part, "name"))]
        is_default = any(token.type == "default" for token in node.children)
        for name in [name for pattern in patterns for name in bound_names(pattern)] or [key_of(declaration)]:
            module.exports["default" if is_default else name] = _local(walk, name)
    else:
        for specifier in (part for clause in parts(node) for part in parts(clause)):
            module.exports[exported_name(specifier)] = _local(walk, key_of(specifier))
            if not re.match(r"export\s+type\b", text(node)):
                walk.refer([key_of(specifier)], Use.INERT)


def _local(walk: Walk, name: str) -> Reference:
    return Reference(walk.module.file, name, scopes=(walk.module.scope,))


def _define(walk: Walk, name: str, value: Node, holder: Definition | None = None) -> Definition:
    parent = holder or (None if walk.at_top else walk.owner)
    definition = Definition(name, walk.module.file, line_of(value), value.end_point[0] + 1, parent)
    walk.module.definitions.append(definition)
    core, wrappers = _unwrap(bare(value))
    is_styled = bool(_STYLED.match(walk.module.source, core.start_byte))
    definition.callable = is_styled or core.type in FUNCTIONS or core.type in CLASSES
    drawings, hints, mounts = walk.drawings, walk.hints, walk.module.mounts
    with _inside(walk, definition):
        _read_value(walk, value, core, wrappers)
    definition.draws = is_styled or walk.drawings > drawings
    definition.hints = walk.hints > hints
    if walk.module.mounts and not mounts and parent is None and not definition.callable:
        walk.module.effects.append(definition)
    return definition


@contextmanager
def _inside(walk: Walk, definition: Definition) -> Iterator[None]:
    before = walk.owner, walk.place, walk.key
    walk.owner, walk.key = definition, definition.name.rpartition(".")[2]
    walk.place = Place.NAMED if walk.at_top else walk.place
    yield
    walk.owner, walk.place, walk.key = before


def _unwrap(value: Node) -> tuple[Node, list[Node]]:
    """What is inside `memo(forwardRef(…))` and the like, and those calls."""
    wrappers = []
    while value.type == "call_expression" and _WRAPPERS.fullmatch(called_name(value)) and (given := arguments(value)):
        wrappers.append(value)
        value = given[0]
    return value, wrappers


def _read_value(walk: Walk, value: Node, core: Node, wrappers: list[Node]) -> None:
    definition = walk.owner
    _read_types_around(walk, value)
    for call in wrappers:
        walk.visit(child(call, "function"))
        walk.visit(child(call, "type_arguments"))
        first, *others = parts(child(call, "arguments"))
        _read_types_around(walk, first)
        for other in others:
            _read_object(walk, other) if called_name(call) == "assign" else walk.visit(other)
    if core.type == "object" and walk.at_top:
        _read_object(walk, core)
    elif core.type in FUNCTIONS:
        function(walk, core)
    elif core.type in CLASSES:
        class_body(walk, core)
    elif core.type == "internal_module":
        walk.visit(child(core, "body"))
    else:
        walk.visit(core)
        if names := dotted_name(core):
            definition.target = next(found for found in reversed(definition.references) if found.name == names[0])
        elif LAZY_LOADERS.search(called_name(core)):
            definition.target = next((found for found in definition.references if found.is_import), None)
        elif core.type == "call_expression":
            definition.maker = next(iter(definition.references), None)
        if definition.target:
            definition.references.remove(definition.target)


def _read_types_around(walk: Walk, value: Node) -> None:
    core = bare(value)
    while value != core:
        value, *types = parts(value)
        for node in types:
            walk.visit(node)


def _read_object(walk: Walk, node: Node) -> None:
    """Each entry that could hold a component is a definition of its own, so that `Icons.Home` keeps only that alive."""
    holder = walk.owner
    entries = parts(node)
    is_route = any(key_of(entry) in ROUTE_SIGNS for entry in entries)
    if node.type != "object" or is_route or (b"this." in (node.text or b"") and any(descendants(node, "this"))):
        walk.visit(node)
        return
    for entry in entries:
        name, value = key_of(entry), child(entry, "value")
        if entry.type == "shorthand_property_identifier":
            holder.members[name] = _define(walk, name, entry, holder)
        elif entry.type == "method_definition" or (value and bare(value).type in _MEMBER_VALUES and name[:1] != "["):
            mark = walk.mark()
            holder.members[name] = _define(walk, f"{holder.name}.{name}", value or entry, holder)
            choose(walk.since(mark))
        else:
            walk.visit(entry)
