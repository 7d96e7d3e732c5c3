"""Reading the ways in which a script loads others."""

import re
from dataclasses import replace

from tree_sitter import Node

from evaluator.quality.facts import Import, Reference
from evaluator.quality.syntax import (
    FUNCTIONS,
    arguments,
    bare,
    called_name,
    child,
    descendants,
    dotted_name,
    entries,
    key_of,
    line_of,
    parts,
    text,
)
from evaluator.quality.walk import Walk

LAZY_LOADERS = re.compile(r"lazy|loadable|^dynamic$", re.IGNORECASE)
_BRACKETS = ("parenthesized_expression", "await_expression")


def import_statement(walk: Walk, node: Node) -> None:
    source = child(node, "source")
    if not source:
        return
    values = []
    clauses = [part for clause in parts(node) if clause.type == "import_clause" for part in parts(clause)]
    for clause in clauses:
        for part in parts(clause) if clause.type == "named_imports" else [clause]:
            if part.type == "import_specifier":
                local, members = child(part, "alias") or child(part, "name"), [key_of(part)]
            elif part.type == "namespace_import":
                local, members = parts(part)[0], []
            else:
                local, members = part, ["default"]
            binding = walk.module.scope[text(local)] = walk.other_module(source, *members)
            values += [] if _says_type(part) else [binding]
    walk.module.imports.append(Import(walk.other_module(source), tuple(values) if clauses else None, _says_type(node)))


def re_export(walk: Walk, node: Node, source: Node) -> None:
    module = walk.module
    clause = next((part for part in parts(node) if part.type in ("export_clause", "namespace_export")), None)
    loads = True
    if clause is None:
        module.star_exports.append(walk.other_module(source))
    elif clause.type == "namespace_export":
        module.exports[text(clause.children[-1])] = walk.other_module(source)
    else:
        for part in parts(clause):
            module.exports[exported_name(part)] = walk.other_module(source, key_of(part))
        loads = not all(map(_says_type, parts(clause)))
    types_only = bool(re.match(r"export\s+type\b", walk.written(node)))
    module.imports.append(Import(walk.other_module(source), None if loads else (), types_only))


def exported_name(specifier: Node) -> str:
    return text(child(specifier, "alias")).strip("\"'") or key_of(specifier)


def _says_type(node: Node) -> bool:
    return any(token.type == "type" for token in node.children)


def dynamic_import(walk: Walk, call: Node) -> None:
    given = arguments(call)
    if not given:
        return
    pieces = [walk.written(piece) for piece in descendants(given[0], "string_fragment")]
    if given[0].type == "string" or (given[0].type == "template_string" and len(parts(given[0])) == len(pieces) == 1):
        source = walk.other_module(given[0])
    elif pieces:
        source = Reference(walk.module.file, patterns=("*".join(pieces) + ("*" if len(pieces) == 1 else ""),))
    else:
        return
    _load(walk, source, _exports_taken(call))


def glob_import(walk: Walk, call: Node) -> None:
    given = arguments(call)
    options = {key: text(value).strip("\"'") for key, value in entries(given[1] if given[1:] else None).items()}
    if given and not {"raw", "url"} & {options.get("as"), options.get("query", "").lstrip("?")}:
        patterns = tuple(walk.string(pattern) for pattern in descendants(given[0], "string", "template_string"))
        taken = [options["import"]] if "import" in options else []
        _load(walk, Reference(walk.module.file, patterns=patterns, line=line_of(call)), taken)


def new_expression(walk: Walk, node: Node) -> None:
    """`new Worker(new URL("./sync.ts", import.meta.url))` loads a script too."""
    if text(child(node, "constructor")) in ("Worker", "SharedWorker"):
        for address in arguments(node)[:1]:
            if address.type == "new_expression" and (paths := list(descendants(address, "string"))):
                walk.module.imports.append(Import(walk.other_module(paths[0])))
    walk.descend(node)


def _load(walk: Walk, source: Reference, exports: list[str]) -> None:
    walk.module.imports.append(Import(source))
    for members in [[name] for name in exports] or [[]]:
        walk.keep(replace(source, members=tuple(members)))


def _exports_taken(call: Node) -> list[str]:
    """The exports that the code around an `import()` reads. Nothing if it may read any."""
    user = call.parent
    while user and user.type in _BRACKETS:
        user = user.parent
    if user is None:
        return []
    if user.type == "variable_declarator":
        return _read_from(child(user, "name"), user.parent.parent if user.parent else None)
    if user.type == "member_expression":
        member = text(child(user, "property"))
        if member != "then":
            return [] if member in ("catch", "finally") else [member]
        callback = next(iter(arguments(user.parent or user)), user)
        first = child(callback, "parameter") or child(next(iter(parts(child(callback, "parameters"))), None), "pattern")
        return _read_from(first, child(callback, "body"))
    return _taken_by_loader(user)


def _taken_by_loader(user: Node) -> list[str]:
    function = user.parent.parent if user.type == "return_statement" and user.parent else user
    loader = function.parent.parent if function and function.type in FUNCTIONS and function.parent else None
    if loader is None or not LAZY_LOADERS.search(called_name(loader)):
        return []
    return [text(name)[1:-1] for name in arguments(loader)[1:] if name.type == "string"] or ["default"]


def _read_from(pattern: Node | None, body: Node | None) -> list[str]:
    if pattern is None or body is None:
        return []
    if pattern.type == "object_pattern":
        return [] if any(part.type == "rest_pattern" for part in parts(pattern)) else list(map(key_of, parts(pattern)))
    reads = [dotted_name(bare(read)) for read in descendants(body, "member_expression")]
    return list(dict.fromkeys(read[1] for read in reads if read[:1] == [text(pattern)]))
