"""Figures for a paper, each as PDF, SVG and PNG. One that has no data is left out."""

import io
import warnings
from collections.abc import Iterable

import matplotlib
from matplotlib import font_manager
from matplotlib.figure import Figure

from evaluator.report.exports import plots
from evaluator.report.leaderboard import Leaderboard
from screenproof.errors import HarnessError
from screenproof.machine.assets import asset_folder

_PLOTS = (plots.cost_quality, plots.heat_map, plots.failure_kinds, plots.group_count)
# Without dates and random ids, the same results give the same bytes.
_FORMATS: dict[str, dict[str, None]] = {"png": {}, "pdf": {"CreationDate": None}, "svg": {"Date": None}}
_FIRST_CJK = "\u2e80"


def figure_files(board: Leaderboard) -> dict[str, bytes]:
    names = [*(it.system for it in board.standings), *(row.run.app for row in board.rows)]
    files: dict[str, bytes] = {}
    with matplotlib.rc_context(), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing from")
        matplotlib.rcdefaults()
        matplotlib.rcParams.update(
            {
                "font.family": ["DejaVu Sans", *_chinese_font([*names, *(metric.label for metric in board.metrics)])],
                "font.size": 8,
                "text.parse_math": False,
                "axes.spines.top": False,
                "axes.spines.right": False,
                "legend.frameon": False,
                "pdf.fonttype": 42,  # Publishers refuse Type 3 fonts.
                "svg.hashsalt": "screenproof",
            }
        )
        for plot in _PLOTS:
            if figure := plot(board):
                files |= {f"figures/{plot.__name__}.{suffix}": _saved(figure, suffix) for suffix in _FORMATS}
    return files


def _saved(figure: Figure, suffix: str) -> bytes:
    content = io.BytesIO()
    figure.savefig(content, format=suffix, dpi=200, metadata=_FORMATS[suffix])
    figure.set_layout_engine("none")  # Laid out once, for all formats.
    return content.getvalue()


def _chinese_font(names: Iterable[str]) -> list[str]:
    if all(character < _FIRST_CJK for name in names for character in name):
        return []
    try:
        path = next(asset_folder("fonts").glob("NotoSansSC_400*"))
    except HarnessError as error:
        raise HarnessError(f"The figures need a font for Chinese names; --no-plot leaves them out. {error}") from error
    font_manager.fontManager.addfont(path)
    return [font_manager.FontProperties(fname=path).get_name()]
