"""The click model through `testgen run`: a real browser, and a scripted model behind the real SDK."""

import io
import json

import pytest
from PIL import Image

from tests.support.model_server import ModelServer, Say
from tests.support.projects import write_files
from tests.support.tiny_app import CHILD_CASE, GOOD, METADATA, write_app, write_run

TRIGGER = "Tap the blue square"
SQUARE = "<button style='position: fixed; left: 100px; top: 500px; width: 60px; height: 60px' onclick=show('renewal')>"


def point_at_the_blue(heard):
    """Looks at the image, so the case passes only if the image and the coordinates agree with the page."""
    image = Image.open(io.BytesIO(heard.images[0]))
    left, top, right, bottom = image.crop((0, 250, image.width, 350)).getchannel("R").point(lambda r: r < 60).getbbox()
    return {"x": (left + right) / 2, "y": 250 + (top + bottom) / 2}


@pytest.mark.slow
def test_testgen_run_taps_where_the_model_points_and_an_outage_is_no_failure(command, tmp_path):
    app = write_app(tmp_path / "app")
    link = {"page": "renewal", "parent": "loans", "trigger": TRIGGER}
    write_files(app, {"metadata.json": METADATA | {"page_relationships": [link]}})
    run = write_run(tmp_path / "run", GOOD.replace("<button onclick=\"show('renewal')\">Renew all", SQUARE))
    line = ["testgen", "run", "--run-dir", run, "--input-dir", app, "--vlm-model", "openai/owl"]

    def stored():
        report = json.loads((run / "eval/test_report.json").read_text())
        return report, next(case for case in report["details"] if case["test_id"] == CHILD_CASE)

    assert "OPENAI_API_KEY" in command(*line, status=1).stderr
    assert not (run / "eval").exists()
    with ModelServer(Say(status=500, headers={"retry-after-ms": "1"})) as server:
        # At half size, the model's coordinates are not the page's.
        write_files(tmp_path, {"models.yaml": {"owl": {"max_image_side": 422}}})
        command(*line, status=3, env=server.environment() | {"SCREENPROOF_CACHE": str(tmp_path / "cache")})
        report, case = stored()
        assert (case["outcome"], report["errors"], report["failed"]) == ("error", 1, 0)

        server.script, server.requests = [point_at_the_blue], []
        for flags in ([], ["--force"]):
            command(*line, *flags, env=server.environment() | {"SCREENPROOF_CACHE": str(tmp_path / "cache")})
            report, case = stored()
            assert (case["passed"], case["located_by"], report["vlm_click_model"]) == (
                True,
                "click_model",
                "openai/owl",
            )
            assert report["click_model_spending"]["calls"] == 1
            [heard] = server.requests
            assert TRIGGER in heard.text
