"""Finding Chromium, and the environment in which it sees our fonts and no others."""

import os
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path

from screenproof.cache import cache_folder
from screenproof.errors import HarnessError
from screenproof.files import digest, write_atomically
from screenproof.machine.assets import asset_folder
from screenproof.machine.node import program_setting

# The headless shell is over twice as fast as the full browser.
_NAMES = ("chromium-headless-shell", "chrome-headless-shell", "chromium", "chromium-browser")
_INHERITED = ("PATH", "HOME", "TMPDIR", "LD_LIBRARY_PATH", "CHROME_DEVEL_SANDBOX")


def browser_executable() -> Path:
    """`SCREENPROOF_BROWSER`, else Chromium on PATH, else Playwright's download."""
    found = program_setting("SCREENPROOF_BROWSER") or _on_path() or _playwright_download()
    if not found:
        raise HarnessError("No browser was found. Run `python -m evaluator doctor --fix`, or set SCREENPROOF_BROWSER.")
    return found


def browser_environment() -> dict[str, str]:
    """The whole environment for Chromium: pinned fonts, a fixed locale, and none of the user's keys."""
    inherited = {name: os.environ[name] for name in _INHERITED if name in os.environ}
    return {**inherited, "FONTCONFIG_FILE": str(_font_configuration()), "LANG": "C.UTF-8", "TZ": "UTC"}


def _on_path() -> Path | None:
    programs = (Path(found) for name in _NAMES if (found := shutil.which(name)))
    return next((program for program in programs if not _is_snap(program)), None)


def _is_snap(program: Path) -> bool:
    """Ubuntu's Chromium is a confined snap, or a script that starts it. It cannot read our fonts."""
    with program.open("rb") as file:
        return program.resolve().name == "snap" or b"/snap/bin/chromium" in file.read(4096)


def _playwright_download() -> Path | None:
    folder = _playwright_shell_folder()
    return next(folder.glob("*/*headless?shell"), None) if folder else None


@cache
def _playwright_shell_folder() -> Path | None:
    command = [sys.executable, "-m", "playwright", "install", "--dry-run", "--only-shell", "chromium"]
    lines = subprocess.run(command, capture_output=True, text=True).stdout.splitlines()
    return next((Path(line.split(":", 1)[1].strip()) for line in lines if "Install location:" in line), None)


def _font_configuration() -> Path:
    from jinja2 import Template

    template = Template(Path(__file__).with_name("fonts.conf").read_text(), autoescape=True)
    content = template.render(fonts=asset_folder("fonts"), index=cache_folder("font-index")).encode()
    file = cache_folder("assets") / f"fonts-{digest(content)[:12]}.conf"
    if not file.is_file() or file.read_bytes() != content:
        write_atomically(file, content)
    return file
