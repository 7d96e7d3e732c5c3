"""Reading and writing stored files."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from screenproof.cache import recall, remember
from screenproof.errors import HarnessError, InputError
from screenproof.files import digest, file_stem, read_bytes, write_atomically
from screenproof.formats.base import load, save, to_json, validate
from screenproof.formats.cases import CaseFile
from screenproof.formats.metadata import Metadata
from screenproof.formats.results import Result
from screenproof.terminal import plain

quick = settings(derandomize=True, deadline=None, max_examples=60)
KEYS = st.sampled_from(["pages", "cases", "page_name", "type", "test_id", "keywords", "tab_position", "other"])
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=3),
    max_leaves=8,
)
DOCUMENT = {"app_name": "食光", "pages": [{"page_name": "home", "screenshot": "a.png"}]}


@quick
@given(VALUES)
def test_unknown_keys_survive_at_every_level(value):
    document = {"mine": value, "pages": [{"page_name": "a", "structural_features": {"mine": value}, "mine": value}]}
    assert json.loads(to_json(validate(document, Metadata, "file"))) == document


@quick
@given(st.dictionaries(KEYS, VALUES) | VALUES, st.sampled_from([Metadata, CaseFile]))
def test_any_document_is_refused_by_name_or_read_stably(document, model):
    try:
        written = to_json(validate(document, model, "the file"))
    except InputError as error:
        assert str(error).startswith("the file: ")
    else:
        assert to_json(validate(json.loads(written), model, "the file")) == written


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("name", ["a.json", "a.YAML"])
def test_files_as_windows_saves_them(tmp_path, encoding, name):
    (tmp_path / name).write_text(json.dumps(DOCUMENT, indent=1, ensure_ascii=False), encoding, newline="\r\n")
    assert load(tmp_path / name, Metadata).app_name == "食光"


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (json.dumps(DOCUMENT, ensure_ascii=False).encode("gbk"), "not UTF-8"),
        (b"", "ends too early"),
        (b"```json\n{}\n```", "line 1 .* at '```json'"),
        (b"[" * 1_000_000, "nested too deeply"),
        (b'{"pages": [], "pages": []}', "'pages' twice"),
        (b'{"pages": [{"page_type": "popup"}]}', "pages.0.page_type"),
        (b'{"pages": [], "Tab_Structure": ["a"]}', "did you mean tab_structure"),
    ],
    ids=range(7),
)
def test_a_bad_file_is_named_with_its_cause(tmp_path, content, message):
    (tmp_path / "metadata.json").write_bytes(content)
    with pytest.raises(InputError, match=f"metadata.json: .*{message}"):
        load(tmp_path / "metadata.json", Metadata)


def test_yaml_may_override_a_merged_key(tmp_path):
    (tmp_path / "a.yaml").write_text("pages: [&a {page_name: a, description: same}, {<<: *a, page_name: b}]")
    assert [(page.page_name, page.description) for page in load(tmp_path / "a.yaml", Metadata).pages][1] == (
        "b",
        "same",
    )


def test_what_review_does_to_fields_is_undone():
    page = {"page_name": 404, "page_type": " Sub_Tab", "keywords": None, "visual_anchors": [None, 12]}
    read = validate({"pages": [page], "tab_structure": None}, Metadata, "file").pages[0]
    assert (read.page_name, read.page_type, read.keywords, read.visual_anchors) == ("404", "sub_tab", [], ["12"])


def test_a_result_of_a_later_format_is_refused(tmp_path):
    (tmp_path / "result.json").write_text('{"format_version": 99}')
    with pytest.raises(InputError, match="format_version"):
        load(tmp_path / "result.json", Result)


def test_a_file_past_the_limit_is_refused(tmp_path):
    (tmp_path / "big").write_bytes(bytes(2**20 + 1))
    with pytest.raises(InputError, match="limit of 1 MB"):
        read_bytes(tmp_path / "big", 2**20)


def test_a_failed_write_leaves_nothing(tmp_path):
    (tmp_path / "folder").mkdir()
    with pytest.raises(HarnessError, match="cannot write"):
        write_atomically(tmp_path / "folder", "text")
    assert [path.name for path in tmp_path.iterdir()] == ["folder"]


def test_text_is_stored_unescaped(tmp_path):
    save(tmp_path / "a.json", Metadata.model_validate(DOCUMENT))
    assert "食光".encode() in (tmp_path / "a.json").read_bytes()


def test_a_damaged_cache_entry_is_a_miss(tmp_path, monkeypatch):
    monkeypatch.setenv("SCREENPROOF_CACHE", str(tmp_path))
    remember("kind", "key", Result(reason="kept"))
    assert recall("kind", "key", Result).reason == "kept"
    (tmp_path / "kind/key.json").write_text('{"reas')
    assert recall("kind", "key", Result) is None
    remember("kind", "key", Result(reason="0.25"))
    (tmp_path / "kind/key.json").write_text((tmp_path / "kind/key.json").read_text().replace("0.25", "0.75"))
    assert recall("kind", "key", Result) is None


def test_a_digest_keeps_its_parts_apart_and_ignores_key_order():
    assert digest(b"ab", b"c") != digest(b"a", b"bc")
    assert digest({"a": 1, "b": 2}) == digest({"b": 2, "a": 1})


@quick
@given(st.text(max_size=300))
def test_any_name_gives_a_safe_and_distinct_file_name(name):
    stem = file_stem(name)
    assert stem and not set(stem) & set("./\\\0") and len(stem.encode()) < 200
    assert name.swapcase() == name or file_stem(name.swapcase()).casefold() != stem.casefold()


@quick
@given(st.text(st.characters(max_codepoint=0xFF) | st.sampled_from("\u202e\udcff食")))
def test_printed_text_holds_no_control_character(text):
    assert not [char for char in plain(text) if char != "\t" and (char < " " or "\x7f" <= char <= "\x9f")]
    assert "\u202e" not in plain(text).encode().decode()
