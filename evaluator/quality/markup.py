"""Reading JSX: which components an element renders, and its shape."""

from tree_sitter import Node

from evaluator.quality.expressions import ROUTE_CONTENT, route
from evaluator.quality.facts import Element, Literal, Place, Use
from evaluator.quality.syntax import ELEMENTS, child, descendants, dotted_name, line_of, parts, text
from evaluator.quality.walk import Walk

_PAINTS = frozenset({"fill", "stroke", "stopColor", "floodColor"})
_NEVER_STYLES = frozenset({"href", "to", "id", "d", "src", "alt", "path", "points", "viewBox", "placeholder"})
_SHAPES = frozenset({"path", "circle", "ellipse", "rect", "line", "polyline", "polygon"})


def element(walk: Walk, node: Node) -> None:
    opening, *content = node.named_children[:-1] if node.type == "jsx_element" else [node]
    name = child(opening, "name")
    tag = text(name)
    walk.drawings += 1
    walk.owner.first_tag = walk.owner.first_tag or tag
    if name and (name.type == "member_expression" or not tag[:1].islower()) and (names := dotted_name(name)):
        walk.refer(names, Use.WRAPPER if any(map(_is_content, content)) else Use.LEAF)
    siblings, children = walk.siblings, list[Element]()
    before = walk.place, walk.key
    walk.siblings = children
    is_route = tag.endswith(("Route", ".Screen")) and not any(map(_is_route, content))
    traits = []
    for part in opening.named_children:
        if part.type == "jsx_attribute":
            traits.append(_attribute(walk, part, tag, is_route))
        elif part != name:
            walk.visit(part)
    walk.place, walk.key = Place.CODE, ""
    mark = walk.mark()
    for part in content:
        walk.visit(part)
    if is_route and any(key == "path" for key, _ in traits):
        route(walk.since(mark), node)
    walk.siblings = siblings
    walk.place, walk.key = before
    shape = hash((tag, frozenset(traits), *(inner.shape for inner in children)))
    siblings.append(Element(shape, 1 + sum(inner.size for inner in children), line_of(node), children))


def _is_content(node: Node) -> bool:
    """Text is not, nor the `{" "}` that a formatter puts into it."""
    if node.type == "jsx_expression":
        return any(part.type != "string" for part in parts(node))
    return node.type in ELEMENTS


def _is_route(node: Node) -> bool:
    """Or an expression that holds routes, as `{pages.map(…)}` does."""
    tags = descendants(node, "jsx_opening_element", "jsx_self_closing_element")
    return any(text(child(tag, "name")) == "Route" for tag in tags)


def _attribute(walk: Walk, node: Node, tag: str, is_route: bool) -> tuple[str, object]:
    """Reads it, and returns what it adds to the element's shape."""
    found = node.named_children
    key, value = text(found[0]), found[-1]
    if len(found) == 1:
        return key, None
    place = Place.CONTENT if key in _PAINTS else Place.CODE
    if value.type == "string":
        string = walk.string(value)
        if key not in _NEVER_STYLES:
            walk.module.literals.append(Literal(string, value.start_byte, place, key))
        return key, frozenset(string.split()) if key == "className" or tag in _SHAPES else None
    mark = walk.mark()
    walk.visit_as(value, place, key)
    if is_route and key in ROUTE_CONTENT:
        route(walk.since(mark), value)
    else:
        for reference in walk.since(mark):
            reference.in_prop = True
    return key, None
