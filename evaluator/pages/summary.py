"""Means by Group Count bucket, kept as running sums."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from evaluator.pages.formats import Bucket, PageRow, PagesSummary
from screenproof.formats.results import Outcome
from screenproof.layout.formats import Scores
from screenproof.layout.groups import BUCKETS, bucket_of

_ALL = "all"


def summarise(rows: Iterable[PageRow]) -> PagesSummary:
    outcomes: Counter[tuple[str, Outcome]] = Counter()
    counts: Counter[tuple[str, str]] = Counter()
    sums: defaultdict[tuple[str, str], float] = defaultdict(float)
    for row in rows:
        for label in (bucket_of(row.group_count or 0), _ALL):
            outcomes[label, row.outcome] += 1
            for field in Scores.model_fields:
                if (value := getattr(row, field)) is not None:
                    counts[label, field] += 1
                    sums[label, field] += value

    def bucket(label: str) -> Bucket:
        means = {field: round(sums[label, field] / count, 4) for (own, field), count in counts.items() if own == label}
        failed = outcomes[label, Outcome.FAIL]
        return Bucket(group_count=label, pages=outcomes[label, Outcome.PASS] + failed, failed=failed, **means)

    errors = outcomes[_ALL, Outcome.ERROR]
    return PagesSummary(
        outcome=Outcome.ERROR if errors else Outcome.PASS,
        reason=f"{errors} of the pages could not be scored" if errors else None,
        buckets=list(map(bucket, BUCKETS)),
        overall=bucket(_ALL),
        errors=errors,
        not_applicable=outcomes[_ALL, Outcome.NOT_APPLICABLE],
    )


def markdown_table(summary: PagesSummary) -> str:
    header = ["Group Count", "Pages", "Failed", "RDA", "GDA", "SDA", "ALISA", "Reward", "Invented"]
    rows = [header, ["-" * len(header[0]), *("-" * (max(len(name), 5) - 1) + ":" for name in header[1:])]]
    for bucket in (*summary.buckets, summary.overall):
        shown = [(bucket.rda, ".1f"), (bucket.gda, ".1f"), (bucket.sda, ".1f"), (bucket.alisa, ".3f")]
        shown += [(bucket.reward, ".3f"), (bucket.invented_share, ".0%")]
        scores = ["n/a" if value is None else format(value, form) for value, form in shown]
        rows.append([bucket.group_count, str(bucket.pages), str(bucket.failed), *scores])
    widths = [len(cell) for cell in rows[1]]
    return "".join("| " + " | ".join(map(str.rjust, row, widths)) + " |\n" for row in rows)
