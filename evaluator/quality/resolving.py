"""Which file an import names, by Vite's rules."""

import posixpath
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from evaluator.quality.facts import Reference
from evaluator.quality.sources import SCRIPTS

_COMPILED_FROM = {".js": (".ts", ".tsx"), ".jsx": (".tsx",), ".mjs": (".mts",)}
_ENDINGS = ("", *SCRIPTS, ".json", ".d.ts", *(f"/index{ending}" for ending in (*SCRIPTS, ".d.ts")))
_GLOB_SIGNS = {"**/": "(?:.*/)?", "**": ".*", "*": "[^/]*", "?": "[^/]", "{": "(?:", "}": ")", ",": "|"}
_MAX_WILDCARDS = 6


class Resolver:
    def __init__(self, files: Iterable[str], aliases: Sequence[tuple[str, str]], root: str = "") -> None:
        """`root` is the folder of the entry page, where paths that start with `/` start."""
        names = list(files)
        # An import in the wrong letter case fails the build on Linux, but there is no doubt about what it means.
        self._files = {name.lower(): name for name in names} | {name: name for name in names}
        self._names = names
        self._aliases = aliases
        self._root = root
        self._known: dict[tuple[str, str | None, tuple[str, ...]], list[str]] = {}

    def files(self, reference: Reference) -> list[str]:
        key = folder, specifier, patterns = reference.file.rpartition("/")[0], reference.specifier, reference.patterns
        found = self._known.get(key)
        if found is None:
            found = self._known[key] = (
                self._glob(folder, patterns) if specifier is None else self._file(folder, specifier)
            )
        return [name for name in found if name != reference.file] if patterns else found

    def is_local(self, specifier: str) -> bool:
        """Whether it must be a file of the project, not a package."""
        prefixes = (pattern.partition("*")[0] for pattern, _ in self._aliases if pattern != "*" and "*" in pattern)
        return specifier.startswith((".", "/", *prefixes)) and not specifier.startswith("//")

    def _file(self, folder: str, specifier: str) -> list[str]:
        for path in self._paths(folder, specifier.partition("?")[0]):
            stem, ending = posixpath.splitext(path)
            names = [path + ending for ending in _ENDINGS] + [stem + other for other in _COMPILED_FROM.get(ending, ())]
            for name in chain(names, map(str.lower, names)):
                if found := self._files.get(name.removeprefix("./")):
                    return [found]
        return []

    def _paths(self, folder: str, specifier: str) -> Iterator[str]:
        if specifier.startswith("."):
            yield posixpath.normpath(posixpath.join(folder, specifier))
            return
        for pattern, target in self._aliases:
            before, star, after = pattern.partition("*")
            if specifier == pattern or (star and specifier.startswith(before) and specifier.endswith(after)):
                yield posixpath.normpath(target.replace("*", specifier.removeprefix(before).removesuffix(after)))
        if specifier.startswith("/"):
            yield posixpath.normpath(posixpath.join(self._root, specifier.lstrip("/")))

    def _glob(self, folder: str, patterns: Sequence[str]) -> list[str]:
        wanted = {name for pattern in patterns if pattern[:1] != "!" for name in self._matches(folder, pattern)}
        unwanted = {name for pattern in patterns if pattern[:1] == "!" for name in self._matches(folder, pattern[1:])}
        return sorted(wanted - unwanted)

    def _matches(self, folder: str, pattern: str) -> list[str]:
        path = pattern if pattern.startswith("**") else next(self._paths(folder, pattern), "")
        if path.count("*") > _MAX_WILDCARDS:
            return []
        pieces = re.split(r"(\*\*/|\*\*|[*?{},])", path)
        try:
            expression = re.compile("".join(_GLOB_SIGNS.get(piece) or re.escape(piece) for piece in pieces))
        except re.error:
            return []
        return [name for name in self._names if expression.fullmatch(name)]
