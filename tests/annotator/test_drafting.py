import json

from PIL import Image, ImageDraw

from annotator.drafting.shot import Shot, read_shot
from annotator.drafting.tab_bar import find_tab_bar, lit_tabs
from benchmarks.annotator_drafts import measure
from testgen.cases import load_app


def test_drafts_of_the_sample_apps_are_mostly_right(repository):
    counts = measure(repository / "input/mobileforge")
    assert counts["tabs", "right"] == counts["tabs", "true"] == counts["tabs", "drafted"]
    assert counts["page types", "right"] >= counts["page types", "true"] * 0.9
    assert counts["relationships", "right"] >= counts["relationships", "true"] * 0.7


def test_a_draft_says_what_made_it_and_a_broken_image_costs_nothing_else(command, screenshots):
    (screenshots / "broken.png").write_bytes(b"not a picture")
    assert "broken.png" in command("annotator", "--input", screenshots, status=1).stderr
    app = load_app(screenshots)
    assert (len(app.screens), app.reviewed) == (11, False)
    assert "no model" in app.metadata.annotation.model
    assert app.screens["settings"].page.unsure == ["No parent was found."]
    assert "offline_maps is an inner tab of saved" in (screenshots / "page_relationships.txt").read_text()
    assert len(json.loads((screenshots / "test_cases.json").read_text())["cases"]) == len(app.cases) > 16


def test_existing_metadata_is_kept_and_reviewed_files_survive_force(command, drafted):
    reviewed = drafted / "metadata.reviewed.json"
    (drafted / "metadata.json").rename(reviewed)
    before = reviewed.read_bytes()
    assert "--batch" in command("annotator", "-i", drafted.parent, status=1).stderr
    assert "already" in command("annotator", "-i", drafted.parent, "--batch").stdout
    assert not (drafted / "metadata.json").exists()
    command("annotator", "-i", drafted, "--force")
    assert (drafted / "metadata.json").exists()
    assert reviewed.read_bytes() == before


def test_a_bar_of_bare_icons_is_found_with_its_lit_tab(tmp_path):
    shots = []
    for lit in (2, 0, 1, 3):
        picture = Image.new("RGB", (390, 844), "white")
        for tab in range(4):
            x = 49 + tab * 97
            ImageDraw.Draw(picture).ellipse((x - 12, 780, x + 12, 804), "#e04010" if tab == lit else "#888")
        picture.save(tmp_path / f"{lit}.png")
        shots.append(Shot(tmp_path / f"{lit}.png", read_shot(tmp_path / f"{lit}.png").pixels, []))
    assert list(lit_tabs(find_tab_bar(shots)).values()) == [(2, True), (0, True), (1, True), (3, True)]
