"""Generated projects for tests. All start from MobileForge's scaffold, so that they share one install."""

import asyncio
import json
import shutil
from pathlib import Path

from screenproof.build import BuildOptions, build_project

SCAFFOLD = Path(__file__).with_name("scaffold")


def write_files(folder, files):
    """Text is written as it is, None removes a file, and anything else becomes JSON."""
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        file = folder / name
        file.parent.mkdir(parents=True, exist_ok=True)
        if content is None:
            file.unlink(missing_ok=True)
        else:
            file.write_text(content if isinstance(content, str) else json.dumps(content, indent=2))
    return folder


def scaffold_json(name):
    return json.loads((SCAFFOLD / name).read_text())


def react_project(folder, files=None):
    shutil.copytree(SCAFFOLD, folder)
    return write_files(folder, files or {})


def tiny_project(folder, files=None):
    """One script and no React, which bundles in a fraction of the time."""
    page = '<body><script type="module" src="/src/main.js"></script></body>'
    base = {"package.json": scaffold_json("package.json"), "index.html": page, "src/main.js": "document.title = 'tiny'"}
    return write_files(folder, base | (files or {}))


def build(folder, **options):
    return asyncio.run(build_project(folder, BuildOptions(**options)))


def bundled_text(built, suffix=".js"):
    return "".join(file.read_text() for file in built.bundle.folder.rglob(f"*{suffix}"))
