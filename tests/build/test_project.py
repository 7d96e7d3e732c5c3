"""Finding and listing projects, and serving those that need no build."""

import os
import shutil

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from screenproof.build import find_project, listing, project_fingerprint
from screenproof.build.lockfiles import locked_versions
from screenproof.build.manifest import Manifest, read_manifest
from tests.support.projects import SCAFFOLD, build, react_project, write_files

PAGE = "<h1>Garden</h1>"
VITE = {"devDependencies": {"vite": "^6.0.0"}}


@pytest.mark.parametrize(
    ("files", "kind", "root"),
    [
        ({}, "missing", "."),
        ({".designforge/metrics.json": "{}", "eval/report.html": PAGE, "agent.log": ""}, "missing", "."),
        ({"index.html": PAGE, "app.js": ""}, "static", "."),
        ({"Garden App.HTML": PAGE}, "static", "."),
        ({"index.html": PAGE, "vendor/map/dist/index.html": PAGE}, "static", "."),
        ({"index.html": '<script type="text/babel" src="app.jsx"></script>', "app.jsx": ""}, "static", "."),
        ({"dist/index.html": PAGE, "dist/assets/index.js": ""}, "prebuilt", "dist"),
        ({"package.json": VITE, "vite.config.ts": "", "dist/public/index.html": PAGE}, "prebuilt", "dist/public"),
        ({"package.json": VITE, "index.html": PAGE, "main.js": "", "dist/index.html": PAGE}, "vite", "."),
        ({"我的 app/package.json": VITE, "__MACOSX/package.json": VITE, "._package.json": ""}, "vite", "我的 app"),
        ({"package.json": {"workspaces": ["web"]}, "web/package.json": VITE}, "vite", "web"),
        ({"index.html": '<script type="module" src="/src/main.tsx"></script>'}, "vite", "."),
    ],
)
def test_kind_and_root(tmp_path, files, kind, root):
    project = find_project(write_files(tmp_path, files))
    assert (project.kind, project.root) == (kind, tmp_path / root)


def test_the_fingerprint_follows_the_project_alone(tmp_path):
    folder = react_project(tmp_path / "run")
    clutter = ["eval/summary.json", "node_modules/a/b.js", "dist/index.html", ".designforge/metrics.json", "run.log"]
    clutter += ["screenproof.pins.yaml", "src/._App.tsx", ".DS_Store", ".git/HEAD", "tsconfig.tsbuildinfo"]
    moved = shutil.move(write_files(folder, dict.fromkeys(clutter, "x")), tmp_path / "移动 后")
    assert project_fingerprint(moved) == project_fingerprint(SCAFFOLD)
    seen = {project_fingerprint(moved)}
    for name in ("src/App.tsx", "src/eval/score.ts", ".env", "public/logs/a.svg"):
        seen.add(project_fingerprint(write_files(moved, {name: "changed"})))
    assert len(seen) == 5


def test_links_are_followed_only_within_the_project(tmp_path):
    outside = write_files(tmp_path / "outside", {"key.txt": "planted"})
    folder = write_files(tmp_path / "run", {"index.html": PAGE, "art/a.svg": "<svg/>", "eval/summary.json": "{}"})
    links = {"key.txt": outside / "key.txt", "out": "../outside", "loop": ".", "self": "self", "results": "eval"}
    for name, target in (links | {"pictures": "art"}).items():
        (folder / name).symlink_to(target)
    os.mkfifo(folder / "pipe")
    built = build(folder)
    served = {file.relative_to(built.bundle.folder).as_posix() for file in built.bundle.folder.rglob("*.*")}
    assert served == {"index.html", "art/a.svg", "pictures/a.svg"}
    assert built.result.skipped_links == ["key.txt", "loop", "out", "results"]


@pytest.mark.parametrize("limit", ["files", "MB", "nested"])
def test_a_project_past_a_limit_is_refused(tmp_path, monkeypatch, limit):
    folder = write_files(tmp_path, {"index.html": PAGE})
    if limit == "files":
        monkeypatch.setattr(listing, "MAX_FILES", 5)
        write_files(folder, {f"{n}.js": "" for n in range(5)})
    elif limit == "MB":
        os.truncate(folder / "index.html", (listing.MAX_MEGABYTES + 1) * 2**20)
    else:
        write_files(folder, {"a/" * 40 + "b.js": ""})
    result = build(folder).result
    assert result.outcome == "fail"
    assert limit in result.reason


def test_a_lone_page_is_served_with_no_type_check(tmp_path):
    built = build(write_files(tmp_path, {"花园.html": PAGE}))
    assert (built.result.build_passed, built.result.tsc_passed, built.result.vite_passed) == (True, None, None)
    assert (built.bundle.folder / "index.html").read_text() == PAGE


def test_an_archived_bundle_keeps_its_base(tmp_path):
    page = '<link rel="icon" href="/icon.svg"><script type="module" src="/Shop/assets/index.js"></script>'
    built = build(write_files(tmp_path, {"dist/index.html": page, "dist/assets/index.js": "", "dist/icon.svg": ""}))
    assert (built.result.project_kind, built.bundle.base) == ("prebuilt", "/Shop/")


@pytest.mark.parametrize(
    ("files", "reason"),
    [
        (None, "No project"),
        ({"index.html": "\n"}, "empty"),
        ({"src/App.tsx": ""}, "no package.json"),
        ({"package.json": '{"vite": ', "src/App.tsx": ""}, "cannot be parsed"),
        ({"package.json": "[" * 100_000}, "cannot be parsed"),
    ],
)
def test_what_cannot_be_built_fails_with_its_reason(tmp_path, files, reason):
    built = build(tmp_path / "absent" if files is None else write_files(tmp_path, files))
    assert (built.result.outcome, built.result.build_passed, built.bundle) == ("fail", False, None)
    assert reason in built.result.reason


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_package_json_as_windows_saves_it(tmp_path, encoding):
    (tmp_path / "package.json").write_text('{"devDependencies":\r\n{"vite": "^6.0.0"}}', encoding)
    assert read_manifest(find_project(tmp_path)).dependencies == {"vite": "^6.0.0"}


def test_yarn_berry_and_older_pnpm_locks(tmp_path):
    manifest = Manifest({"@a/b": "^1.0.0"}, {}, {})
    berry = '__metadata:\n  version: 8\n\n"@a/b@npm:^1.0.0, @a/b@npm:~1.2.0":\n  version: 1.2.3\n\n'
    berry += '"@a/b@npm:^2.0.0":\n  version: 2.0.0\n\n"app@workspace:.":\n  version: 0.0.0-use.local\n'
    pnpm = "dependencies:\n  '@a/b':\n    version: 1.2.3(c@1.0.0)\npackages:\n  /@a/b@1.2.3(c@1.0.0): {}\n"
    for name, text in (("yarn.lock", berry), ("pnpm-lock.yaml", pnpm)):
        project = find_project(write_files(tmp_path / name, {"package.json": VITE, name: text}))
        assert locked_versions(project, manifest) == {"@a/b": "1.2.3"}


KEYS = st.sampled_from(["packages", "dependencies", "importers", ".", "version", "name", "node_modules/a", "a@1.0.0"])
LEAVES = st.sampled_from([None, 1, "1.0.0", "../a", "1.0.0-a.tgz", "file:a", "git+ssh://a", "npm:../a@1.0.0"])
DOCUMENTS = st.recursive(LEAVES, lambda inner: st.dictionaries(KEYS, inner) | st.lists(inner, max_size=2))


@settings(derandomize=True, max_examples=150, deadline=None, database=None)
@given(name=st.sampled_from(["package-lock.json", "pnpm-lock.yaml", "yarn.lock", "bun.lock"]), lock=DOCUMENTS)
def test_no_lock_file_yields_anything_but_registry_versions(tmp_path_factory, name, lock):
    folder = write_files(tmp_path_factory.mktemp("lock"), {"package.json": VITE, name: lock})
    for version in locked_versions(find_project(folder), Manifest({}, {}, {})).values():
        assert version.endswith("1.0.0")
        assert ".." not in version
