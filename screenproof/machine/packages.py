"""The commands that install what is missing, with the system's package manager."""

import os
import platform
import shlex
import shutil
import subprocess
import sys
from dataclasses import dataclass

# For each manager, the words that install, and its name for each thing that we need.
_MANAGERS = {
    "apt-get": (
        "install --yes --no-install-recommends",
        {"npm": "npm", "sandbox": "bubblewrap", "browser": "chromium-headless-shell chromium-sandbox"},
    ),
    "dnf": ("install --assumeyes", {"npm": "npm", "sandbox": "bubblewrap", "browser": "chromium"}),
    "pacman": ("--sync --needed --noconfirm", {"npm": "npm", "sandbox": "bubblewrap", "browser": "chromium"}),
    "brew": ("install", {"npm": "node"}),
}


@dataclass(frozen=True)
class Remedy:
    commands: list[list[str]]
    needs_root: bool = True

    def __str__(self) -> str:
        return " && ".join(shlex.join(command) for command in self._with(["sudo"]))

    def apply(self) -> bool:
        """Run it if we have the rights, with no question asked, and say whether it succeeded."""
        if self.needs_root and os.geteuid() != 0 and not _may_use_sudo():
            return False
        environment = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        statuses = [
            subprocess.run(command, env=environment, stdin=subprocess.DEVNULL).returncode
            for command in self._with(["sudo", "--non-interactive"])
        ]
        # Updating the package lists fails if any one source is down, so only the install itself counts.
        return statuses[-1] == 0

    def _with(self, sudo: list[str]) -> list[list[str]]:
        return [[*sudo, *command] if self.needs_root and os.geteuid() != 0 else command for command in self.commands]


def remedies(need: str) -> list[Remedy]:
    """The ways to get "npm", "sandbox" or "browser", best first."""
    found = []
    manager = next(filter(shutil.which, _MANAGERS), None)
    if manager and need in _MANAGERS[manager][1] and not (need == "browser" and _is_ubuntu()):
        words, names = _MANAGERS[manager]
        refresh = [["apt-get", "update"]] if manager == "apt-get" else []
        found.append(Remedy([*refresh, [manager, *words.split(), *names[need].split()]], manager != "brew"))
    if need == "browser":
        playwright = [sys.executable, "-m", "playwright"]
        found.append(Remedy([[*playwright, "install", "--only-shell", "chromium"]], needs_root=False))
        if manager == "apt-get":
            found.append(Remedy([[*playwright, "install-deps", "chromium-headless-shell"]]))
    return found


def _may_use_sudo() -> bool:
    sudo = shutil.which("sudo")
    return bool(sudo and subprocess.run([sudo, "--non-interactive", "true"], capture_output=True).returncode == 0)


def _is_ubuntu() -> bool:
    """Its Chromium package is a snap."""
    try:
        return platform.freedesktop_os_release()["ID"] == "ubuntu"
    except OSError:
        return False
