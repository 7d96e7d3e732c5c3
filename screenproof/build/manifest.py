"""The part of package.json that decides what is installed. Scripts, hooks and settings are left behind."""

import json
import re
from dataclasses import dataclass
from typing import Any

from screenproof.build.fault import ProjectFault
from screenproof.build.project import Project

MAX_DEPENDENCIES = 500
NAME = r"(?:@[A-Za-z0-9][\w.-]*/)?[A-Za-z0-9][\w.-]*"
# A range or a tag. With no slash, colon or leading dot, and no archive's ending, npm cannot take it for a place.
_RANGE = r"(?!\s*\.)(?!.*\.(?i:tgz|tar|tar.gz)\s*$)[\w .*^~<>=|+-]*"
_REGISTRY_SPEC = re.compile(rf"{_RANGE}|npm:{NAME}(?:@{_RANGE})?", re.ASCII)
_SECTIONS = ("peerDependencies", "devDependencies", "dependencies")


@dataclass(frozen=True)
class Manifest:
    dependencies: dict[str, str]
    optional: dict[str, str]
    overrides: dict[str, Any]
    build_script: str = ""

    def for_npm(self) -> dict[str, Any]:
        return {"dependencies": self.dependencies, "optionalDependencies": self.optional, "overrides": self.overrides}


def read_manifest(project: Project) -> Manifest:
    if "package.json" not in project.files:
        raise ProjectFault("The project has sources to bundle, but no package.json.")
    try:
        package = json.loads(project.files["package.json"].read_bytes())
    except (ValueError, RecursionError) as error:
        raise ProjectFault(f"package.json cannot be parsed: {error}") from error
    dependencies = {name: spec for section in _SECTIONS for name, spec in table(package, section).items()}
    if len(dependencies) + len(table(package, "optionalDependencies")) > MAX_DEPENDENCIES:
        raise ProjectFault(f"package.json has more than the limit of {MAX_DEPENDENCIES} dependencies.")
    for name, spec in dependencies.items():
        if not _from_registry(name, spec):
            raise ProjectFault(f"Only registry packages are installed, and package.json asks for {name}: {spec}")
    optional = {
        name: spec for name, spec in table(package, "optionalDependencies").items() if _from_registry(name, spec)
    }
    overrides = _overrides(
        table(package, "resolutions") | table(package, "pnpm", "overrides") | table(package, "overrides")
    )
    # npm refuses an override that disagrees with a direct dependency; the other managers let the override win.
    for section in (dependencies, optional):
        section.update({name: spec for name, spec in overrides.items() if name in section and isinstance(spec, str)})
    return Manifest(dependencies, optional, overrides, str(table(package, "scripts").get("build", "")))


def table(document: Any, *keys: str) -> dict[str, Any]:
    """The mapping at a path in an untrusted document, or an empty one."""
    for key in keys:
        document = document.get(key) if isinstance(document, dict) else None
    return document if isinstance(document, dict) else {}


def _from_registry(name: str, spec: object) -> bool:
    return bool(re.fullmatch(NAME, name, re.ASCII) and isinstance(spec, str) and _REGISTRY_SPEC.fullmatch(spec))


def _overrides(declared: dict[str, Any]) -> dict[str, Any]:
    """Those by plain name, for the whole tree or below one package."""
    kept: dict[str, Any] = {}
    for name, value in declared.items():
        if _from_registry(name, value):
            kept[name] = value
        elif isinstance(value, dict) and _from_registry(name, "*"):
            kept[name] = {inner: spec for inner, spec in value.items() if _from_registry(inner, spec)}
    return kept
