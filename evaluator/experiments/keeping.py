"""What is kept of a project that a harness or a stranger made: its own files, and nothing that could set its scores."""

import re
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from screenproof.build.listing import list_files

if TYPE_CHECKING:
    from evaluator.experiments.task import Task

HTML_FILE = "index.html"
DESIGN_FOLDER = "design"
_SECRET_NAME = re.compile("KEY|TOKEN|SECRET|PASSWORD|CREDENTIAL", re.IGNORECASE)
_SHORTEST_SECRET = 8

# Letter case is ignored, because it is on some file systems.
_NEVER_KEPT = re.compile(
    # Packages, secrets, tools' folders, and what would make git leave out or rewrite a run's files.
    r"(.*/)?(node_modules|\.env|\.env\.[^/]*|\.envrc|[^/]*\.env|\.npmrc|\.git|\.gitignore|\.gitattributes|\.gitmodules"
    r"|\.claude|\.codex|\.gemini|\.cache|\.vite|\.next|\.venv|__pycache__|__MACOSX|\.DS_Store|\._[^/]*)"
    # Results, and the pins that steer them.
    r"|eval|human-eval|result\.json|screenproof\.pins\.yaml",
    re.IGNORECASE | re.DOTALL,
)
# A harness's tokens and time come from our records alone.
_NOT_FROM_A_HARNESS = re.compile(
    rf"\.screenproof|\.designforge|logs|[^/]*\.(jsonl|log|tsbuildinfo)|(trajectory|metrics)\.json|dist|{DESIGN_FOLDER}",
    re.IGNORECASE | re.DOTALL,
)


def is_never_kept(name: str) -> bool:
    """`name` is the path of a file or folder from the project's root."""
    return bool(_NEVER_KEPT.fullmatch(name))


def is_left_out(name: str) -> bool:
    return is_never_kept(name) or bool(_NOT_FROM_A_HARNESS.fullmatch(name))


def generated_files(project: Path, task: "Task") -> dict[str, Path]:
    """What a harness wrote, on the scaffold as it was given. Empty if it wrote nothing. Raises ProjectFault."""
    found = {} if project.is_symlink() or not project.is_dir() else list_files(project, is_left_out).files
    if task.contract == "html":
        return next(({HTML_FILE: path} for name, path in found.items() if name.lower() == HTML_FILE), {})
    in_the_way = _clashes_with(task.fixed_files)
    written = {name: path for name, path in found.items() if not in_the_way(name)}
    return written | task.fixed_files if written.keys() - {"package-lock.json"} else {}


def copy_without_secrets(files: Mapping[str, Path], destination: Path, secrets: Iterable[str] = ()) -> None:
    destination.mkdir(parents=True, exist_ok=True)
    for name, path in files.items():
        (destination / name).parent.mkdir(parents=True, exist_ok=True)
        (destination / name).write_bytes(without_secrets(path.read_bytes(), secrets))


def secrets_in(variables: Mapping[str, str]) -> list[str]:
    return [value for name, value in variables.items() if _SECRET_NAME.search(name) and len(value) >= _SHORTEST_SECRET]


def without_secrets(content: bytes, secrets: Iterable[str]) -> bytes:
    for secret in secrets:
        content = content.replace(secret.encode(errors="surrogateescape"), b"[key]")
    return content


def _clashes_with(fixed: Iterable[str]) -> Callable[[str], bool]:
    """Whether a file has taken the place of a fixed file or of its folder, or lies in a folder that has."""
    paths = [f"{name.lower()}/" for name in fixed]
    return lambda name: any(
        path.startswith(own) or own.startswith(path) for path in paths for own in [f"{name.lower()}/"]
    )
