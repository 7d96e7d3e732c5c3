import csv
import io
import json
import shutil
import subprocess

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from evaluator.report.exports.latex import escape, latex_files
from evaluator.report.exports.plots import pareto_front
from evaluator.report.exports.spreadsheets import to_csv

MOBILEFORGE_COLUMNS = (
    "run_id app model policy suffix input_tokens output_tokens total_tokens llm_calls llm_time_sec iteration_count "
    "estimated_cost_usd build_passed tsc_passed vite_passed route_coverage page_count route_count nav_total nav_passed "
    "nav_pass_rate visual_avg_before visual_avg_after total_loc file_count shared_components reuse_rate "
    "dead_component_rate color_consistency phase_count verify_fail_count write_granularity status"
)


def lines_of(study, name):
    return list(csv.DictReader(io.StringIO((study.report / f"tables/{name}.csv").read_text("utf-8-sig"))))


def test_mobileforges_summary_and_tables_keep_their_shape(written):
    summary = json.loads((written.report / "summary.json").read_bytes())
    assert (summary["total_runs"], summary["completed"], summary["failed"]) == (24, 24, 0)
    assert summary["by_model"]["=1+1"]["count"] == 12
    assert {"nav_pass_rate_mean", "nav_pass_rate_std", "build_passed_rate"} <= summary["by_policy"]["单轮"].keys()
    assert summary["cross_table"]["model_x_policy"][2].items() >= {"model": "a_b&c", "nav_pass_rate": 1}.items()
    assert ",".join(lines_of(written, "all_runs")[0]).startswith(MOBILEFORGE_COLUMNS.replace(" ", ","))


def test_there_is_a_row_for_each_screen_and_each_case(written):
    assert len(lines_of(written, "screens")) == 4 * 25
    cases = sum(json.loads(it.read_bytes())["total_cases"] for it in written.runs.glob("*/eval/test_report.json"))
    assert len(lines_of(written, "cases")) == cases


def test_names_stay_text_in_every_spreadsheet(written):
    assert {line["app"] for line in lines_of(written, "by_app")} >= {"<script>", "食光", "'@sum"}
    assert {line["model"] for line in lines_of(written, "by_model")} == {"a_b&c", "'=1+1"}
    cells = [
        cell
        for it in written.report.glob("tables/*.csv")
        for line in lines_of(written, it.stem)
        for cell in line.values()
    ]
    assert not [cell for cell in cells if cell.startswith(("=", "+", "@"))]
    assert any(line["mean"].startswith("-0.") for line in lines_of(written, "differences"))


@settings(max_examples=200, derandomize=True)
@given(st.text(" \t\r\n\"';,=+-@a食", min_size=1))
def test_no_text_becomes_a_formula_or_another_cell(text):
    _, [cell, after] = csv.reader(io.StringIO(to_csv([{"a": text, "b": 1}]).decode("utf-8-sig")))
    assert after == "1"
    assert not any(part.lstrip().startswith(tuple("=+-@")) for part in cell.replace("\t", ";").split(";"))


def test_names_stay_text_in_markdown(written):
    text = (written.report / "comparison_table.md").read_text()
    assert r"| a\_b&amp;c / agentic | 6 |" in text
    assert "&lt;script&gt;" in text
    assert "<" not in text


def test_latex_escapes_what_it_would_run():
    assert escape(r"a_b&c \input{x} 5%") == r"a\_b\&c \textbackslash{}input\{x\} 5\%"
    assert escape("é食光") == r"\'{e}\cjkor{食光}{ShiGuang}"


@pytest.mark.parametrize("engine", ["pdflatex", "xelatex"])
def test_the_latex_compiles(study, engine):
    if not shutil.which(engine):
        pytest.skip(f"{engine} is not installed")
    for name in ("<script>", r"[x]*\end{table}$^~#%", "Ünï-кириллица-😀"):
        shutil.copytree(study.runs / "食光__=1+1__单轮", study.runs / f"食光__{name}__单轮")
    for number in range(40):
        shutil.copytree(study.runs / "atlas__=1+1__单轮", study.runs / f"atlas__model{number}__单轮")
        shutil.copytree(study.runs / "atlas__=1+1__单轮", study.runs / f"atlas__model{number}__agentic")
    (study.runs / "report/tables").mkdir(parents=True)
    for name, text in latex_files(study.analyse()).items():
        (study.report / name).write_text(text)
    assert (study.report / "tables/leaderboard.tex").read_text().count("model39 / agentic") == 2
    line = [engine, "-interaction=nonstopmode", "-halt-on-error", "-no-shell-escape", "preview.tex"]
    done = subprocess.run(line, cwd=study.report / "tables", capture_output=True, text=True, errors="replace")
    assert done.returncode == 0, done.stdout
    log = (study.report / "tables/preview.log").read_text(errors="replace")
    assert "Missing character" not in log
    assert "Overfull \\hbox" not in log
    assert "Float too large" not in log


def test_the_report_command_draws_each_figure_in_three_formats(study, command):
    assert "a_b&c / agentic" in command("evaluator", "report", "--dir", study.runs).stdout
    for name in ("cost_quality", "heat_map", "failure_kinds", "group_count"):
        figure = study.report / "figures" / name
        assert figure.with_suffix(".pdf").read_bytes().startswith(b"%PDF")
        assert "<script" not in figure.with_suffix(".svg").read_text().replace("<!-- <script", "")
        assert Image.open(figure.with_suffix(".png")).convert("L").getextrema() == (0, 255)


def test_the_pareto_front_keeps_only_what_nothing_beats():
    assert pareto_front([(3, 0.9), (1, 0.5), (2, 0.4), (1, 0.3), (4, 0.9)]) == [(1, 0.5), (3, 0.9)]
