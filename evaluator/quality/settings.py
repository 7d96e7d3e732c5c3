"""What a project's configuration says about imports and types. It is read, never run."""

import posixpath
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from tree_sitter import Node

from evaluator.quality.sources import Sources
from evaluator.quality.syntax import child, descendants, entries, key_of, parse, parts, text

_STRICT_BY_DEFAULT_FROM = 6
_PARTS_OF_STRICT = ("noImplicitAny", "strictNullChecks")
_MAX_EXTENDS = 8


@dataclass
class Settings:
    aliases: list[tuple[str, str]] = field(default_factory=list)
    """A specifier and a path from the root, each with at most one `*`, in the order in which they are tried."""
    keeps_unused_imports: bool = False
    strict: bool | None = None
    """None without a tsconfig."""
    strict_at: tuple[str, int] = ("tsconfig.json", 1)


def read_settings(sources: Sources) -> Settings:
    settings = Settings(aliases=list(_vite_aliases(sources)))
    manifest = _document(sources, "package.json")
    name, options = _compiler_options(sources)
    base = str(options.get("baseUrl", posixpath.dirname(name)))
    for pattern, targets in sorted(_table(options, "paths").items(), key=lambda item: -len(item[0])):
        settings.aliases += [(pattern, posixpath.join(base, str(target))) for target in _list(targets)]
    settings.aliases += [(key, path) for key, path in _table(manifest, "imports").items() if isinstance(path, str)]
    if "baseUrl" in options:
        settings.aliases.append(("*", f"{base}/*"))
    # The usual meaning, for an alias that is computed or was never set up.
    settings.aliases += [("@/*", "src/*"), ("~/*", "src/*")]
    settings.keeps_unused_imports = bool(options.get("verbatimModuleSyntax") or options.get("preserveValueImports"))
    if name:
        wanted = (_table(manifest, "dependencies") | _table(manifest, "devDependencies")).get("typescript")
        major = re.search(r"\d{1,3}", str(wanted))
        strict = options.get("strict", bool(major and int(major[0]) >= _STRICT_BY_DEFAULT_FROM))
        settings.strict = bool(strict) and all(options.get(part, True) for part in _PARTS_OF_STRICT)
        content = sources.read(name)
        off = re.search(rb'"(strict|noImplicitAny|strictNullChecks)"\s*:\s*false', content)
        settings.strict_at = name, content.count(b"\n", 0, off.start() if off else 0) + 1
    return settings


def _compiler_options(sources: Sources) -> tuple[str, dict[str, Any]]:
    """Of the configuration that covers the app. Vite's template keeps it behind `references`."""
    name = next((name for name in ("tsconfig.json", "tsconfig.app.json", "jsconfig.json") if name in sources.files), "")
    top = _document(sources, name)
    options = _inherited(sources, name)
    if top.get("files") == [] and not top.get("include"):
        paths = [str(entry.get("path")) for entry in _list(top.get("references")) if isinstance(entry, dict)]
        if app := next((path for path in map(posixpath.normpath, paths) if "node" not in path), None):
            name = app if app.endswith(".json") else f"{app}/tsconfig.json"
            options = {key: options[key] for key in ("paths", "baseUrl") if key in options} | _inherited(sources, name)
    return name, options


def _inherited(sources: Sources, name: str, depth: int = 0) -> dict[str, Any]:
    document, folder = _document(sources, name), posixpath.dirname(name)
    options: dict[str, Any] = {}
    for base in _list(document.get("extends"))[:3] if depth < _MAX_EXTENDS else []:
        path = posixpath.normpath(posixpath.join(folder, str(base))).removesuffix(".json") + ".json"
        options |= _inherited(sources, path, depth + 1) if path != name else {}
    own = _table(document, "compilerOptions")
    return options | own | ({"baseUrl": posixpath.join(folder, str(own["baseUrl"]))} if "baseUrl" in own else {})


def _document(sources: Sources, name: str) -> dict[str, Any]:
    """JSON with comments is a JavaScript expression. A damaged file gives what can be read of it."""
    root = parse(b"(" + sources.read(name) + b"\n)", "settings.ts")
    document = _plain(next(descendants(root, "object"), root))
    return document if isinstance(document, dict) else {}


def _plain(node: Node, depth: int = 0) -> object:
    if depth > _MAX_EXTENDS:
        return None
    if node.type == "object":
        return {key: _plain(value, depth + 1) for key, value in entries(node).items()}
    if node.type == "array":
        return [_plain(item, depth + 1) for item in parts(node)]
    return text(node)[1:-1] if node.type == "string" else node.type == "true"


def _table(document: Mapping[str, Any], key: str) -> dict[str, Any]:
    value = document.get(key)
    return value if isinstance(value, dict) else {}


def _list(value: object) -> list[Any]:
    return value if isinstance(value, list) else [value] if value else []


def _vite_aliases(sources: Sources) -> Iterator[tuple[str, str]]:
    for name in sources.configs("vite"):
        root = parse(sources.read(name), name)
        holders = descendants(root, "pair", "variable_declarator")
        constants = {key_of(holder): value for holder in holders if (value := child(holder, "value"))}
        table = constants.get("alias")
        table = constants.get(text(table), table)
        if table is None:
            continue
        listed = [entries(item) for item in parts(table)] if table.type == "array" else []
        pairs = {text(item.get("find")): item["replacement"] for item in listed if "replacement" in item}
        for key, value in (pairs or entries(table)).items():
            # A regular expression such as /^@\// is taken as the prefix that it spells.
            prefix = re.sub(r"^/\^?|\\|\(.*|/$", "", key) if key.startswith("/^") else key.strip("\"'")
            path = _path(value, constants).removesuffix("$1")
            yield prefix, path
            yield f"{prefix.rstrip('/')}/*", f"{path}/*"


def _path(value: Node, constants: Mapping[str, Node]) -> str:
    """The strings in `path.resolve(root, "src")` and the like, joined."""
    steps = []
    for node in descendants(value, "string_fragment", "identifier"):
        found = descendants(constants.get(text(node), node), "string_fragment") if node.type == "identifier" else [node]
        steps += [text(piece).strip("/") for piece in found]
    return posixpath.normpath("/".join(steps) or ".")
