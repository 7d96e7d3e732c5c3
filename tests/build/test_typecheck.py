"""The type check, with the scaffold's real compiler."""

import asyncio
import json
import re

import pytest

from screenproof.benchmark_app import Viewport
from screenproof.browser import Browser, Site
from screenproof.build import BuildOptions, find_project, typecheck
from screenproof.build.compilers import Compilers
from screenproof.build.manifest import read_manifest
from screenproof.build.store import open_store, wanted_dependencies
from screenproof.sandbox import Limits
from tests.support.projects import build, bundled_text, react_project, scaffold_json, tiny_project

WRONG = "export const count: number = 'three';"
QUICK = {"lib": ["es5"], "types": [], "skipLibCheck": True}


def test_a_type_error_behind_empty_files_fails_and_the_app_still_runs(tmp_path):
    files = {
        "tsconfig.json": '\ufeff{\r\n // as in Vite\r\n "files": [], "references": [{"path": "./tsconfig.app.json"},]}',
        "tsconfig.app.json": scaffold_json("tsconfig.json"),
        "src/count.ts": WRONG,
        # React needs the globals that these hide.
        "src/App.tsx": """import Garden from "./pages/Garden";
            const Map = () => <Garden />, Set = () => <Map />;
            export default function App() { return <Set />; }""",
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


def projects_that_could_disturb_each_other(folder, typescript):
    package = scaffold_json("package.json")
    package["devDependencies"]["typescript"] = typescript
    options = {"lib": ["es5"], "types": [], "skipLibCheck": True, "strict": True}
    alone = {"compilerOptions": options, "include": ["src"]}
    library = {"compilerOptions": options | {"composite": True, "outDir": "built"}, "include": ["lib"]}
    joined = alone | {"references": [{"path": "./tsconfig.lib.json"}]}
    littering = {"compilerOptions": options | {"composite": True, "outDir": "../../node_modules/litter"}}
    shout = "export const loud = 'a'.shout();"
    projects = [
        {"src/more.d.ts": "interface String { shout(): string }", "src/a.ts": shout},
        {"src/a.ts": shout},
        {"src/a.ts": "export const broken = (;", "src/b.ts": WRONG},
        {"tsconfig.json": json.dumps(alone).replace(",", "", 1), "src/a.ts": "export {}"},
        {"tsconfig.json": {"compilerOptions": options | {"strict": False}}, "src/a.ts": "export const f = (x) => x;"},
        {"src/a.ts": "export const f = (x) => x;"},
        {"tsconfig.json": joined, "tsconfig.lib.json": library, "lib/n.ts": "export const n = 1;"}
        | {"src/a.ts": "import { n } from '../lib/n'; export const text: string = n;"},
        {"tsconfig.json": joined, "tsconfig.lib.json": littering | {"files": ["index.ts"]}, "index.ts": "export {}"},
        {"src/a.ts": "import * as litter from 'litter'; export { litter };"},
    ]
    shared = {"package.json": package, "tsconfig.json": alone}
    return [find_project(tiny_project(folder / str(n), shared | files)) for n, files in enumerate(projects)]


@pytest.mark.parametrize("typescript", [pytest.param(v, marks=pytest.mark.slow) for v in ("5.0.4", "5.5.4", "6.0.3")])
def test_a_warm_compiler_says_what_tsc_says(tmp_path, monkeypatch, typescript):
    projects = projects_that_could_disturb_each_other(tmp_path, typescript)
    warm = check_in_turn(projects)
    monkeypatch.setattr(typecheck, "_KEPT_WARM", ())
    # The one that writes outside its copy is told so only by tsc.
    assert [*warm[:7], warm[8]] == check_in_turn([*projects[:7], projects[8]])


def test_projects_that_share_a_compiler_leave_nothing_for_each_other(tmp_path):
    typescript = scaffold_json("package.json")["devDependencies"]["typescript"]
    checks = check_in_turn(projects_that_could_disturb_each_other(tmp_path, typescript))
    first_errors = [check.step.errors and re.search(r"TS\d+", check.step.errors[0])[0] for check in checks]
    assert [*first_errors[:7], first_errors[8]] == [[], "TS2339", "TS1109", "TS1005", [], "TS7006", "TS2322", "TS2307"]


def test_a_check_that_passes_its_limit_fails_alone(tmp_path):
    endless = "\n".join(f"export const a{n}: `${{D}}${{D}}${{D}}${{D}}-{n}` = '1';" for n in range(3000))
    config = {"compilerOptions": QUICK}
    slow = {"tsconfig.json": config, "src/a.ts": f"type D = 0|1|2|3|4|5|6|7|8|9;\n{endless}"}
    quick = {"tsconfig.json": config, "src/a.ts": "export {}"}
    projects = [find_project(tiny_project(tmp_path / str(n), files)) for n, files in enumerate([slow, quick])]
    stopped, passed = check_in_turn(projects, BuildOptions(limits=Limits(cpu_seconds=3)))
    assert (stopped.step.errors, passed.step.passed) == (["Stopped at the limit of 3 s of processor time."], True)


def check_in_turn(projects, options=None):
    options = options or BuildOptions()

    async def check():
        manifest = read_manifest(projects[0])
        store = await open_store(*wanted_dependencies(projects[0].root, projects[0], manifest), manifest, options)
        async with Compilers() as compilers:
            return [await typecheck.check_types(project, store, options, compilers) for project in projects]

    return asyncio.run(check())


def test_plain_javascript_has_no_type_check(tmp_path):
    result = build(tiny_project(tmp_path)).result
    assert (result.build_passed, result.tsc_passed) == (True, None)
