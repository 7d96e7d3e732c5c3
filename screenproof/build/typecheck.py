"""The type check, by the project's own compiler."""

import re
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from screenproof.build.compilers import Compilers
from screenproof.build.options import BuildOptions
from screenproof.build.project import Project
from screenproof.build.step import Step, failed, stopped_at
from screenproof.build.store import Store
from screenproof.build.workspace import workspace

_SOURCE = re.compile(r".*\.[cm]?tsx?")
_NOT_A_SOURCE = re.compile(r".*\.(d|config)\.[cm]?ts")
_ERROR = re.compile(r"(\S.*: )?error TS\d+: ")
_OPTS_OUT = re.compile(rb"^\W*@ts-nocheck", re.MULTILINE)
_COMMENT_OR_STRING = re.compile(r'("(?:\\.|[^"\\])*")|//[^\n]*|/\*.*?(?:\*/|\Z)', re.DOTALL)
_HAS_NO_CHECK_FLAG = (5, 6)
# TypeScript 7 is a native program, and quick from cold.
_KEPT_WARM = ("5.", "6.")


@dataclass(frozen=True)
class TypeCheck:
    step: Step
    checked_count: int = 0
    unchecked: list[str] = field(default_factory=list)


def typescript_sources(project: Project) -> list[str]:
    return [name for name in project.files if _SOURCE.fullmatch(name) and not _NOT_A_SOURCE.fullmatch(name)]


async def check_types(project: Project, store: Store, options: BuildOptions, compilers: Compilers) -> TypeCheck:
    sources = typescript_sources(project)
    if not sources:
        return TypeCheck(Step(None))
    config = _root_config(project)
    compiler = store.program("typescript", "tsc")
    if config is None:
        return TypeCheck(failed(["There are TypeScript sources, but no tsconfig.json."]), unchecked=sources)
    if compiler is None:
        return TypeCheck(failed(["There are TypeScript sources, but typescript is no dependency."]), unchecked=sources)
    follows_references, installed = _has_references(project.files[config]), store.version_of("typescript") or ""
    version = tuple(map(int, re.findall(r"\d+", installed.rpartition("@")[2])[:2]))
    if installed.startswith(_KEPT_WARM):
        flags = {"listFiles": True} | ({"noCheck": False} if version >= _HAS_NO_CHECK_FLAG else {})
        request = {"config": config, "followsReferences": follows_references, "flags": flags}
        done, place = await compilers.check(project, store, options, request)
    else:
        with workspace(project, store, options) as place:
            done = await place.node(compiler, *_arguments(config, follows_references, version))
    lines = place.readable_lines(done.output)
    if done.exceeded:
        return TypeCheck(stopped_at(done.exceeded), unchecked=sources)
    listed = set(lines)
    unchecked = [name for name in sources if name not in listed or _opts_out(project.files[name])]
    errors = [line for line in lines if _ERROR.match(line)]
    if errors:
        step = failed(errors)
    elif done.status:
        step = failed([f"The compiler ended with status {done.status}.", *lines], count=1, stopped=True)
    elif unchecked == sources:
        step = failed([f"{config} has the compiler check none of the {len(sources)} TypeScript sources."])
    else:
        step = Step(True)
    return TypeCheck(step, len(sources) - len(unchecked), unchecked)


def _root_config(project: Project) -> str | None:
    configs = [name for name in project.files if PurePosixPath(name).name == "tsconfig.json"]
    return min(configs, key=lambda name: name.count("/"), default=None)


def _has_references(config: Path) -> bool:
    text = _COMMENT_OR_STRING.sub(r"\1", config.read_text("utf-8-sig", errors="replace"))
    return bool(re.search(r'"references"\s*:\s*\[\s*\{', text))


def _arguments(config: str, follows_references: bool, version: tuple[int, ...]) -> list[str]:
    # Only build mode follows references. What it emits lands in the copy.
    mode = ["--build", f"./{config}", "--force"] if follows_references else ["--project", f"./{config}", "--noEmit"]
    insist = ["--noCheck", "false"] if version >= _HAS_NO_CHECK_FLAG else []
    return [*mode, "--listFiles", "--pretty", "false", *insist]


def _opts_out(source: Path) -> bool:
    with source.open("rb") as file:
        return bool(_OPTS_OUT.search(file.read(2048)))
