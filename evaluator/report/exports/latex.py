"""booktabs tables that compile as they are, under pdfLaTeX too, whatever the names in them."""

import re
import unicodedata
from pathlib import Path

from anyascii import anyascii
from jinja2 import Environment

from evaluator.report.analysis import Analysis
from evaluator.report.leaderboard import Cohort, Leaderboard
from screenproof.terminal import plain

_SPECIALS = {
    **{mark: f"\\{mark}" for mark in "&%$#_{}"},
    # Braces keep these from forming a ligature, or an argument of the line break before them.
    **{mark: f"{{{mark}}}" for mark in "[]*"},
    "-": "-{}",
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    "`": r"\textasciigrave{}",
    '"': r"\texttt{\char34}",
}
_ACCENTS = dict(zip("\u0300\u0301\u0302\u0303\u0308\u0327\u030c", "`'^~\"cv", strict=True))
_CHINESE = re.compile("([\u3001-\u3011\u3041-\u30ff\u3400-\u9fff]+)")
_OF_THE_APP = ("build", "navigation_test", "navigation_visual", "layout")
_ROWS_ON_A_PAGE = 24


def latex_files(analysis: Analysis) -> dict[str, str]:
    metrics = analysis.board.headlines
    tables = {
        "fidelity": [metric for metric in metrics if metric.axis in _OF_THE_APP],
        "code": [metric for metric in metrics if metric.axis not in _OF_THE_APP],
    }
    syntax = Environment("<%", "%>", "<<", ">>", "<#", "#>", trim_blocks=True, lstrip_blocks=True, finalize=escape)
    template = syntax.from_string(Path(__file__).with_name("leaderboard.tex").read_text("utf-8"))
    return {
        "tables/leaderboard.tex": template.render(analysis=analysis, tables=tables, pages=_pages(analysis.board))
        + "\n",
        "tables/preview.tex": Path(__file__).with_name("preview.tex").read_text("utf-8"),
    }


def _pages(board: Leaderboard) -> list[list[Cohort]]:
    """LaTeX drops what a float has beyond its page, so a long leaderboard becomes several tables."""
    pages: list[list[Cohort]] = []
    room = 0
    for cohort in board.cohorts:
        for standing in cohort.standings:
            if room <= 0:
                pages.append([])
                room = _ROWS_ON_A_PAGE
            if not pages[-1] or standing is cohort.standings[0]:
                pages[-1].append(Cohort(cohort.basis, []))
                room -= bool(cohort.basis)
            pages[-1][-1].standings.append(standing)
            room -= 1
    return pages


def escape(value: object) -> str:
    """Chinese is set as it is where the document can do so, and transliterated elsewhere, as other scripts are."""
    parts = _CHINESE.split(unicodedata.normalize("NFC", plain(value)))
    return "".join(
        rf"\cjkor{{{part}}}{{{_latin(part)}}}" if index % 2 else _latin(part) for index, part in enumerate(parts)
    )


def _latin(text: str) -> str:
    return "".join(map(_character, text))


def _character(character: str) -> str:
    letter, *marks = list(unicodedata.normalize("NFD", character))
    if letter.isascii() and len(marks) == 1 and marks[0] in _ACCENTS:
        return f"\\{_ACCENTS[marks[0]]}{{{letter}}}"
    return "".join(_SPECIALS.get(it, it) for it in plain(anyascii(character)))
