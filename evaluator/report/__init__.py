"""Reports, made from stored results alone: the leaderboard, the site, the exports and the gate."""

from evaluator.report.gate import BELOW_THRESHOLD, Threshold, check_thresholds, parse_thresholds
from evaluator.report.junit import write_junit
from evaluator.report.printing import print_leaderboard
from evaluator.report.writing import write_report

__all__ = [
    "BELOW_THRESHOLD",
    "Threshold",
    "check_thresholds",
    "parse_thresholds",
    "print_leaderboard",
    "write_junit",
    "write_report",
]
