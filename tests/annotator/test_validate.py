import json


def test_the_samples_have_no_problems(command, repository):
    assert "Errors: 0. Warnings: 0." in command("annotator", "validate", repository / "input/mobileforge").stdout


def test_each_problem_is_named(command, drafted):
    metadata = json.loads((drafted / "metadata.json").read_text())
    pages = {page["page_name"]: page for page in metadata["pages"]}
    pages["journal"]["structural_features"]["tab_position"] = 2
    metadata["tab_structure"].append("ghost")
    metadata["page_relationships"].pop()
    metadata["page_relationships"].append({"page": "route_map", "parent": "nowhere"})
    (drafted / "metadata.json").write_text(json.dumps(metadata))
    (drafted / pages["profile"]["screenshot"]).rename(drafted / "stray.png")
    (drafted / pages["explore"]["screenshot"]).write_text("cut off")

    said = command("annotator", "validate", "-i", drafted, status=1).stdout
    for problem in (
        "tab ghost: is not a page",
        "tab journal: shares position 2",
        "'nowhere' is not a page",
        "page profile: its screenshot '10.png' is missing",
        "01.png: cannot be read as an image",
        "stray.png: this screenshot belongs to no page",
        "taps tab 3, which is not journal's position",
        "parent_child__profile__to__settings: has no relationship",
    ):
        assert problem in said
