"""Making programs start inside a sandbox that shows them only the system's own folders."""

import os
import shutil
from pathlib import Path

from evaluator.experiments.harnesses.base import Attempt
from screenproof.machine import node_executable

_SYSTEM_PATH = ("/usr/local/bin", "/usr/bin", "/bin")
_SYSTEM_PREFIXES = (Path("/"), Path("/usr"), Path("/usr/local"))


def find_program(name: str) -> Path | None:
    """On the user's PATH. A version manager's shims are passed over, since they need the whole home folder."""
    folders = [folder for folder in os.get_exec_path() if Path(folder).name != "shims"]
    found = shutil.which(name, path=os.pathsep.join(folders))
    return Path(found).absolute() if found else None


def installation(program: Path) -> tuple[Path, list[Path]]:
    """The path to start a program by, and what it must be able to read: its npm package, or its Python."""
    real = program.resolve()
    for start in (program, real):
        environment = start.parent.parent
        if (environment / "pyvenv.cfg").is_file():
            return start, [environment, *_python_of((environment / "bin" / "python").resolve())]
    if "node_modules" in real.parts:
        depth = real.parts.index("node_modules") + 2
        return real, [Path(*real.parts[: depth + real.parts[depth - 1].startswith("@")])]
    if program.parent.as_posix() in _SYSTEM_PATH and real.parent.as_posix() in _SYSTEM_PATH:
        return program, []
    return real, [real, *(_python_of(real) if real.name.startswith("python") else [])]


def node_tools(attempt: Attempt, scratch: Path) -> tuple[list[Path], dict[str, str]]:
    """What to read and set for node, npm, npx and the scaffold's own tools."""
    links, node = scratch / "bin", node_executable()
    links.mkdir()
    (links / "node").symlink_to(node)
    readable = [node, *([attempt.packages.folder] if attempt.packages else [])]
    for name in ("npm", "npx"):
        if program := find_program(name):
            (links / name).symlink_to(program.resolve())
            readable += installation(program)[1]
    path = ":".join([str(links), f"{attempt.project}/node_modules/.bin", *_SYSTEM_PATH])
    return list(dict.fromkeys(readable)), {"PATH": path, "NO_COLOR": "1", "npm_config_update_notifier": "false"}


def _python_of(interpreter: Path) -> list[Path]:
    prefix = interpreter.parent.parent
    return [prefix] if prefix not in _SYSTEM_PREFIXES and any(prefix.glob("lib/python3*")) else []
