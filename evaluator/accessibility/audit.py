"""Running axe-core on an open screen."""

import asyncio
import re
from functools import cache
from pathlib import Path

from evaluator.accessibility.formats import ScreenAudit
from evaluator.accessibility.scoring import PENALTIES, screen_score
from screenproof.browser import Tab
from screenproof.cache import cache_folder
from screenproof.files import digest, write_atomically
from screenproof.formats.results import Outcome
from screenproof.machine import axe_script

_AUDIT = Path(__file__).with_name("audit.js")
_PLACE_OF_AXE = "/* axe-core goes here */"
_PATIENCE = 6


async def audit_screen(tab: Tab) -> ScreenAudit:
    """axe runs in an isolated world: the page cannot tamper with it, and its timers are real."""
    script = await asyncio.to_thread(_script)
    found = await tab.call_large(script, patience=_PATIENCE)
    if found is None:
        return ScreenAudit(outcome=Outcome.NOT_APPLICABLE, reason="the screen is blank")
    audit = ScreenAudit.model_validate(found)
    audit.violations.sort(key=lambda violation: (-PENALTIES[violation.impact], violation.rule))
    audit.score = screen_score(audit.violations)
    return audit


@cache
def axe_version() -> str:
    banner = re.search(r"axe v(\S+)", axe_script().read_text(encoding="utf-8"))
    return banner[1] if banner else "unknown"


@cache
def _script() -> Path:
    """axe and our script as one function, which does nothing until it is called."""
    text = _AUDIT.read_text(encoding="utf-8").replace(_PLACE_OF_AXE, axe_script().read_text(encoding="utf-8"))
    path = cache_folder("audit-scripts") / f"{digest(text.encode())}.js"
    write_atomically(path, text)
    return path
