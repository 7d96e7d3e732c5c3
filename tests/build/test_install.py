"""Installing, with the real npm against a registry on loopback. These projects have no Vite, so nothing is bundled."""

import asyncio
import shutil
import subprocess

import pytest

from screenproof.build import build_project
from screenproof.build.binaries import platform_name
from screenproof.build.store import Store
from screenproof.errors import HarnessError
from screenproof.formats.base import save
from tests.support.projects import build, write_files
from tests.support.registry import Registry


@pytest.fixture
def registry(tmp_path, monkeypatch):
    with Registry() as server:
        monkeypatch.setenv("SCREENPROOF_CACHE", str(tmp_path / "cache"))
        monkeypatch.setenv("npm_config_cache", str(tmp_path / "npm"))
        monkeypatch.setenv("npm_config_registry", server.url)
        monkeypatch.setenv("npm_config_noproxy", "127.0.0.1")
        monkeypatch.setenv("npm_config_fetch_retries", "0")
        server.publish("react", "19.0.0")
        for version in ("1.0.0", "1.1.0", "2.0.0"):
            server.publish("leaf", version)
        for version in ("1.0.0", "1.1.0"):
            server.publish("branch", version, dependencies={"leaf": "^1.0.0"})
        yield server


@pytest.fixture
def elsewhere():
    """A host that is not the registry."""
    with Registry() as server:
        yield server


def project(folder, dependencies, files=None, **package):
    return write_files(folder, {"package.json": {"dependencies": dependencies, **package}, **(files or {})})


def npm_can_refuse_addresses():
    return subprocess.check_output(["npm", "config", "get", "allow-remote"], text=True).strip() != "undefined"


def installed(folder, **options):
    result = build(folder, **options).result
    assert result.dependencies, result.reason
    return result.dependencies.packages


def test_one_install_serves_every_project_with_the_same_packages(registry, tmp_path):
    specs = ["^1.0.0", "^1.0.0", "1.1.0"]
    folders = [project(tmp_path / str(n), {"branch": spec}, {"a.js": str(n)}) for n, spec in enumerate(specs)]

    async def together():
        return await asyncio.gather(*map(build_project, folders))

    stores = {Store(built.result.dependencies).folder for built in asyncio.run(together())}
    assert len(stores) == 1
    assert registry.requests.count("/branch/-/branch-1.1.0.tgz") == 1
    registry.broken[""] = 503
    assert installed(project(tmp_path / "later", {"branch": "^1.0.0"})) == {"branch": "1.1.0", "leaf": "1.1.0"}


@pytest.mark.parametrize("dependencies", [{"imagined": "^1.0.0"}, {"leaf": "^9.0.0"}])
def test_a_dependency_that_does_not_exist_fails_the_project(registry, tmp_path, dependencies):
    result = build(project(tmp_path / "run", dependencies)).result
    assert (result.outcome, result.build_passed) == ("fail", False)
    assert "does not exist" in result.reason
    assert next(iter(dependencies)) in result.reason
    assert registry.url not in result.model_dump_json()


@pytest.mark.parametrize("broken", [{"": 503}, {"": 404}, {".tgz": 404}], ids=["down", "wrong mirror", "no archives"])
def test_an_outage_is_our_error_and_is_not_cached(registry, tmp_path, broken):
    folder = project(tmp_path / "run", {"leaf": "^1.0.0"})
    registry.broken = broken
    with pytest.raises(HarnessError):
        build(folder)
    registry.broken = {}
    assert installed(folder) == {"leaf": "1.1.0"}


def test_a_refused_connection_is_our_error(registry, tmp_path, monkeypatch):
    with Registry() as closed:
        monkeypatch.setenv("npm_config_registry", closed.url)
    with pytest.raises(HarnessError, match="registry"):
        build(project(tmp_path / "run", {"leaf": "^1.0.0"}))


def test_offline_asks_nobody(registry, tmp_path):
    with pytest.raises(HarnessError, match="offline"):
        build(project(tmp_path / "run", {"leaf": "^1.0.0"}), offline=True)
    assert registry.requests == []


def test_scripts_settings_and_lock_file_hosts_are_ignored(registry, elsewhere, tmp_path):
    mark = tmp_path / "ran"
    scripts = dict.fromkeys(("preinstall", "install", "postinstall", "prepare"), f"touch {mark}")
    registry.publish("eager", "1.0.0", scripts=scripts)
    lock = {"packages": {"node_modules/eager": {"version": "1.0.0", "resolved": elsewhere.publish("eager", "1.0.0")}}}
    files = {".npmrc": f"registry={elsewhere.url}\nignore-scripts=false", "package-lock.json": lock}
    assert installed(project(tmp_path / "run", {"eager": "1"}, files, scripts=scripts)) == {"eager": "1.0.0"}
    assert not mark.exists()
    assert elsewhere.requests == []


@pytest.mark.parametrize(
    "spec", ["{url}/a.tgz", "git+{url}/a.git", "file:../a", "..", "a.tgz", "link:a", "npm:a@{url}"]
)
def test_only_registry_packages_are_installed(registry, elsewhere, tmp_path, spec):
    result = build(project(tmp_path / "run", {"leaf": spec.format(url=elsewhere.url)})).result
    assert result.outcome == "fail"
    assert "Only registry packages" in result.reason
    assert registry.requests == elsewhere.requests == []


@pytest.mark.parametrize("spec", ["{url}/other.tgz", "git+{url}/other.git"])
@pytest.mark.parametrize("beside", [{}, {"bundler": "1"}])
def test_a_package_cannot_bring_in_one_from_elsewhere(registry, elsewhere, tmp_path, spec, beside):
    registry.publish("bundler", "1.0.0", dependencies={"leaf": "1"}, bundleDependencies=["leaf"])
    elsewhere.documents["/other.tgz"] = elsewhere.documents[elsewhere.publish("other", "1.0.0")[len(elsewhere.url) :]]
    registry.publish("carrier", "1.0.0", dependencies={"other": spec.format(url=elsewhere.url)})
    result = build(project(tmp_path / "run", {"carrier": "1"} | beside)).result
    assert (result.outcome, result.dependencies) == ("fail", None)
    if not beside and npm_can_refuse_addresses():
        assert elsewhere.requests == []
    assert installed(project(tmp_path / "alone", {"bundler": "1"}))["bundler"] == "1.0.0"


LOCKS = {
    "package-lock.json": {
        "lockfileVersion": 3,
        "packages": {"node_modules/branch": {"version": "1.0.0"}, "node_modules/leaf": {"version": "1.0.0"}},
    },
    "pnpm-lock.yaml": "lockfileVersion: '9.0'\nimporters:\n  .:\n    dependencies:\n      branch:\n"
    "        specifier: ^1.0.0\n        version: 1.0.0(react@19.0.0)\n"
    "packages:\n  branch@1.0.0: {}\n  leaf@1.0.0: {}\n",
    "yarn.lock": 'branch@^1.0.0:\r\n  version "1.0.0"\r\n\r\nleaf@^1.0.0:\r\n  version "1.0.0"\r\n',
    "bun.lock": '{\n  "packages": {\n    "branch": ["branch@1.0.0", "", {}],\n\n'
    '    "leaf": ["leaf@1.0.0", "", {}],\n  }\n}',
}


@pytest.mark.parametrize("name", LOCKS)
def test_locked_versions_are_honoured(registry, tmp_path, name):
    dependencies = build(project(tmp_path / "run", {"branch": "^1.0.0"}, {name: LOCKS[name]})).result.dependencies
    assert (dependencies.lock_file, dependencies.packages) == (name, {"branch": "1.0.0", "leaf": "1.0.0"})


@pytest.mark.parametrize(
    "locked",
    [{"leaf": "2.0.0"}, {"leaf": "1.0.7"}, {"leaf": "1.1.0", "gone": "1.0.0", "../../out": "1.0.0"}],
    ids=["stale", "invented", "left over"],
)
def test_package_json_wins_over_a_wrong_lock(registry, tmp_path, locked):
    lock = {"packages": {f"node_modules/{name}": {"version": version} for name, version in locked.items()}}
    assert installed(project(tmp_path / "run", {"leaf": "^1.0.0"}, {"package-lock.json": lock})) == {"leaf": "1.1.0"}


def test_a_partial_lock_is_completed(registry, tmp_path):
    lock = {"packages": {"node_modules/branch": {"version": "1.0.0"}, "node_modules/leaf": {"version": "2.0.0"}}}
    folder = project(tmp_path / "run", {"branch": "^1.0.0", "leaf": "^2.0.0"}, {"package-lock.json": lock})
    assert installed(folder) == {"branch": "1.0.0", "leaf": "2.0.0", "branch/node_modules/leaf": "1.1.0"}


def test_native_tools_get_this_platforms_binary(registry, tmp_path):
    binary = f"tool-{platform_name()}"
    for version in ("1.0.0", "1.1.0"):
        registry.publish(binary, version)
        registry.publish("tool", version, optionalDependencies={binary: version})
    lock_from_another_platform = {"packages": {"node_modules/tool": {"version": "1.0.0"}}}
    folder = project(tmp_path / "run", {"tool": "^1.0.0"}, {"package-lock.json": lock_from_another_platform})
    registry.broken[f"{binary}-1.0.0.tgz"] = 503
    with pytest.raises(HarnessError, match=binary):
        build(folder)
    registry.broken = {}
    assert {place.rpartition("/")[2]: version for place, version in installed(folder).items()} == {
        "tool": "1.0.0",
        binary: "1.0.0",
    }


def test_conflicting_peers_install_and_missing_peers_are_added(registry, tmp_path):
    registry.publish("picker", "1.0.0", peerDependencies={"leaf": "^1.0.0", "react": "*"})
    versions = installed(project(tmp_path / "run", {"picker": "1", "leaf": "^2.0.0"}))
    assert versions == {"picker": "1.0.0", "leaf": "2.0.0", "react": "19.0.0"}


def test_aliases_and_overrides(registry, tmp_path):
    folder = project(tmp_path / "run", {"twig": "npm:leaf@^2.0.0", "branch": "1.0.0"}, resolutions={"leaf": "1.0.0"})
    assert installed(folder) == {"twig": "npm:leaf@2.0.0", "branch": "1.0.0", "leaf": "1.0.0"}


def test_a_run_without_a_lock_file_gets_the_same_versions_next_month(registry, tmp_path):
    folder = project(tmp_path / "run", {"branch": "^1.0.0", "leaf": "^2.0.0", "twig": "npm:leaf@^1.0.0"})
    first = build(folder).result
    save(folder / "eval/build_result.json", first)
    for version in ("1.5.0", "2.5.0"):
        registry.publish("leaf", version)
    for cache in ("cache", "npm"):
        shutil.rmtree(tmp_path / cache)
    assert installed(folder) == first.dependencies.packages
    (folder / "eval/build_result.json").unlink()
    assert installed(folder)["leaf"] == "2.5.0"


def test_a_damaged_store_is_installed_again(registry, tmp_path):
    script = Store(build(project(tmp_path / "a", {"leaf": "2"})).result.dependencies).modules / "leaf/index.js"
    whole = script.read_text()
    script.write_text("x" * len(whole))
    build(project(tmp_path / "b", {"leaf": "2"}, {"other.js": ""}))
    assert script.read_text() == whole
