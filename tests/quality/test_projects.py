"""Size, types, duplication, what is set apart, and projects of other shapes."""

import random
import shutil

import pytest

from evaluator.quality.analysis import analyse_project
from tests.support.projects import write_files

APP = "export default function App() { return <p /> }"


def places(result, kind):
    return [(finding.file, finding.line) for finding in result.findings if finding.kind == kind]


def test_lines(analyse):
    app = "// One\r\n\r\n/* Two\r\n   three */\r\nexport default () => ( // Four\r\n<p>\r\n{/* Six */}\r\n</p>)\r\n"
    files = {"src/pages/deep/a.js": "1\n \n2", "src/a.css": "a {}", "scripts/tool.js": "3", "src/a.test.ts": "4"}
    scale = analyse(app, files | {"src/main.tsx": "import './App'"}).scale
    assert (scale.total_loc, scale.code_loc, scale.all_loc, scale.file_count) == (10, 6, 11, 3)
    assert (scale.max_file_path, scale.directory_distribution) == (
        "src/App.tsx",
        {"pages": 1, "components": 0, "other": 2},
    )


def test_escapes_from_the_type_system(analyse):
    lines = [
        "// @ts-nocheck",
        "let a: any, any = 'any' // any, and no @ts-ignore",
        "const b = a as unknown as Array<any>, c: unknown = b",
        "export default () => <p>any {/* @ts-expect-error */}</p>",
    ]
    result = analyse("\n".join(lines), {"tsconfig.json": '{"compilerOptions": {\n"strict": false}}', "src/b.js": "1"})
    types = result.type_system
    assert types.escapes == {"any": 2, "as unknown as": 1, "@ts-nocheck": 1, "@ts-expect-error": 1, "strict off": 1}
    assert (types.strict, types.untyped_files) == (False, 1)
    assert places(result, "type_escape") == [*(("src/App.tsx", n) for n in (1, 2, 3, 3, 4)), ("tsconfig.json", 2)]


@pytest.mark.parametrize(
    ("options", "version", "strict"),
    [({}, "^5.7", False), ({}, "~6.0", True), ({"strict": True, "noImplicitAny": False}, "5", False)],
)
def test_strictness(analyse, options, version, strict):
    files = {"tsconfig.json": {"compilerOptions": options}, "package.json": {"dependencies": {"typescript": version}}}
    assert analyse(APP, files).type_system.strict is strict


def test_types_are_used_through_imports_and_not_by_namesakes(analyse):
    files = {
        "src/types/index.ts": 'export * from "./music"',
        "src/types/music.ts": "export interface Song { by: Artist }\ntype Artist = string\nexport type Tree = Tree[]\n"
        "export type Props = 1\nexport type Album = 2\nexport type Imported = 3",
    }
    app = 'import type { Song as S, Imported } from "./types"; import * as T from "./types"; type Props = T.Album\n'
    result = analyse(app + "export default (p: Props) => <p>{p as S}</p>", files)
    assert (result.type_system.type_definition_count, result.type_system.type_usage_rate) == (7, 0.57)
    assert places(result, "unused_type") == [("src/types/music.ts", line) for line in (3, 4, 6)]
    assert (result.import_graph.modules, result.import_graph.unreachable_files) == (["src/App.tsx", "src/main.tsx"], [])


def test_copies_of_markup(analyse):
    row = '<li className="{}"><b>{}</b><i /><p><u /></p></li>'.format
    rows = [row("a b", "One"), row("b  a", "{two}"), row("a b", "Three"), row("other", "One")]
    result = analyse("export default () => <ul>\n" + "\n".join(rows) + "<p><u /></p></ul>")
    assert result.duplication.model_dump() == {
        **{"jsx_elements": 23, "duplicated_elements": 10},
        **{"duplicated_jsx_rate": 0.435, "clone_groups": 1},
    }
    assert places(result, "duplicated_jsx") == [("src/App.tsx", 3), ("src/App.tsx", 4)]


def test_size_and_complexity(analyse):
    paths = "if (a && b || c) {} else if (d ?? e) {} for (x of y) {} while (z) {} try {} catch {} f(() => g ? 1 : 2)\n"
    switch = "switch (a) { " + "case 1: " * 7 + "default: }\n"
    result = analyse(
        f"const Small = () => <p />\nexport default function App() {{\n{paths}{switch}" + "x;\n" * 197 + "}"
    )
    found = result.complexity
    assert (found.function_count, found.max_complexity, found.avg_complexity) == (3, 16, 6.33)
    assert (found.max_component_loc, found.avg_component_loc) == (201, 101)
    assert places(result, "large_component") == places(result, "complex_function") == [("src/App.tsx", 2)]


def test_a_copied_kit_is_set_apart_and_the_models_own_ui_folder_is_not(analyse):
    kit = (
        'import {{ cn }} from "@/lib/utils"\nexport const {} = (p: any) => <p className={{cn("bg-red-500")}} />'.format
    )
    files = {"src/components/ui/button.tsx": kit("Button"), "src/components/ui/Pill.tsx": kit("Pill")}
    files |= {"src/components/ui/sonner.tsx": "export const Toaster = () => <p />", "src/lib/utils.ts": "export let cn"}
    result = analyse('import { Button } from "@/components/ui/button"; export default () => <Button />', files)
    apart = result.set_apart.ui_kit
    assert (len(apart.files), apart.loc, apart.component_count, apart.used_component_count) == (3, 4, 2, 1)
    assert result.component_reuse.dead_components == ["Pill"]
    assert result.type_system.escape_count == result.design_consistency.total_color_usages == 1


def test_the_scaffold_counts_only_once_it_is_changed(repository, tmp_path):
    folder = shutil.copytree(repository / "evaluator/scaffold", tmp_path / "app")
    untouched = analyse_project(folder)
    assert (untouched.outcome, untouched.scale) == ("n/a", None)
    main = (folder / "src/main.tsx").read_text()
    stock = {"src/vite-env.d.ts": '/// <reference types="vite/client" />\n', "src/main.tsx": main.replace('"', "'")}
    result = analyse_project(write_files(folder, stock | {"src/App.tsx": APP}))
    assert result.set_apart.scaffold.files == ["src/index.css", "src/main.tsx", "src/vite-env.d.ts"]
    assert (result.scale.total_loc, result.scale.all_loc) == (1, 11)
    assert analyse_project(write_files(folder, {"src/main.tsx": main + "start()"})).scale.total_loc == 11


def test_without_a_page_the_entry_is_guessed(tmp_path):
    files = {"App.jsx": 'import { A } from "./parts"; export default () => <A />'}
    result = analyse_project(
        write_files(tmp_path, files | {"parts.jsx": "export let A = () => <a />, B = () => <b />"})
    )
    assert (result.import_graph.entries, result.import_graph.entry_guessed) == (["App.jsx"], True)
    assert (result.component_reuse.dead_components, result.component_reuse.shared_component_count) == (["B"], 2)


def test_without_any_entry_nothing_is_called_dead(tmp_path):
    result = analyse_project(write_files(tmp_path, {"package.json": {}, "app/page.tsx": APP}))
    assert (result.scale.total_loc, result.component_reuse, result.import_graph, result.findings) == (1, None, None, [])


def test_another_frameworks_app_gets_no_numbers(analyse):
    result = analyse('import "./Home.vue"', {"src/Home.vue": "<template />", "src/main.tsx": 'import "./App"'})
    assert (result.outcome, result.scale) == ("n/a", None)
    assert "src/Home.vue" in result.reason


def test_a_single_page_has_lines_and_colours_but_no_components(tmp_path):
    html = (
        '<style>a { color: #123 }</style>\n\n<p class="bg-white" style="padding: 3px">\n<script>\n// Go\ngo()</script>'
    )
    result = analyse_project(write_files(tmp_path, {"index.html": html}))
    assert (result.outcome, result.scale.total_loc, result.scale.code_loc, result.component_reuse) == (
        "pass",
        5,
        4,
        None,
    )
    assert result.design_consistency.color_sources == {"stylesheet": 1, "palette": 1}
    assert result.design_consistency.spacing.values == {"3px": 1}


def test_scripts_that_a_page_compiles_share_their_names(tmp_path):
    html = '<script type="text/babel" src="parts.jsx"></script>\n<script type="text/babel">\nconst Old = () => <p />\n'
    html += "const App = () => <Row />; ReactDOM.render(<App />, root)</script>"
    result = analyse_project(write_files(tmp_path, {"index.html": html, "parts.jsx": "const Row = () => <li />"}))
    assert places(result, "dead_component") == [("index.html", 3)]


@pytest.mark.parametrize("files", [{}, {"dist/index.html": "<p>", "dist/app.js": "1"}])
def test_nothing_to_measure(tmp_path, files):
    result = analyse_project(write_files(tmp_path, files))
    assert (result.outcome, result.scale) == ("n/a", None)
    assert result.reason


def test_faults_in_some_files_are_named_and_the_rest_is_measured(analyse):
    files = {"src/huge.ts": "1;" * 2**20, "src/deep.ts": "x = " + "[" * 5000 + "]" * 5000, "src/bad.ts": "1\nlet = = ;"}
    result = analyse('import "./gone"\nimport A from "./A"\nexport default () => <A />', files, leaves=True)
    assert places(result, "skipped_file") == [("src/deep.ts", 1), ("src/huge.ts", 1)]
    assert places(result, "syntax_error") == [("src/bad.ts", 2)]
    assert places(result, "unresolved_import") == [("src/App.tsx", 1)]
    assert result.component_reuse.dead_components == ["B", "C"]


def test_damaged_code_always_gives_a_result(repository, tmp_path):
    rng = random.Random(1)
    sample = repository / "output/mobileforge/shiguang__sample-faithful__agentic"
    for round_number in range(8):
        folder = shutil.copytree(sample, tmp_path / str(round_number), ignore=shutil.ignore_patterns(".*", "eval"))
        for path in sorted(path for path in folder.rglob("*.*") if path.name != "package.json"):
            content = bytearray(path.read_bytes())
            for start in (rng.randrange(len(content)) for _ in range(3)):
                content[start : start + rng.randrange(9)] = rng.choice([b"", b"\xff", b"{", b"<", b'"', b"`", b")"])
            path.write_bytes(content)
        result = analyse_project(folder)
        assert result.scale.total_loc > 1000
        assert places(result, "syntax_error") and result.model_dump_json()
