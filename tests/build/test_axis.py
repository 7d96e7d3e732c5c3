"""The build axis, through the command line."""

import json
import shutil

from tests.support.projects import write_files


def test_a_type_error_behind_empty_files_fails_the_axis_and_is_still_navigated(command, repository, tmp_path):
    name = "trailhead__sample-rough__agentic"
    run = shutil.copytree(repository / "output/mobileforge" / name, tmp_path / name, ignore=lambda *_: ["eval"])
    (run / "tsconfig.json").rename(run / "tsconfig.app.json")
    solution = {"files": [], "references": [{"path": "./tsconfig.app.json"}]}
    write_files(run, {"tsconfig.json": solution, "src/count.ts": "export const count: number = 'three';"})

    command("evaluator", "eval", "-d", run, "-i", repository / "input/mobileforge", "--only", "build,navigation_test")

    build = json.loads((run / "eval/build_result.json").read_text())
    assert (build["outcome"], build["build_passed"], build["tsc_error_count"]) == ("fail", False, 1)
    assert build["page_coverage"] > 0.8
    assert build["route_count"] == len(build["routes"]) > 0
    assert json.loads((run / "eval/test_report.json").read_text())["pass_rate"] > 0.8
