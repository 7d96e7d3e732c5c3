"""What the type check and the bundler each report."""

from dataclasses import dataclass, field

_LINES_KEPT = 20
_LINE_LENGTH = 200


@dataclass(frozen=True)
class Step:
    passed: bool | None
    """None where the step does not apply."""
    errors: list[str] = field(default_factory=list)
    error_count: int = 0
    stopped: bool = False
    """Ended by a limit or a signal. Another try may differ, so the verdict is not cached."""


def failed(errors: list[str], count: int | None = None, stopped: bool = False) -> Step:
    kept = [line[:_LINE_LENGTH] for line in errors[:_LINES_KEPT]]
    return Step(False, kept, len(errors) if count is None else count, stopped)


def stopped_at(limit: str) -> Step:
    return failed([f"Stopped at the limit of {limit}."], stopped=True)
