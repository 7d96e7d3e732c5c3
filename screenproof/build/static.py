"""Projects that are served as they are: plain HTML, and archives that hold only dist/."""

import re
from collections.abc import Mapping
from pathlib import Path

from screenproof.build.bundles import Bundle, keep_bundle
from screenproof.build.fault import ProjectFault
from screenproof.build.project import Project, entry_page

_ABSOLUTE_LINK = re.compile(r"""\b(?:src|href)=["']?(/[^/"'\s>][^"'\s>?#]*)""")


async def static_bundle(project: Project) -> Bundle:
    entry = project.files[entry_page(project.files) or "index.html"]
    page = entry.read_text(errors="replace")
    if not page.strip("\ufeff \t\r\n"):
        raise ProjectFault("The project's page is empty.")
    return await keep_bundle({**project.files, "index.html": entry}, _base(page, project.files))


def _base(page: str, files: Mapping[str, Path]) -> str:
    """A bundle made for /shop/ links to /shop/assets/index.js, and keeps that file at assets/index.js."""
    for link in _ABSOLUTE_LINK.findall(page):
        steps = link.split("/")[1:20]
        start = next((start for start in range(len(steps)) if "/".join(steps[start:]) in files), None)
        if start is not None and link.endswith((".js", ".css")):
            return "/".join(steps[:start])
    return "/"
