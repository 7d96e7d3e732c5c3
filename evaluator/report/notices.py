"""What a reader must know before trusting a leaderboard. Every form of the report carries these."""

from collections.abc import Iterator

from evaluator.report.estimates import MIN_APPS
from evaluator.report.leaderboard import Leaderboard, listing, scorers


def warnings(board: Leaderboard) -> list[str]:
    """What makes figures incomplete, or unfit to compare."""
    rows = board.rows
    lists = {
        "Errors of ours or the machine's, which count as no score. Run `eval` again for": [
            row.run.id for row in rows if row.erred
        ],
        "Not evaluated, or not on every axis that other runs were": [
            row.run.id for row in rows if not row.endings or any(m.axis not in row.endings for m in board.metrics)
        ],
        "Results from before the project, ground truth or tools changed": [
            row.run.id for row in rows if any(ending.stale for ending in row.endings.values())
        ],
        "Means that mix scorer versions": [
            it.system for it in board.standings if len({version for row in it.rows for version in scorers(row)}) > 1
        ],
        "The ground truth is an unreviewed draft for": list({row.run.app for row in rows if row.reviewed is False}),
    }
    found = [f"{sentence}: {listing(names)}." for sentence, names in lists.items() if names]
    if len(board.cohorts) > 1:
        found.insert(0, f"These systems were not all measured alike, so they stand in {len(board.cohorts)} groups.")
    return found + list(_judge_warnings(board))


def notes(board: Leaderboard) -> list[str]:
    """How to read the figures."""
    rows = board.rows
    found = [
        f"Judge {tag}: {note}"
        for tag, note in {t: it.note for row in rows for t, it in row.judges.items()}.items()
        if note
    ]
    if any(row.illustrative for row in rows):
        found.append("* Illustrative: these token counts, times and costs are made up, not measured.")
    if cut_off := [row.run.id for row in rows if row.partial]:
        found.append(f"+ A lower bound, since the logs of these runs are cut off: {listing(cut_off)}.")
    if any(it.show_apps(metric) for it in board.standings for metric in board.headlines):
        found.append("(N) The number of apps behind a mean that lacks some.")
    if any(len(standing.apps) < MIN_APPS for standing in board.standings):
        found.append(f"Intervals and tests need at least {MIN_APPS} apps; with fewer they are n/a.")
    pinned = {row.run.id for row in rows if row.lookup("navigation_test", "pinned_pages")}
    if pinned:
        found.append(f"Some screens were pinned by the user, not identified, in: {listing(pinned)}.")
    excluded = {
        f"{row.run.app}/{case.test_id}"
        for row in rows
        for case in row.lookup("navigation_test", "excluded_cases") or []
    }
    if excluded:
        found.append(f"Invalid or rejected cases, left out for every system: {listing(excluded)}.")
    return found


def _judge_warnings(board: Leaderboard) -> Iterator[str]:
    apps: dict[tuple[str, str], set[str]] = {}
    for row in board.rows:
        for tag, scores in row.judges.items():
            for warning in scores.warnings:
                apps.setdefault((tag, warning), set()).add(row.run.app)
    for (tag, warning), names in apps.items():
        yield f"Judge {tag}, on {listing(names)}: {warning}"
