"""`<run>/eval/summary.json`: who made a run, and how each of its axes ended."""

from pydantic import JsonValue

from screenproof.formats.base import Record
from screenproof.formats.results import Outcome, Result

SUMMARY_FILE = "summary.json"


class AxisStatus(Record):
    outcome: Outcome
    reason: str | None = None
    file: str
    stale: bool = False
    """The project, ground truth, settings or tools have changed since, and this axis was not run again."""


class RunSummary(Result):
    """Its outcome is `error` if that of any axis is, else `pass`."""

    run_id: str = ""
    run_dir: str = ".."
    app: str = ""
    model: str = ""
    harness: str = ""
    suffix: str = ""
    repeat: int = 1
    input_dir: str | None = None
    """The app's ground truth, as it lay from this file's folder when it was last used."""
    ground_truth: str | None = None
    """A hash of that ground truth. Runs are comparable only where it is the same."""
    ground_truth_reviewed: bool | None = None
    vlm_click_model: str | None = None
    visual_judge_model: str | None = None
    vlm_click_tag: str = "default"
    visual_judge_tag: str = "default"
    axes: dict[str, AxisStatus] = {}
    """Every axis that has a stored result, from this command or an earlier one."""
    completed: list[str] = []
    """Those of `axes` that did not end in an error."""
    skipped: dict[str, str] = {}
    """Why each other axis has no result."""
    results: dict[str, dict[str, JsonValue]] = {}
    """Each axis's result, without its `screens`."""
