import asyncio
import codecs
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from evaluator.pages.batch import score_pages
from evaluator.pages.completions import extract_html
from evaluator.pages.scorer import PageOptions
from evaluator.pages.sources import Fields, find_pairs
from screenproof.benchmark_app import Viewport
from screenproof.errors import InputError

PAGE = '<link rel="stylesheet" href="look.css"><h1>Orchard</h1><p>Apples and pears</p><button>Order now</button>'


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())


def rows(folder):
    return {row["id"]: row for row in map(json.loads, (folder / "pages.jsonl").read_text().splitlines())}


def test_folders_are_paired_by_name_and_tabled(command, tmp_path, phone):
    write(
        tmp_path,
        {"r/Same.HTML": PAGE, "r/缺.html": PAGE, "r/blank.html": "", "r/logo.png": "an asset", "r/._same.html": ""},
    )
    write(
        tmp_path,
        {
            "g/same.html": PAGE,
            "g/blank.html": PAGE,
            "g/shot.html": "<!doctype html><body style='margin:0;font:16px system-ui'>" + PAGE,
        },
    )
    phone.show(PAGE).save(tmp_path / "r/shot.png")
    done = command("evaluator", "pages", "--reference", "r", "--generated", "g")
    found = rows(tmp_path / "page-scores")
    assert {name: row["outcome"] for name, row in found.items()} == {
        "blank": "n/a",
        "same": "pass",
        "shot": "pass",
        "缺": "fail",
    }
    assert (found["same"]["reward"], found["缺"]["reward"]) == (1, 0) and found["shot"]["reward"] > 0.9
    summary = json.loads((tmp_path / "page-scores/summary.json").read_text())
    assert (summary["buckets"][0]["pages"], summary["overall"]["failed"], summary["not_applicable"]) == (3, 1, 1)
    assert summary["overall"]["rda"] == pytest.approx((100 + found["shot"]["rda"]) / 3, abs=0.01)
    assert (tmp_path / "page-scores/summary.md").read_text() in done.stdout


def test_a_run_resumes_and_scores_again_only_what_changed(tmp_path):
    write(tmp_path, {f"{side}/{name}/index.html": PAGE for side in "rg" for name in "abcd"})
    output = tmp_path / "out"

    def run():
        return asyncio.run(
            score_pages(find_pairs(tmp_path / "r", tmp_path / "g"), output, PageOptions(Viewport(800, 400), 1))
        )

    assert run().reused == 0
    stored = (output / "pages.jsonl").read_bytes()
    (output / "pages.jsonl").write_bytes(stored[:-30])
    write(tmp_path, {"r/a/look.css": "body{margin:60px}", "g/b/index.html": "<h1>Orchard</h1>"})
    assert run().reused == 1
    assert [(name, row["reward"] == 1) for name, row in rows(output).items()] == [
        ("a", False),
        ("b", False),
        ("c", True),
        ("d", True),
    ]


def test_a_manifest_names_its_own_fields_and_a_bad_row_stops_no_other(command, tmp_path):
    lines = [
        {"name": 1, "gold": "ref\\a.html", "answer": f"Here:\n```html\n{PAGE}\n```"},
        {"name": 2, "gold": PAGE, "answer": "I cannot do that."},
        {"name": "\x1b[31m", "gold": "gone.png", "answer": PAGE},
    ]
    write(
        tmp_path, {"ref/a.html": PAGE, "set.jsonl": codecs.BOM_UTF8 + "\r\n\r\n".join(map(json.dumps, lines)).encode()}
    )
    fields = "--id-field", "name", "--reference-field", "gold", "--generated-field", "answer"
    done = command(
        "evaluator", "pages", "--reference", "set.jsonl", *fields, "--viewport", "800x400", "-o", "out", status=1
    )
    assert [(row["outcome"], row["reward"]) for row in rows(tmp_path / "out").values()] == [
        ("pass", 1),
        ("fail", 0),
        ("error", None),
    ]
    assert "gone.png" in done.stderr and "\x1b" not in done.stderr


def test_a_manifest_finds_generated_pages_in_a_folder(tmp_path):
    write(
        tmp_path,
        {
            "set.jsonl": '{"id": "one", "reference": "r/1.html"}\n{"reference": "r/two.png"}',
            "g/one.html": "",
            "g/two.html": "",
        },
    )
    pairs = find_pairs(None, tmp_path / "g", tmp_path / "set.jsonl")
    assert [(pair.id, pair.generated.name) for pair in pairs] == [("one", "one.html"), ("two", "two.html")]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ('{"html": "a.html"}', "line 1: has no field 'reference'. Its fields are: html"),
        ("\n[1]", "line 2: must be a JSON object"),
        ("{\n}", "not JSON"),
        ("[" * 100_000, "not JSON"),
        ('{"reference": 3}', "must be a path or HTML"),
        ('{"reference": "a.html"}'.encode("utf-16"), "not UTF-8"),
    ],
    ids=range(6),
)
def test_a_faulty_manifest_is_named_with_its_line(tmp_path, content, message):
    write(tmp_path, {"set.jsonl": content})
    with pytest.raises(InputError, match=f"set.jsonl.*{message}"):
        list(find_pairs(None, None, tmp_path / "set.jsonl", Fields()))


def test_a_manifest_in_the_output_folder_is_not_overwritten(tmp_path):
    write(tmp_path, {"pages.jsonl": json.dumps({"id": "a", "reference": PAGE, "generated": PAGE})})
    before = (tmp_path / "pages.jsonl").read_bytes()
    with pytest.raises(InputError, match="not a file of page scores"):
        asyncio.run(score_pages(find_pairs(tmp_path / "pages.jsonl", None), tmp_path))
    assert (tmp_path / "pages.jsonl").read_bytes() == before


@pytest.mark.parametrize(
    ("answer", "html"),
    [
        ("Sure!\n```html\n<p>a</p>\n```\nEnjoy <3", "<p>a</p>"),
        ("```css\np{}\n```\n```HTML\r\n<p>a</p>", "<p>a</p>"),
        ("<think>```html\n<p>draft one</p>\n```</think>~~~\n<p>a</p>\n~~~", "<p>a</p>"),
        ("```html\n<html>old</html>\n```\nBetter:\n```html\n<html>a</html>\n```", "<html>a</html>"),
        (
            "<!DOCTYPE html><pre>```\n<b>x</b>\n```</pre></html> Done.",
            "<!DOCTYPE html><pre>```\n<b>x</b>\n```</pre></html>",
        ),
        ("Here it is: <div>a</div>", "<div>a</div>"),
        ("The page shows a title, and 1 < 2.", None),
    ],
)
def test_html_is_taken_out_of_an_answer(answer, html):
    assert extract_html(answer) == html


@settings(derandomize=True, database=None)
@given(
    st.lists(st.sampled_from(["```", "~~~", "html", "\n", "<p>", "<html>", "</html>", "</think>", " x"])).map("".join)
)
def test_what_is_taken_out_is_part_of_the_answer(answer):
    assert (extract_html(answer) or "") in answer
