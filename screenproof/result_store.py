"""A folder of results: taking turns at it, and deciding what in it can be used again."""

import contextlib
from collections.abc import AsyncIterator, Iterable
from pathlib import Path
from typing import TypeVar

from screenproof.errors import HarnessError, InputError
from screenproof.formats.base import load
from screenproof.formats.results import Outcome, Result
from screenproof.locks import turn_at

Kept = TypeVar("Kept", bound=Result)


@contextlib.asynccontextmanager
async def exclusive(folder: Path) -> AsyncIterator[None]:
    """Make the folder ours alone. Another evaluation waits, and then finds our results current."""
    try:
        link = folder if folder.is_symlink() else next(filter(Path.is_symlink, folder.glob("*")), None)
        if link:
            raise InputError(f"{link}: is a link, and results are never written through one. Remove it.")
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise HarnessError(f"{folder}: cannot write: {error.strerror}") from error
    async with turn_at(folder / ".turn"):
        for draft in folder.rglob(".*.tmp"):  # Half-written by an evaluation that was killed.
            draft.unlink(missing_ok=True)
        yield


def read_result(path: Path, model: type[Kept]) -> Kept | None:
    """None if it is absent, damaged, or another tool's file of the same name."""
    try:
        result = load(path, model)
    except InputError:
        return None
    return result if "format_version" in result.model_fields_set else None


def is_current(result: Result, fingerprint: str, folder: Path, evidence: Iterable[str] = ()) -> bool:
    """Made from the same inputs, without an error, and with the files that it points to still there."""
    same = result.fingerprint == fingerprint and result.outcome != Outcome.ERROR
    return same and all((folder / name).is_file() and (folder / name).stat().st_size for name in set(evidence))
