"""Reading functions, calls, choices, literals and types."""

import re
from collections.abc import Iterable

from tree_sitter import Node

from evaluator.quality.facts import Function, Literal, Place, Reference, Use
from evaluator.quality.imports import dynamic_import, glob_import
from evaluator.quality.syntax import (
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

ROUTE_SIGNS = frozenset({"path", "index", "getParentRoute"})
ROUTE_CONTENT = frozenset(
    {"element", "Component", "component", "lazy", "render", "page", "Page", "screen", "errorElement", "ErrorBoundary"}
)
_FILE_ROUTES = ("createFileRoute", "createLazyFileRoute")
_DRAWING_CALLS = frozenset({"createElement", "cloneElement", "createPortal", "useRoutes"})
_MOUNTING_CALLS = frozenset({"render", "hydrate", "hydrateRoot"})
_ABOUT_A_COMPONENT = frozenset({"displayName", "propTypes", "defaultProps"})
_REACT_CLASS = re.compile(r"extends\s+(\w+\.)?(Pure)?Component\b")


def identifier(walk: Walk, node: Node) -> None:
    walk.refer([text(node)])


def member_expression(walk: Walk, node: Node) -> None:
    names = dotted_name(node)
    if not names:
        walk.visit(child(node, "object"))
        return
    walk.refer(names, Use.INERT if names[-1] in _ABOUT_A_COMPONENT else Use.VALUE)
    if b"(" in (node.text or b""):
        type_use(walk, node)


def function(walk: Walk, node: Node) -> None:
    parameters = child(node, "parameters") or child(node, "parameter")
    before = walk.scopes, walk.branches, walk.place, walk.key
    walk.scopes = (dict.fromkeys(bound_names(parameters) if parameters else ()), *walk.scopes)
    walk.branches, walk.place, walk.key = 0, Place.CODE, ""
    name, body = child(node, "name"), child(node, "body")
    for part in node.named_children:
        if part == body and part.type != "statement_block":
            _result(walk, part)
        elif part != name:
            walk.visit(part)
    walk.module.functions.append(Function(text(name) or walk.owner.name, line_of(node), walk.branches + 1))
    walk.scopes, walk.branches, walk.place, walk.key = before


def class_body(walk: Walk, node: Node) -> None:
    for part in parts(node):
        if part.type == "class_heritage" and _REACT_CLASS.match(text(part)):
            walk.drawings += 1
        if part != child(node, "name"):
            walk.visit(part)


def block(walk: Walk, node: Node) -> None:
    before = walk.scopes
    declared = child(node, "parameter") or (child(node, "left") if child(node, "kind") else None)
    walk.scopes = (dict.fromkeys(bound_names(declared) if declared else ()), *before)
    walk.branches += node.type != "statement_block"
    walk.descend(node)
    walk.scopes = before


def return_statement(walk: Walk, node: Node) -> None:
    for value in parts(node):
        _result(walk, value)


def _result(walk: Walk, value: Node) -> None:
    mark, inner = walk.mark(), bare(value)
    walk.visit(value)
    if inner.type == "jsx_self_closing_element":
        choose(walk.since(mark))
    elif inner.type == "null" or (inner.type == "identifier" and inner.text == b"children"):
        walk.hints += 1
    elif inner.type in FUNCTIONS or _names_a_component(inner):
        walk.owner.returns_function = True


def _names_a_component(value: Node) -> bool:
    return text(value)[:1].isupper() if value.type == "identifier" else called_name(value) in ("memo", "forwardRef")


def call_expression(walk: Walk, node: Node) -> None:
    name, mark = called_name(node), walk.mark()
    if name == "import":
        dynamic_import(walk, node)
    elif name in ("glob", "globEager") and text(node).startswith("import"):
        glob_import(walk, node)
        return
    walk.drawings += name in _DRAWING_CALLS
    walk.descend(node)
    if name in _MOUNTING_CALLS and arguments(node) and _is_mount(walk, node, name):
        walk.module.mounts = True
        for reference in walk.since(mark):
            reference.mounted = True
    elif name in _FILE_ROUTES:
        route(walk.since(mark), node)


def _is_mount(walk: Walk, call: Node, name: str) -> bool:
    """A render prop may be called `render` too."""
    return name != "render" or walk.at_top or bool(re.search(r"root|reactdom", text(child(call, "function")), re.I))


def branch(walk: Walk, node: Node) -> None:
    walk.branches += node.type != "switch_default"
    mark, condition = walk.mark(), child(node, "condition")
    walk.descend(node)
    if node.type.startswith("switch") or (condition and _compares(condition)):
        choose(walk.since(mark))


def binary_expression(walk: Walk, node: Node) -> None:
    operator, left = child(node, "operator"), child(node, "left")
    sign = walk.written(operator) if operator else ""
    mark = walk.mark()
    walk.branches += sign in ("&&", "||", "??")
    walk.descend(node)
    if sign == "&&" and left:
        if bare(left).type == "false":
            _disarm(walk.since(mark))
        elif _compares(left):
            choose(walk.since(mark))


def unary_expression(walk: Walk, node: Node) -> None:
    mark, operand = walk.mark(), child(node, "argument")
    walk.descend(node)
    if operand and text(child(node, "operator")) == "void" and dotted_name(bare(operand)):
        _disarm(walk.since(mark))


def _compares(condition: Node) -> bool:
    return any(text(child(test, "operator")) in ("==", "===") for test in descendants(condition, "binary_expression"))


def _disarm(references: Iterable[Reference]) -> None:
    for reference in references:
        reference.use = Use.INERT


def choose(references: Iterable[Reference]) -> None:
    for reference in references:
        reference.chosen = True


def route(references: Iterable[Reference], node: Node) -> None:
    for reference in references:
        if reference.route is None and not reference.in_prop:
            reference.route = node.start_byte


def object_literal(walk: Walk, node: Node) -> None:
    entries = {entry: key_of(entry) for entry in parts(node)}
    keys = set(entries.values())
    # A route with routes inside it shows a layout, not a page.
    is_route = not keys.isdisjoint(ROUTE_SIGNS) and "children" not in keys
    for entry, key in entries.items():
        mark = walk.mark()
        walk.visit_as(entry, walk.place, key)
        if is_route and key in ROUTE_CONTENT:
            route(walk.since(mark), entry)
        elif "icon" not in key.lower():
            choose(walk.since(mark))


def pair(walk: Walk, node: Node) -> None:
    key = child(node, "key")
    # Class names are keys in `clsx({ "bg-red-500": failed })`.
    if key and key.type != "property_identifier":
        walk.visit(key)
    value = child(node, "value")
    if value and value.type == "number":
        walk.module.literals.append(Literal(text(value), value.start_byte, walk.place, walk.key))
    else:
        walk.visit(value)


def array(walk: Walk, node: Node) -> None:
    before, walk.place = walk.place, Place.CONTENT
    walk.descend(node)
    walk.place = before


def string(walk: Walk, node: Node) -> None:
    walk.module.literals.append(Literal(walk.string(node), node.start_byte, walk.place, walk.key))


def template_string(walk: Walk, node: Node) -> None:
    pieces = []
    for part in node.named_children:
        is_code = part.type == "template_substitution"
        pieces.append(" " if is_code else walk.written(part))
        if is_code:
            walk.descend(part)
    walk.module.literals.append(Literal("".join(pieces), node.start_byte, walk.place, walk.key))


def type_declaration(walk: Walk, node: Node) -> None:
    name = key_of(node)
    walk.module.types.setdefault(name, line_of(node))
    walk.module.type_references |= _types_named(node) - {(name,)}


def type_use(walk: Walk, node: Node) -> None:
    walk.module.type_references |= _types_named(node)


def _types_named(node: Node) -> set[tuple[str, ...]]:
    found = descendants(node, "type_identifier", "nested_type_identifier")
    return {tuple(part.strip() for part in text(name).split(".")) for name in found}
