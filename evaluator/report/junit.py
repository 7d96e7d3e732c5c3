"""JUnit XML: a suite for each run, with a test for each axis and each navigation case."""

import re
from collections.abc import Sequence
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from evaluator.report.gate import Threshold, misses
from evaluator.report.leaderboard import rank
from evaluator.report.rows import Row, load_rows
from evaluator.runs import Run
from screenproof.files import write_atomically
from screenproof.formats.results import Outcome
from screenproof.terminal import plain

_TAGS = {Outcome.FAIL: "failure", Outcome.ERROR: "error", Outcome.NOT_APPLICABLE: "skipped"}
_COUNTS = {"tests": "testcase", "failures": "failure", "errors": "error", "skipped": "skipped"}


def write_junit(path: Path, runs: Sequence[Run], thresholds: Sequence[Threshold] = ()) -> None:
    rows = load_rows(runs)
    root = Element("testsuites", name="screenproof")
    for row in rows:
        _add_run(SubElement(root, "testsuite", name=_text(row.run.id)), row)
    if thresholds:
        suite, board = SubElement(root, "testsuite", name="fail-under"), rank(rows)
        for threshold in thresholds:
            missed = misses(board, [threshold])
            outcome = Outcome.FAIL if missed else Outcome.PASS
            _add_test(suite, f"{threshold.name} >= {threshold.floor:g}", outcome, "; ".join(missed))
    for element in (root, *root):
        element.attrib |= {name: str(len(element.findall(f".//{tag}"))) for name, tag in _COUNTS.items()}
    indent(root)
    write_atomically(path, tostring(root, encoding="utf-8", xml_declaration=True) + b"\n")


def _add_run(suite: Element, row: Row) -> None:
    if not row.endings:
        _add_test(suite, "evaluation", Outcome.ERROR, "the run has not been evaluated")
    for axis, ending in row.endings.items():
        if axis == "navigation_test" and row.cases:
            for case in row.cases:
                _add_test(suite, case.test_id, case.outcome, case.error, case.js_errors, case.failure)
        else:
            lines = [line for name in ("tsc_errors", "vite_errors") for line in row.lookup(axis, name) or []]
            _add_test(suite, axis, ending.outcome, ending.reason, lines)


def _add_test(
    suite: Element, name: str, outcome: Outcome, message: str | None, lines: Sequence[str] = (), kind: str | None = None
) -> None:
    test = SubElement(suite, "testcase", classname=suite.attrib["name"], name=_text(name))
    if outcome in _TAGS:
        verdict = SubElement(test, _TAGS[outcome], message=_text(message or outcome))
        verdict.text = "\n".join(map(_text, lines))
        if kind:
            verdict.set("type", str(kind))


def _text(text: str) -> str:
    """XML 1.0 cannot hold control characters or these two, even escaped."""
    return re.sub("[\ufffe\uffff]", "\ufffd", plain(text))
