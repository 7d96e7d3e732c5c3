import json

import pytest

from screenproof.benchmark_app import load_metadata
from tests.support.model_server import ModelServer, Say

SCREENS = {"Find your trail": "Explore", "Trail conditions": "conditions", "Route type": "filters"}
GOOD = {
    "app_name": "Trailhead",
    "category": "travel",
    "page_types": [{"page_name": "filters", "page_type": "overlay"}],
    "tabs": [{"page_name": "Explore", "position": 1}],
    "relationships": [{"page": "filters", "parent": "explore", "trigger": "Tap 'Filter'"}] * 2,
}


@pytest.fixture
def annotate(command, screenshots, tmp_path, monkeypatch):
    for image in screenshots.glob("*.png"):
        if image.stem not in ("01", "02", "04"):
            image.unlink()
    monkeypatch.setenv("SCREENPROOF_CACHE", str(tmp_path / "cache"))

    def run(server, *flags, status=0):
        line = ("annotator", "-i", screenshots, "-m", "openai/owl", *flags)
        return command(*line, env=server.environment(), status=status)

    return run


def model(app_replies, refuse=None):
    def answer(heard):
        if len(heard.images) > 1:
            return app_replies[min(heard.turn, len(app_replies) - 1)]
        name = [name for text, name in SCREENS.items() if text in heard.text][-1]
        flags = dict.fromkeys(("has_tab_bar", "has_search_bar", "has_header", "has_floating_action"), False)
        reply = {"page_name": name, "page_type": "sub_page", "description": "A screen", "primary_layout": "list"}
        described = {**reply, **flags, "keywords": [], "visual_anchors": [], "tab_position": None}
        return Say(status=400) if name == refuse else described

    return answer


def test_senseless_replies_are_sent_back_and_one_failed_image_loses_nothing_else(annotate, screenshots):
    unknown = {**GOOD, "relationships": [{"page": "filters", "parent": "ghost", "trigger": ""}]}
    with ModelServer(model([unknown, GOOD], refuse="conditions")) as server:
        assert "04.png" in annotate(server, status=3).stderr
        assert "'ghost' is not a page" in server.requests[-1].text
        assert (screenshots / "desc.txt").read_text().strip()[:40] in server.requests[0].text
    metadata = load_metadata(screenshots)
    assert [page.page_type for page in metadata.pages] == ["main_page", "overlay", None]
    assert metadata.pages[2].error
    assert (metadata.annotation.model, metadata.tab_structure) == ("openai/owl", ["explore"])
    cases = json.loads((screenshots / "test_cases.json").read_text())["cases"]
    assert [case["test_id"] for case in cases] == ["page_exists__explore", "parent_child__explore__to__filters"]


def test_a_dry_run_writes_nothing_and_a_cycle_that_stays_keeps_the_descriptions(annotate, screenshots):
    ends = [("filters", "conditions"), ("conditions", "filters")]
    cycle = {**GOOD, "relationships": [{"page": page, "parent": parent, "trigger": ""} for page, parent in ends]}
    with ModelServer(model([cycle])) as server:
        assert "3 model calls" in annotate(server, "--dry-run").stdout
        assert not server.requests
        assert not (screenshots / "metadata.json").exists()
        assert "cycle" in annotate(server, status=3).stderr
    metadata = load_metadata(screenshots)
    assert (len(metadata.named_pages()), metadata.page_relationships) == (3, [])
