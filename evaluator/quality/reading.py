"""From a script's text to its facts, in one pass over its syntax tree."""

import re

from tree_sitter import Node

from evaluator.quality import declarations, expressions, imports, markup
from evaluator.quality.facts import Module
from evaluator.quality.syntax import CLASSES, ELEMENTS, FUNCTIONS, first_error, line_of, parse
from evaluator.quality.walk import Handler, Walk

_COMMENT_START = re.compile(rb"/[/*]")
_DIRECTIVE = re.compile(rb"[/*\s]*(@ts-(?:ignore|nocheck|expect-error))\b")
_LOOSE_TYPE = re.compile(rb"any\b|unknown(?=[\s)]+as\b)")


def _nothing(walk: Walk, node: Node) -> None:
    pass


_KINDS: list[tuple[Handler, str]] = [
    (_nothing, "comment jsx_text number regex property_identifier"),
    (imports.import_statement, "import_statement"),
    (imports.new_expression, "new_expression"),
    (declarations.export_statement, "export_statement"),
    (declarations.variable_declarator, "variable_declarator"),
    (declarations.assignment, "assignment_expression"),
    (declarations.namespace, "internal_module"),
    (expressions.function, " ".join(FUNCTIONS)),
    (expressions.class_body, "class"),
    (declarations.named_declaration, " ".join(kind for kind in FUNCTIONS | CLASSES if kind.endswith("declaration"))),
    (expressions.identifier, "identifier shorthand_property_identifier"),
    (expressions.member_expression, "member_expression"),
    (expressions.call_expression, "call_expression"),
    (expressions.block, "statement_block for_statement for_in_statement while_statement do_statement catch_clause"),
    (expressions.branch, "if_statement ternary_expression switch_case switch_default"),
    (expressions.return_statement, "return_statement"),
    (expressions.binary_expression, "binary_expression"),
    (expressions.unary_expression, "unary_expression"),
    (expressions.object_literal, "object"),
    (expressions.pair, "pair"),
    (expressions.array, "array"),
    (expressions.string, "string"),
    (expressions.template_string, "template_string"),
    (expressions.type_declaration, "type_alias_declaration interface_declaration"),
    (expressions.type_use, "type_annotation type_arguments type_parameters type_identifier nested_type_identifier"),
    (expressions.type_use, "type_query function_type object_type literal_type function_signature"),
    (markup.element, " ".join(ELEMENTS)),
]
_HANDLERS = {kind: handler for handler, kinds in _KINDS for kind in kinds.split()}


def read_module(file: str, source: bytes) -> Module:
    """Raises RecursionError for code that is nested some hundreds of levels deep."""
    root = parse(source, file)
    module = Module(file, source, error_line=line_of(first_error(root)) if root.has_error else None)
    walk = Walk(module, _HANDLERS)
    # Functions are hoisted, so `Card.Header = …` may come before `function Card`.
    for statement in sorted(root.named_children, key=lambda node: node.type == "expression_statement"):
        walk.visit(statement)
    _find_comments(module, root)
    for found in _LOOSE_TYPE.finditer(source) if b"any" in source or b"unknown" in source else ():
        token = root.named_descendant_for_byte_range(*found.span())
        if token and token.type == "predefined_type":
            module.escapes.append(("any" if found[0] == b"any" else "as unknown as", line_of(token)))
    return module


def _find_comments(module: Module, root: Node) -> None:
    position = 0
    while found := _COMMENT_START.search(module.source, position):
        token = root.descendant_for_byte_range(*found.span())
        position = found.start() + 1
        if token and token.type == "comment":
            position = token.end_byte
            module.comments.append((token.start_byte, position))
            if directive := _DIRECTIVE.match(module.source, token.start_byte, position):
                module.escapes.append((directive[1].decode(), line_of(token)))
