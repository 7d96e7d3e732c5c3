"""What whoever started the agent knows, and its log may not: the model, the date and the wall time."""

import contextlib
from datetime import datetime
from functools import lru_cache
from pathlib import Path

from pydantic import Field

from evaluator.logs.documents import amount, dig, moment
from evaluator.logs.locate import RECORDS_FOLDER
from screenproof.errors import InputError
from screenproof.formats.base import Edited, load, read_document
from screenproof.formats.experiment import STATUS_FILE

GENERATION_FILE = RECORDS_FOLDER / "generation.json"


class Generation(Edited):
    model: str | None = None
    """Priced where the log names no model."""
    started_at: datetime | None = None
    wall_time_sec: float | None = Field(default=None, ge=0, allow_inf_nan=False)
    contract: str | None = None
    max_turns: int | None = None
    time_limit_sec: float | None = None


def read_generation(run_dir: Path) -> Generation:
    """The run's own record, with its gaps filled from the experiment's status or a folder named by its date."""
    path = run_dir / GENERATION_FILE
    own = load(path, Generation) if path.is_file() else Generation()
    status = None
    index = run_dir.parent.parent / STATUS_FILE
    if run_dir.parent.name == "runs" and index.is_file():
        with contextlib.suppress(InputError):  # Finding the runs has reported it.
            status = dig(_status(index, index.stat().st_mtime_ns), "runs", run_dir.name)
    return Generation(
        model=own.model,
        started_at=own.started_at or moment(dig(status, "started_at")) or moment(run_dir.name[:10]),
        wall_time_sec=own.wall_time_sec or amount(dig(status, "generation_time_sec")),
    )


@lru_cache(maxsize=4)
def _status(index: Path, modified: int) -> object:
    return read_document(index)
