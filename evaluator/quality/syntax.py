"""Syntax trees, also of the valid code that tree-sitter's grammar rejects."""

import re
from collections.abc import Iterator
from functools import cache

import tree_sitter_typescript
from tree_sitter import Language, Node, Parser

FUNCTIONS = frozenset(
    {"arrow_function", "function_expression", "generator_function", "method_definition"}
    | {"function_declaration", "generator_function_declaration"}
)
CLASSES = frozenset({"class", "class_declaration", "abstract_class_declaration"})
ELEMENTS = frozenset({"jsx_element", "jsx_self_closing_element"})
_TRANSPARENT = frozenset({"parenthesized_expression", "as_expression", "satisfies_expression", "non_null_expression"})

_LONE_AMPERSAND = re.compile(rb"&(?<!&&)(?!&)")
# Each group is overwritten byte for byte, so that every position stays true.
_GRAMMAR_GAPS = [
    (re.compile(pattern), filler)
    for pattern, filler in (
        (rb"(&&)", b"|"),
        (rb"\bexport\s+(type)\s*\*", b" "),
        (rb"\bimport\s+(defer)\s*\*", b" "),
        (rb"""\bfrom\s*["'][^"'\n]*["'][ \t]*((?:with|assert)\s*\{[^{}]*\})""", b" "),
        (rb"[<,]\s*(in\s+out|in|out)\s+[A-Z]\w*\s*(?=[,>=]|extends\b)", b" "),
        (rb"""\b(import\(["'][^"'\n]*["']\))\.[A-Z]""", b"_"),
        (rb"""\btypeof\s+(import\(["'][^"'\n]*["']\))""", b"_"),
        (rb"\bstyled(?:\.\w+|\(\w+\))(<[^`]{1,500}>)`", b" "),
    )
]


def parse(source: bytes, name: str) -> Node:
    """The grammar rejects `&` in JSX text and attributes. `|` is valid there, and wherever `&` is, so it stands in."""
    parser = Parser(_language(with_jsx=not name.endswith((".ts", ".mts", ".cts"))))
    masked = _LONE_AMPERSAND.sub(b"|", source)
    root = parser.parse(masked).root_node
    if not root.has_error:
        return root
    mended = bytearray(masked)
    for pattern, filler in _GRAMMAR_GAPS:
        for gap in pattern.finditer(masked):
            mended[gap.start(1) : gap.end(1)] = re.sub(rb"[^\n]", filler, gap[1])
    return root if mended == masked else parser.parse(bytes(mended)).root_node


@cache
def _language(with_jsx: bool) -> Language:
    return Language(tree_sitter_typescript.language_tsx() if with_jsx else tree_sitter_typescript.language_typescript())


def first_error(node: Node) -> Node:
    while faulty := next((child for child in node.children if child.has_error), None):
        node = faulty
    return node


def line_of(node: Node) -> int:
    return node.start_point[0] + 1


def text(node: Node | None) -> str:
    return (node.text or b"").decode("utf-8", "replace") if node else ""


def parts(node: Node | None) -> list[Node]:
    """The named children. A comment may stand anywhere, and is left out."""
    return [child for child in node.named_children if child.type != "comment"] if node else []


def child(node: Node | None, field: str) -> Node | None:
    return node.child_by_field_name(field) if node else None


def bare(node: Node) -> Node:
    """Without brackets and type assertions."""
    while node.type in _TRANSPARENT and (inner := parts(node)):
        node = inner[0]
    return node


def arguments(call: Node) -> list[Node]:
    return [bare(argument) for argument in parts(child(call, "arguments"))]


def called_name(call: Node | None) -> str:
    """`memo` for both `memo(x)` and `React.memo(x)`; `connect` for `connect(a)(b)`."""
    callee = child(call, "function")
    while callee and callee.type == "call_expression":
        callee = child(callee, "function")
    if callee and callee.type == "member_expression":
        return text(child(callee, "property"))
    return text(callee) if callee and callee.type in ("identifier", "import") else ""


def dotted_name(node: Node) -> list[str]:
    """`["a", "b", "c"]` for `a.b.c`, and nothing for any other kind of expression."""
    names = []
    while node.type == "member_expression" and (holder := child(node, "object")):
        names.append(text(child(node, "property")))
        node = bare(holder)
    return [text(node), *reversed(names)] if node.type in ("identifier", "shorthand_property_identifier") else []


def key_of(entry: Node) -> str:
    """The name of an entry in an object or an object pattern."""
    return text(child(entry, "key") or child(entry, "name") or child(entry, "left") or entry).strip("\"'")


def entries(node: Node | None) -> dict[str, Node]:
    """An object literal's values by key."""
    node = bare(node) if node else None
    pairs = parts(node) if node and node.type == "object" else []
    return {key_of(pair): bare(value) for pair in pairs if (value := child(pair, "value"))}


def descendants(node: Node, *types: str) -> Iterator[Node]:
    """In the order of the source."""
    waiting = [node]
    while waiting:
        node = waiting.pop()
        if node.type in types:
            yield node
        waiting += reversed(node.named_children)


def bound_names(pattern: Node) -> Iterator[str]:
    """The variables that a parameter or a destructuring pattern declares."""
    if pattern.type in ("identifier", "shorthand_property_identifier_pattern"):
        yield text(pattern)
        return
    inner = child(pattern, "pattern") or child(pattern, "left") or child(pattern, "value")
    for part in [inner] if inner else pattern.named_children:
        yield from bound_names(part)
