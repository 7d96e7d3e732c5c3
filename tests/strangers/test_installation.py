"""Installed from a wheel or a git URL, far from the checkout and without root, it works and tells nobody."""

import ast
import importlib.metadata
import json
import os
import pwd
import re
import shutil
import subprocess
import sys
import tempfile
import tomllib
import zipfile
from dataclasses import dataclass
from pathlib import Path

import pytest

from screenproof.loopback import guarded_app

PACKAGES = ("screenproof", "testgen", "annotator", "evaluator")
SAMPLE_APP, SAMPLE_RUN = "input/mobileforge/trailhead", "output/mobileforge/trailhead__sample-rough__agentic"
MAIN_JOB = ("screenproof", "eval", "--batch", "--dir", "output/mobileforge", "--input", "input/mobileforge")
# Chromium asks the kernel whether IPv6 has a route, by naming a peer for a UDP socket. It sends nothing on it.
ROUTE_LOOKUP = re.compile(r"connect\(\d+<UDPv6:.*htons\(443\).*2001:4860:4860::8888")


@pytest.fixture(scope="module")
def source(copy_checkout, tmp_path_factory):
    return copy_checkout(tmp_path_factory.mktemp("source"))


@pytest.fixture(scope="module")
def wheel(source, tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    subprocess.run([sys.executable, "-m", "pip", "wheel", "-q", "--no-deps", "-w", folder, source], check=True)
    return next(folder.glob("*.whl"))


def test_the_wheel_holds_every_file_of_the_packages_and_no_other(source, wheel):
    with zipfile.ZipFile(wheel) as archive:
        shipped = {name for name in archive.namelist() if ".dist-info/" not in name}
    files = (file for package in PACKAGES for file in (source / package).rglob("*") if file.is_file())
    assert shipped == {file.relative_to(source).as_posix() for file in files}
    assert {".js", ".json", ".html", ".txt", ".yaml", ".conf"} <= {Path(name).suffix for name in shipped}


def test_whatever_is_imported_is_a_declared_dependency(repository):
    project = tomllib.loads((repository / "pyproject.toml").read_text())["project"]
    declared = {
        re.match(r"[\w-]+", line)[0] for line in project["dependencies"] + project["optional-dependencies"]["ray"]
    }
    declared.add("pydantic-core")  # Pydantic pins it.
    imported = set()
    for file in (file for package in PACKAGES for file in (repository / package).rglob("*.py")):
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Import):
                imported |= {alias.name.partition(".")[0] for alias in node.names}
            elif isinstance(node, ast.ImportFrom):
                imported.add(node.module.partition(".")[0])
    providers = importlib.metadata.packages_distributions()
    undeclared = {
        module
        for module in imported - sys.stdlib_module_names - set(PACKAGES)
        if declared.isdisjoint(name.lower().replace("_", "-") for name in providers.get(module, [module]))
    }
    assert undeclared == set()


def test_our_servers_ignore_a_collector_that_is_set_for_other_programs(monkeypatch):
    from fastapi.testclient import TestClient

    monkeypatch.setenv("FASTAPI_OTEL_AUTO_CONFIGURE", "true")
    # FastAPI would refuse to start on this, were it to read it.
    monkeypatch.setenv("OTEL_EXPORTER_OTLP_ENDPOINT", "no address")
    with TestClient(guarded_app(), base_url="http://127.0.0.1") as client:
        assert client.get("/").status_code == 404


@dataclass
class Stranger:
    """A user who is not root, with an empty home."""

    home: Path

    def run(self, *words, check=True):
        env = {name: value for name, value in os.environ.items() if not re.match("PYTHON|SCREENPROOF|XDG_", name)}
        env |= {"HOME": str(self.home), "PATH": f"{self.home}/env/bin:/usr/local/bin:/usr/bin:/bin"}
        who = {}
        if os.geteuid() == 0:
            nobody = pwd.getpwnam("nobody")
            who = {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}
            subprocess.run(["chown", "-R", "-h", f"{nobody.pw_uid}:{nobody.pw_gid}", self.home], check=True)
        else:
            # Where npm is, and how it reaches its registry.
            env["PATH"] += f":{os.environ['PATH']}"
            env.setdefault("npm_config_userconfig", str(Path.home() / ".npmrc"))
        done = subprocess.run(["env", *words], cwd=self.home, env=env, capture_output=True, text=True, **who)
        assert not check or done.returncode == 0, done.stdout + done.stderr
        return done


@pytest.fixture
def stranger(source):
    # Not pytest's own folder, which only its owner may enter.
    with tempfile.TemporaryDirectory(prefix="stranger-") as home:
        user = Stranger(Path(home))
        pythons = (Path(sys.executable).resolve(), "/usr/bin/python3")
        if not any(user.run(python, "-m", "venv", "env", check=False).returncode == 0 for python in pythons):
            pytest.skip("no Python that another user may run can make an environment")
        for name in (SAMPLE_APP, SAMPLE_RUN):
            shutil.copytree(source / name, user.home / name)
        yield user


@pytest.mark.slow
@pytest.mark.parametrize("origin", ["wheel", "git"])
def test_the_main_job_runs_in_a_new_environment(stranger, source, wheel, origin):
    if origin == "wheel":
        stranger.run("pip", "install", "--no-compile", shutil.copy(wheel, stranger.home))
    else:
        clone = shutil.copytree(source, stranger.home / "clone")
        for words in (["init"], ["add", "."], ["-c", "user.name=Test", "-c", "user.email=", "commit", "-m", "All"]):
            stranger.run("git", "-C", clone, *words)
        stranger.run("pip", "install", "--no-compile", f"git+{clone.as_uri()}")
        shutil.rmtree(clone)

    # Any other build of OpenCV needs the display libraries that a server lacks.
    assert re.findall(r"opencv\S*", stranger.run("pip", "list").stdout) == ["opencv-python-headless"]
    stranger.run("screenproof", "doctor")
    assert "output/mobileforge/report/index.html" in stranger.run(*MAIN_JOB).stdout
    assert any("sample-rough" in file.read_text() for file in stranger.home.glob("output/*/report/**/*.js"))
    summary = json.loads((stranger.home / SAMPLE_RUN / "eval/summary.json").read_text())
    assert len(summary["completed"]) == 8
    assert summary["results"]["navigation_test"]["pass_rate"] == 1
    assert json.loads(stranger.run("screenproof", "testgen", "generate", SAMPLE_APP).stdout)["cases"]
    stranger.run("screenproof", "annotator", "validate", SAMPLE_APP)
    stranger.run("screenproof", "schemas", "-o", "schemas")
    assert len(list(stranger.home.glob("schemas/*.json"))) == len(list(source.glob("evaluator/schemas/*.json")))
    if origin == "wheel" and sys.platform == "linux":
        assert_nothing_is_sent(stranger)


def assert_nothing_is_sent(stranger):
    """Do it all again but the downloads, with no network but loopback, and note each address that is named."""
    if not shutil.which("strace"):
        pytest.skip("the job ran, but watching its connections needs strace")
    cache = stranger.home / ".cache/screenproof"
    for folder in (stranger.home / SAMPLE_RUN / "eval", *(cache / kind for kind in ("builds", "text", "elements"))):
        shutil.rmtree(folder)
    alone = ("unshare", "--user", "--map-current-user", "--keep-caps", "--net")
    loopback_up = ("sh", "-c", '/sbin/ip link set lo up && exec setpriv --ambient-caps=-all "$@"', "sh")
    watched = ("strace", "-f", "-yy", "--seccomp-bpf", "-econnect,sendto,sendmsg,sendmmsg,execve", "-ocalls")
    stranger.run(*alone, *loopback_up, *watched, *MAIN_JOB)
    calls = (stranger.home / "calls").read_text().splitlines()
    addressed = [call for call in calls if "sa_family=AF_INET" in call and not ROUTE_LOOKUP.search(call)]
    assert addressed, "the browser's calls to its gateway should have been seen"
    assert [call for call in addressed if '"127.0.0.1"' not in call or "htons(53)" in call] == []
    assert any("--remote-debugging-pipe" in call for call in calls)
    assert not any("--no-sandbox" in call for call in calls)
