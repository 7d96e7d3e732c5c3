"""What every result file has in common."""

from datetime import datetime
from enum import StrEnum

from pydantic import Field, JsonValue

from screenproof import __version__
from screenproof.formats.base import Record

FORMAT_VERSION = 1


class Outcome(StrEnum):
    PASS = "pass"
    """Passed, or measured and given a score."""
    FAIL = "fail"
    """The project's fault: counts against it."""
    ERROR = "error"
    """Our fault or the machine's: never a 0, never reused."""
    NOT_APPLICABLE = "n/a"
    """Nothing to measure."""


def local_time() -> str:
    return datetime.now().isoformat(timespec="seconds")


class Result(Record):
    format_version: int = Field(default=FORMAT_VERSION, le=FORMAT_VERSION)
    outcome: Outcome = Outcome.PASS
    reason: str | None = None
    """Why it failed, erred or does not apply."""
    evaluated_at: str = Field(default_factory=local_time)
    versions: dict[str, str] = {"screenproof": __version__}
    """The tools that made it."""
    settings: dict[str, JsonValue] = {}
    fingerprint: str | None = None
    """A hash of everything that it depends on. It is reused only while that is the same."""
