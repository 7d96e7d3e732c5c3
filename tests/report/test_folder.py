import json
import shutil
import subprocess
import sys

import jsonschema
import pytest

from screenproof.errors import InputError

RUN = "atlas__a_b&c__agentic"


def files_of(folder):
    return {path.relative_to(folder).as_posix(): path.stat().st_mtime_ns for path in folder.rglob("*.*")}


def test_the_manifest_lists_every_file_and_keeps_to_its_schema(written, repository):
    manifest = json.loads((written.report / "manifest.json").read_bytes())
    jsonschema.validate(manifest, json.loads((repository / "evaluator/schemas/manifest.schema.json").read_bytes()))
    assert (manifest["format_version"], len(manifest["runs"])) == (1, 24)
    assert {*manifest["files"], "manifest.json"} == files_of(written.report).keys()


def test_no_path_of_the_machine_is_published(written):
    texts = (path for path in written.report.rglob("*.*") if path.suffix != ".png")
    assert not [path for path in texts if str(written.runs.parent) in path.read_text()]


def test_an_unchanged_report_is_left_alone_and_loads_nothing_heavy(written):
    before = files_of(written.report)
    program = (
        "import sys, pathlib, evaluator.report, evaluator.runs; folder = pathlib.Path(sys.argv[1]);"
        "evaluator.report.write_report(folder, evaluator.runs.discover_runs(folder)); print(*sys.modules)"
    )
    modules = subprocess.check_output([sys.executable, "-c", program, written.runs], text=True).split()
    assert files_of(written.report) == before
    assert not {"matplotlib", "scipy", "jinja2", "fastapi"} & set(modules)


def test_a_changed_report_drops_what_is_gone_and_keeps_the_users_files(study):
    study.write()
    (study.report / "tables/mine.csv").write_text("mine")
    before = files_of(study.report)
    shutil.rmtree(study.runs / RUN)
    (study.report / "assets/main.js").unlink()
    study.write()
    after = files_of(study.report)
    assert len([name for name in before.keys() - after.keys() if name.startswith("images/")]) == 4
    assert {"tables/mine.csv", "assets/main.js"} <= after.keys()


def test_results_cannot_pull_in_a_file_from_outside_eval(study):
    (study.runs / "private.png").write_bytes(b"\x89PNG\r\n\x1a\nprivate")
    study.file(RUN, "link.png").symlink_to(study.runs / "private.png")
    paths = {"screen_1": "../../private.png", "screen_2": "link.png", "screen_3": str(study.runs / "private.png")}
    study.edit(RUN, "screen_map.json", screens={name: {"found": True, "screenshot": it} for name, it in paths.items()})
    study.write()
    assert not [path for path in study.report.glob("images/*") if path.read_bytes().endswith(b"private")]


def test_a_report_is_not_written_through_a_link(study, tmp_path):
    study.report.symlink_to(tmp_path)
    with pytest.raises(InputError, match="is a link"):
        study.write()


def test_missing_designs_cost_only_their_pictures(study, written, tmp_path):
    moved = shutil.move(study.runs.parent / "input", tmp_path / "moved")
    assert "--input" in study.analyse().warnings[0]
    assert study.standing("=1+1 / agentic").estimates == written.standing("=1+1 / agentic").estimates
    study.write()
    study.write(input_dir=moved)
    assert len(list(study.report.glob("images/*"))) == len(list(written.report.glob("images/*")))
