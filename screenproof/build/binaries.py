"""Native tools (esbuild, Rollup, Rolldown, TypeScript 7) list one optional package for each platform."""

import platform
import sys
from collections.abc import Callable
from typing import Any

from screenproof.build.lockfiles import NESTED, Versions
from screenproof.build.manifest import table

_PROCESSORS = {"x86_64": "x64", "amd64": "x64", "aarch64": "arm64"}


def platform_name() -> str:
    machine = platform.machine().lower()
    return f"{sys.platform}-{_PROCESSORS.get(machine, machine)}"


def missing_binaries(lock: Any, is_present: Callable[[str], bool]) -> Versions:
    """This platform's packages that the tools in an npm lock need and lack, each placed below its tool."""
    endings = tuple(platform_name() + library for library in ("", "-gnu", "-glibc", "-musl"))
    missing = {}
    for path, entry in table(lock, "packages").items():
        if not path or entry.get("optional"):
            continue
        steps = path.removeprefix("node_modules/").split(NESTED)
        needed = {name: spec for name, spec in table(entry, "optionalDependencies").items() if name.endswith(endings)}
        places = (NESTED.join([*steps[:depth], name]) for name in needed for depth in range(len(steps) + 1))
        if not any(map(is_present, places)):
            missing.update({NESTED.join([*steps, name]): spec for name, spec in needed.items()})
    return missing
