"""Reading names and versions, and nothing else, from the lock files of npm, pnpm, Yarn and Bun."""

import json
import re
from collections.abc import Callable, Iterable, Mapping
from typing import Any

import yaml

from screenproof.build.manifest import NAME, Manifest, table
from screenproof.build.project import Project

Versions = dict[str, str]
"""Each package's exact version, by its path below node_modules."""

NESTED = "/node_modules/"
_MAX_LOCK_BYTES = 16 * 2**20
_VERSION = r"\d+\.\d+\.\d+(?:[-+][\w.+-]+)?(?<!tgz)(?<!\.tar)(?<!\.gz)"
_PLACE = re.compile(rf"{NAME}(?:{NESTED}{NAME}){{0,16}}", re.ASCII)
_EXACT = re.compile(rf"(?:npm:{NAME}@)?{_VERSION}", re.ASCII | re.IGNORECASE)
_NAME_AT_VERSION = re.compile(rf"/?({NAME})[@/](\d+\.\d+\.\d+[^(_]*)")


def lock_file_name(project: Project) -> str | None:
    return next((name for name in _READERS if name in project.files), None)


def locked_versions(project: Project, manifest: Manifest) -> Versions:
    """Empty if there is no lock file, or none that can be read."""
    name = lock_file_name(project)
    if name is None or project.files[name].stat().st_size > _MAX_LOCK_BYTES:
        return {}
    try:
        return safe_versions(_READERS[name](project.files[name].read_text("utf-8-sig"), manifest))
    except (ValueError, RecursionError, yaml.YAMLError):
        return {}


def safe_versions(versions: Mapping[Any, Any]) -> Versions:
    """Only what names a registry package and a place inside node_modules."""
    pairs = ((place, version) for place, version in versions.items() if isinstance(version, str))
    return {place: version for place, version in pairs if _PLACE.fullmatch(str(place)) and _EXACT.fullmatch(version)}


def npm_versions(lock: Any) -> Versions:
    versions = {name: table(lock, "dependencies", name).get("version") for name in table(lock, "dependencies")}
    for path, entry in table(lock, "packages").items():
        if path.startswith("node_modules/") and isinstance(entry, dict) and not entry.get("inBundle"):
            place, version = path.removeprefix("node_modules/"), entry.get("version")
            name = place.rpartition(NESTED)[2]
            versions[place] = version if entry.get("name", name) == name else f"npm:{entry['name']}@{version}"
    return safe_versions(versions)


def _pnpm(text: str, _: Manifest) -> Versions:
    versions: Versions = {}
    # The base loader reads every scalar as text. Newer files put the manager's own packages in a first document.
    for lock in yaml.load_all(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader)):
        versions = _newest(found.groups() for key in table(lock, "packages") if (found := _NAME_AT_VERSION.match(key)))
        importer = table(lock, "importers", ".") or lock
        for name, entry in (table(importer, "devDependencies") | table(importer, "dependencies")).items():
            version = entry.get("version") if isinstance(entry, dict) else entry
            if isinstance(version, str):
                versions[name] = re.split(r"[(_]", version)[0]
    return versions


def _yarn(text: str, manifest: Manifest) -> Versions:
    """Yarn 1 has a syntax of its own and later ones write YAML, but an entry starts alike in both."""
    everything, direct = [], {}
    for heading, version in re.findall(r'^([^\s#].*):\n +version:? "?([^"\s]+)', text, re.MULTILINE):
        for descriptor in heading.replace('"', "").split(", "):
            found = re.fullmatch(rf"({NAME})@(?:npm:)?([^:@/]*)", descriptor)
            if found:
                everything.append((found[1], version))
                if manifest.dependencies.get(found[1]) == found[2]:
                    direct[found[1]] = version
    return _newest(everything) | direct


def _bun(text: str, _: Manifest) -> Versions:
    """JSON with trailing commas, one package a line. A key with more than a name is a nested copy."""
    entries = re.findall(rf'^ +"({NAME})": \["({NAME})@([^"]+)"', text, re.MULTILINE)
    return {place: version if place == name else f"npm:{name}@{version}" for place, name, version in entries}


def _newest(packages: Iterable[tuple[str, ...]]) -> Versions:
    ordered = sorted(packages, key=lambda package: [int(number) for number in re.findall(r"\d+", package[1])[:3]])
    return {package[0]: package[1] for package in ordered}


def _npm(text: str, _: Manifest) -> Versions:
    return npm_versions(json.loads(text))


_READERS: dict[str, Callable[[str, Manifest], Versions]] = {
    "npm-shrinkwrap.json": _npm,
    "package-lock.json": _npm,
    "pnpm-lock.yaml": _pnpm,
    "yarn.lock": _yarn,
    "bun.lock": _bun,
}
