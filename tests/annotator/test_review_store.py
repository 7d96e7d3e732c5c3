import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from annotator.review import store
from annotator.review.merge import merge
from screenproof.formats.review import SetAside
from testgen.cases import load_app


def test_a_save_that_dies_half_way_is_finished_by_the_next_opening(drafted, monkeypatch):
    review, revision = store.open_review(drafted)
    page = review.metadata.pages.pop()
    review.review_state.set_aside[page.screenshot] = SetAside(page=page)
    real_save = store.save

    def dying_save(path, record):
        if path.name == "metadata.reviewed.json":
            raise KeyboardInterrupt
        real_save(path, record)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(store, "save", dying_save)
        store.save_review(drafted, review, revision)
    reopened, _ = store.open_review(drafted)
    assert reopened.review_state.set_aside[page.screenshot].page == page
    assert (drafted / f"{page.screenshot}.deleted").exists()
    assert page.page_name not in load_app(drafted).screens


def test_unknown_keys_survive_a_review_and_cases_follow_the_metadata(drafted):
    for name, key in (("metadata", "pages"), ("test_cases", "cases")):
        document = json.loads((drafted / f"{name}.json").read_text())
        document["mine"] = document[key][0]["mine"] = "kept"
        (drafted / f"{name}.json").write_text(json.dumps(document))
    draft = (drafted / "metadata.json").read_bytes()
    review, revision = store.open_review(drafted)
    review.metadata.page_relationships[-1].trigger = "Tap 'Options'"
    store.save_review(drafted, review, revision)

    app = load_app(drafted)
    assert app.reviewed and (drafted / "metadata.json").read_bytes() == draft
    assert app.metadata.mine == app.metadata.pages[0].mine == app.cases[0].mine == "kept"
    assert app.cases[-1].action.text_hints == ["Options"]
    with pytest.raises(store.Conflict):
        store.save_review(drafted, review, revision)


NAMES = st.dictionaries(st.sampled_from("abcde"), st.sampled_from("xyz"))


@settings(derandomize=True, deadline=None)
@given(NAMES, NAMES, NAMES)
def test_a_merge_keeps_each_change_or_lists_it_as_a_clash(base, mine, theirs):
    def document(names):
        return {"metadata": {"pages": [{"screenshot": key, "page_name": name} for key, name in names.items()]}}

    merged, clashes = merge(document(base), document(mine), document(theirs))
    result = {page["screenshot"]: page["page_name"] for page in merged["metadata"]["pages"]}
    for key in "abcde":
        old, own, other = base.get(key), mine.get(key), theirs.get(key)
        assert result.get(key) == (other if own == old else own)
        assert any(clash.where.startswith(f"pages / {key}") for clash in clashes) == (len({old, own, other}) == 3)
