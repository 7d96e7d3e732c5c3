"""The type check, with the scaffold's real compiler."""

import asyncio

import pytest

from screenproof.benchmark_app import Viewport
from screenproof.browser import Browser, Site
from tests.support.projects import build, bundled_text, react_project, scaffold_json, tiny_project

WRONG = "export const count: number = 'three';"
QUICK = {"lib": ["es5"], "types": [], "skipLibCheck": True}


def test_a_type_error_behind_empty_files_fails_and_the_app_still_runs(tmp_path):
    files = {
        "tsconfig.json": '\ufeff{\r\n // as in Vite\r\n "files": [], "references": [{"path": "./tsconfig.app.json"},]}',
        "tsconfig.app.json": scaffold_json("tsconfig.json"),
        "src/count.ts": WRONG,
    }
    built = build(react_project(tmp_path / "运行 1" / "my app", files).parent)
    result = built.result
    assert (result.outcome, result.build_passed, result.tsc_passed, result.vite_passed) == ("fail", False, False, True)
    assert result.tsc_errors == ["src/count.ts(1,14): error TS2322: Type 'string' is not assignable to type 'number'."]
    assert (result.project_root, result.page_files, result.tsc_checked_count) == ("my app", ["Garden.tsx"], 4)
    assert "function Garden(" in bundled_text(built)

    async def heading():
        site = Site(built.bundle.folder, built.bundle.base)
        async with Browser() as browser, browser.tab(site, Viewport(390, 844)) as tab:
            await tab.open("/")
            return await tab.call("_ => (_ = document.querySelector('h1'), [_.innerText, getComputedStyle(_).color])")

    assert asyncio.run(heading()) == ["My garden", "rgb(17, 119, 51)"]


@pytest.mark.parametrize(
    ("config", "source", "cause"),
    [
        (None, "export {}", "no tsconfig.json"),
        ({"compilerOptions": QUICK, "files": ["vite.config.ts"]}, WRONG, "check none"),
        ({"files": [], "references": []}, WRONG, "is empty"),
        ({"compilerOptions": QUICK, "include": ["src"]}, f"// @ts-nocheck\n{WRONG}", "check none"),
        ({"compilerOptions": QUICK | {"noCheck": True}, "include": ["src"]}, WRONG, "TS2322"),
    ],
    ids=["no config", "other files", "no files", "ts-nocheck", "noCheck"],
)
def test_a_check_of_nothing_is_no_pass(tmp_path, config, source, cause):
    files = {"tsconfig.json": config, "src/count.ts": source, "vite.config.ts": "export default {}"}
    result = build(tiny_project(tmp_path, files)).result
    assert (result.build_passed, result.tsc_passed, result.dist_exists) == (False, False, True)
    assert cause in result.reason


def test_a_pass_lists_what_was_left_out(tmp_path):
    config = {"compilerOptions": QUICK, "include": ["src"]}
    files = {"tsconfig.json": config, "src/页 面.ts": "export {}", "tools/seed.ts": WRONG}
    result = build(tiny_project(tmp_path, files)).result
    assert (result.build_passed, result.tsc_checked_count, result.tsc_unchecked_files) == (True, 1, ["tools/seed.ts"])
    assert result.versions["typescript"].startswith("5.")


def test_errors_are_all_counted_and_the_first_are_kept(tmp_path):
    source = "\n".join(f"export const a{n}: '{'x' * 300}' = 1;" for n in range(30))
    result = build(tiny_project(tmp_path, {"tsconfig.json": {"compilerOptions": QUICK}, "src/a.ts": source})).result
    assert (result.tsc_error_count, len(result.tsc_errors), len(result.tsc_errors[0])) == (30, 20, 200)


def test_plain_javascript_has_no_type_check(tmp_path):
    result = build(tiny_project(tmp_path)).result
    assert (result.build_passed, result.tsc_passed) == (True, None)
