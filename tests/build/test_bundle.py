"""Bundling, with the scaffold's real Vite."""

import uuid

import pytest

from screenproof.build import project_fingerprint
from tests.support.projects import build, bundled_text, scaffold_json, tiny_project

PAGE = '<body><script type="module" src="./main.js"></script></body>'


def test_root_base_alias_and_out_dir(tmp_path):
    config = """export default {
      root: "client", base: "/Shop/", build: { outDir: "../dist/public" },
      resolve: { alias: { "@": import.meta.dirname + "/shared" } },
    }"""
    files = {"vite.config.js": config, "index.html": None, "client/index.html": PAGE, "client/public/a.svg": "<svg/>"}
    files |= {"client/main.js": "import '@/title.js'", "shared/title.js": "document.title = 'aliased'"}
    folder = tiny_project(tmp_path, files)
    before = sorted(folder.rglob("*")), project_fingerprint(folder)
    built = build(folder)
    assert built.bundle.base == "/Shop/"
    assert "aliased" in bundled_text(built)
    assert (built.bundle.folder / "a.svg").is_file()
    assert (sorted(folder.rglob("*")), project_fingerprint(folder)) == before


def test_the_build_script_gives_arguments_but_is_not_run(tmp_path):
    script = "false && vite build --base '/app/' -c web.config.js --mode demo && false"
    files = {
        "package.json": scaffold_json("package.json") | {"scripts": {"build": script}},
        "web.config.js": "export default { build: { outDir: '../../../served' } }",
        ".env.demo": "VITE_NAME=from-its-env-file",
        "src/main.js": "document.title = import.meta.env.VITE_NAME",
    }
    built = build(tiny_project(tmp_path, files))
    assert built.bundle.base == "/app/"
    assert "from-its-env-file" in bundled_text(built)


def test_styles_are_minified_as_the_project_has_it_and_scripts_are_not(tmp_path):
    script = "import './a.css'; function TabBar() { return 1 }; window.parts = [TabBar]"
    built = build(tiny_project(tmp_path, {"src/main.js": script, "src/a.css": "a {\n  color: #ff0000;\n}"}))
    assert "function TabBar" in bundled_text(built)
    assert bundled_text(built, ".css").strip() == "a{color:red}"


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"src/main.js": "import './Absent'"}, 'Could not resolve "./Absent" from "src/main.js"'),
        ({"src/main.js": "import 'lucide-react'"}, "lucide-react"),
        ({"src/main.js": "await fetch('/a')"}, "await"),
        ({"vite.config.js": "throw new Error('\\x1b[2Jbad config')"}, "Does not bundle: bad config"),
        ({"vite.config.js": "process.exit(0)"}, "ended early"),
        ({"vite.config.js": "export default { build: { minify: 'terser' } }"}, "terser"),
        ({"vite.config.js": "export default { build: { write: false } }"}, "no index.html"),
    ],
)
def test_what_does_not_bundle_fails_despite_an_old_dist(tmp_path, files, cause):
    built = build(tiny_project(tmp_path, files | {"dist/index.html": "<h1>old</h1>"}))
    result = built.result
    assert (result.outcome, result.vite_passed, result.dist_exists, built.bundle) == ("fail", False, False, None)
    assert cause in "\n".join([result.reason, *result.vite_errors])
    assert "screenproof-" not in result.model_dump_json()


def test_a_build_is_reused_by_content_and_made_again_if_damaged(tmp_path):
    config = "export default { define: { BUILT_AT: String(Date.now()) } }"
    files = {"vite.config.js": config, "src/main.js": f"document.title = '{uuid.uuid4()}' + BUILT_AT"}
    first = build(tiny_project(tmp_path / "a", files))
    assert build(tiny_project(tmp_path / "b", files)).bundle == first.bundle
    (first.bundle.folder / "index.html").write_text("")
    again = build(tmp_path / "a")
    assert again.bundle != first.bundle
    assert "<script" in (again.bundle.folder / "index.html").read_text()
