import json

import jsonschema
import pytest
import yaml

from evaluator.schemas import SHIPPED, schema_files


def check(document, name):
    jsonschema.Draft202012Validator(json.loads((SHIPPED / f"{name}.schema.json").read_text())).validate(document)


def test_the_shipped_schemas_are_current():
    shipped = {path.name: path.read_text() for path in SHIPPED.glob("*.json")}
    assert shipped == schema_files(), "run `python -m evaluator schemas -o evaluator/schemas`"


def test_real_results_fit_their_schemas(evaluated):
    results = list(evaluated.runs.glob("*/eval/*.json"))
    assert len(results) == 4 * 10
    for path in results:
        check(json.loads(path.read_text()), path.stem)


def test_the_samples_and_settings_fit_their_schemas(repository):
    ground_truth = [*repository.glob("input/*/*/metadata*.json"), *repository.glob("input/*/*/test_cases*.json")]
    assert ground_truth
    for path in [*ground_truth, repository / "experiment.yaml", repository / "models.yaml"]:
        check(yaml.safe_load(path.read_text()) or {}, path.name.split(".")[0])


def test_a_schema_allows_what_review_leaves_and_refuses_what_we_do():
    check({"app_name": 12306, "tab_structure": None, "pages": [{"keywords": [None, 5], "mine": 1}]}, "metadata")
    for document in ({"pages": None}, {"pages": [{"page_type": "popup"}]}):
        with pytest.raises(jsonschema.ValidationError):
            check(document, "metadata")
