"""The import graph against the modules that a real Vite build loads."""

import pytest

from benchmarks.quality import SAMPLES, modules_that_vite_loads
from evaluator.quality.analysis import analyse_project
from tests.support.projects import scaffold_json, tiny_project

MAIN = """
import { Shape } from "./as-a-type";
import type { Kind } from "./import-type";
import { type Size } from "./inline-type";
import { unused } from "./unused";
import { queried } from "./type-query";
import { shadowed } from "./shadowed";
import { passedOn } from "./passed-on";
import text from "./raw.ts?raw";
import { one } from "@/barrel";
import * as compiled from "./compiled.js";
import "./plain";
export { passedOn };
export type { Other } from "./export-type";
export { type Another } from "./export-inline-type";
const shape: Shape | Kind | Size | typeof queried = (shadowed: number) => shadowed;
const pages = import.meta.glob(["./pages/**/*.ts", "!./pages/old.ts"]);
const never = () => import("./lazy");
console.log(shape, text, one, compiled, pages, (name: string) => import(`./words/${name}.ts`));
"""
LEAVES = """as-a-type import-type inline-type unused type-query shadowed passed-on raw compiled export-type lazy orphan
export-inline-type pages/a pages/deep/b pages/old words/en barrel/one barrel/two from-js twin twin/index"""


@pytest.mark.parametrize("verbatim", [False, pytest.param(True, marks=pytest.mark.slow)])
def test_every_kind_of_import(tmp_path, verbatim):
    exports = "export const Shape = 0, unused = 1, queried = 2, shadowed = 3, passedOn = 4, one = 5"
    tsconfig = scaffold_json("tsconfig.json")
    tsconfig["compilerOptions"]["verbatimModuleSyntax"] = verbatim
    files = {f"src/{name}.ts": exports for name in LEAVES.split()} | {
        "tsconfig.json": tsconfig,
        "vite.config.js": 'export default { resolve: { alias: { "@": import.meta.dirname + "/src" } } }',
        "src/main.js": 'import "./start"',
        "src/start.ts": MAIN,
        "src/plain.js": 'import { unused } from "./from-js"; import "./twin"',
        "src/barrel/index.ts": 'export { one } from "./one"; export * as two from "./two"',
    }
    project = tiny_project(tmp_path, files)
    loaded = modules_that_vite_loads(project)
    assert analyse_project(project).import_graph.modules == loaded
    assert len(loaded) == (20 if verbatim else 14)


@pytest.mark.slow
@pytest.mark.parametrize("sample", sorted(SAMPLES.glob("*__*")), ids=lambda path: path.name)
def test_the_samples(sample):
    assert analyse_project(sample).import_graph.modules == modules_that_vite_loads(sample)
