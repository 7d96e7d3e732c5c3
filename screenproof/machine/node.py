"""Finding Node and npm."""

import importlib.util
import os
import shutil
import subprocess
from functools import cache
from pathlib import Path

from screenproof.errors import HarnessError, InputError


def program_setting(variable: str) -> Path | None:
    """The program that an environment variable names, by path or by its name on PATH."""
    setting = os.environ.get(variable)
    if not setting:
        return None
    found = shutil.which(Path(setting).expanduser())
    if not found:
        raise InputError(f"{variable}: {setting} is not a program")
    return Path(found).absolute()


def node_executable() -> Path:
    """Playwright's Node comes first: it is pinned with Playwright, so every machine builds with the same one."""
    playwright = importlib.util.find_spec("playwright")
    bundled = playwright and playwright.origin and shutil.which(Path(playwright.origin).parent / "driver" / "node")
    found = program_setting("SCREENPROOF_NODE") or bundled or shutil.which("node")
    if not found:
        raise HarnessError("Node is not installed. Run `python -m evaluator doctor --fix`.")
    return Path(found).resolve()


@cache
def program_version(program: Path) -> str:
    try:
        return subprocess.run([program, "--version"], capture_output=True, text=True, check=True).stdout.strip()
    except (OSError, subprocess.CalledProcessError) as error:
        raise HarnessError(f"{program} does not start: {error}") from error


def npm_executable() -> Path:
    found = shutil.which("npm")
    if not found:
        raise HarnessError("npm is not installed. Run `python -m evaluator doctor --fix`.")
    return Path(found)


def npm_environment() -> dict[str, str]:
    """The user's own, with their registry and proxy. npm runs on our Node, since it picks packages to suit it."""
    return {
        **os.environ,
        "PATH": os.pathsep.join([str(node_executable().parent), *os.get_exec_path()]),
        "npm_config_update_notifier": "false",
        "npm_config_audit": "false",
        "npm_config_fund": "false",
    }
