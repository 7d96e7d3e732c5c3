"""What `evaluator pages` writes: a row for each page, and means by Group Count."""

from screenproof.formats.results import FORMAT_VERSION, Outcome, Result
from screenproof.layout.formats import Scores

ROWS_FILE, SUMMARY_FILE, TABLE_FILE = "pages.jsonl", "summary.json", "summary.md"


class PageRow(Scores):
    format_version: int = FORMAT_VERSION
    id: str
    outcome: Outcome = Outcome.PASS
    reason: str | None = None
    group_count: int | None = None
    pasted_reference: bool = False
    paired: int = 0
    missed: int = 0
    invented: int = 0
    key: str
    """Names the pair, for resuming."""
    fingerprint: str = ""
    """A hash of both pages, the files below, the viewport and the tools. The row is reused while it is the same."""
    reference_assets: list[str] = []
    generated_assets: list[str] = []


class Bucket(Scores):
    """Means over its pages. A page that failed counts as 0."""

    group_count: str
    pages: int = 0
    failed: int = 0


class PagesSummary(Result):
    buckets: list[Bucket] = []
    overall: Bucket = Bucket(group_count="all")
    errors: int = 0
    """Pages that could not be scored. They are in no mean."""
    unusable: int = 0
    """Those of them whose files are at fault, and not the machine."""
    not_applicable: int = 0
    """Pages whose reference shows nothing."""
    reused: int = 0
