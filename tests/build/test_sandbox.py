"""What a project's Vite configuration can do. Every target is a file or server that the test made."""

import asyncio
import json
import uuid

import psutil
import pytest

from screenproof.build import BuildOptions, build_project
from screenproof.build.store import Store
from screenproof.cache import cache_root
from screenproof.errors import HarnessError
from screenproof.sandbox import Job, Limits, run_job
from tests.support.projects import build, tiny_project, write_files
from tests.support.registry import Registry

PRYING = """
import fs from "node:fs";
const { key, outside, url } = TARGETS;
const attempt = async (act) => { try { return (await act()) ?? null } catch { return null } };
const seen = {
  variable: process.env.PLANTED_KEY ?? null,
  file: await attempt(() => fs.readFileSync(key, "utf8")),
  home: await attempt(() => fs.readFileSync(process.env.HOME + "/key.txt", "utf8")),
  server: await attempt(async () => (await fetch(url)).status),
};
await attempt(() => fs.writeFileSync(outside, "written"));
export default { plugins: [{ generateBundle() {
  this.emitFile({ type: "asset", fileName: "seen.json", source: JSON.stringify(seen) });
} }] };
"""
LINGERING = """
import { spawn } from "node:child_process";
spawn("sh", ["-c", "sh -c 'sleep 600; : MARK' &"], { detached: true, stdio: "inherit" }).unref();
await new Promise((resolve) => setTimeout(resolve, 100));
"""


def marked(mark):
    return [process for process in psutil.process_iter(["cmdline"]) if mark in " ".join(process.info["cmdline"] or [])]


def survivors(mark):
    return psutil.wait_procs(marked(mark), timeout=10)[1]


@pytest.fixture
def pry(tmp_path, monkeypatch):
    build(tiny_project(tmp_path / "installs the packages"))
    home = write_files(tmp_path / "home", {"key.txt": "planted"})

    def run(**options):
        # The cache is found through the home folder, so it is named before that changes.
        monkeypatch.setenv("SCREENPROOF_CACHE", str(cache_root()))
        monkeypatch.setenv("HOME", str(home))
        monkeypatch.setenv("PLANTED_KEY", "planted")
        outside = tmp_path / f"{uuid.uuid4()}.txt"
        with Registry() as server:
            targets = json.dumps({"key": str(home / "key.txt"), "outside": str(outside), "url": server.url})
            built = build(
                tiny_project(tmp_path / "run", {"vite.config.js": PRYING.replace("TARGETS", targets)}), **options
            )
        seen = json.loads((built.bundle.folder / "seen.json").read_text())
        return seen | {"wrote": outside.exists(), "requests": len(server.requests)}

    return run


def test_a_config_reads_no_secret_writes_nowhere_else_and_reaches_no_server(pry):
    assert pry() == {"variable": None, "file": None, "home": None, "server": None, "wrote": False, "requests": 0}


def test_a_trusted_config_can_do_those_things_but_its_environment_is_still_clean(pry):
    expected = {"variable": None, "file": "planted", "home": None, "server": 404, "wrote": True, "requests": 1}
    assert pry(trust_projects=True) == expected


def test_a_build_cannot_change_the_store_or_smuggle_a_link(tmp_path):
    key = write_files(tmp_path / "home", {"key.txt": "planted"}) / "key.txt"
    name = f"{uuid.uuid4()}.js"
    config = f"""
    import fs from "node:fs";
    try {{ fs.writeFileSync("node_modules/react/{name}", "") }} catch {{}}
    export default {{ plugins: [{{ closeBundle: () => fs.symlinkSync({json.dumps(str(key))}, "dist/key.txt") }}] }};
    """
    built = build(tiny_project(tmp_path / "run", {"vite.config.js": config}))
    assert not (Store(built.result.dependencies).modules / "react" / name).exists()
    assert {file.name for file in built.bundle.folder.iterdir()} == {"index.html", "assets"}


@pytest.mark.parametrize(
    ("config", "limits", "cause"),
    [
        ("for (;;);", Limits(cpu_seconds=1), "1 s of processor time"),
        ("await new Promise(() => setInterval(() => {}, 99))", Limits(wall_seconds=1), "limit of 1 s."),
        ("const all = []; for (;;) all.push(Buffer.alloc(2e6, 1))", Limits(memory_mb=400), "400 MB of memory"),
        ("for (;;) console.log('x'.repeat(999))", Limits(output_mb=1), "1 MB of output"),
    ],
    ids=["loop", "sleep", "memory", "output"],
)
def test_a_runaway_build_is_stopped_and_fails(tmp_path, config, limits, cause):
    result = build(tiny_project(tmp_path, {"vite.config.js": config}), limits=limits).result
    assert result.outcome == "fail"
    assert cause in result.reason


@pytest.mark.parametrize("trust_projects", [False, True])
def test_watch_mode_and_a_child_holding_the_output_do_not_hold_the_build(tmp_path, trust_projects):
    mark = uuid.uuid4().hex
    config = LINGERING.replace("MARK", mark) + "export default { build: { watch: {} } }"
    assert build(tiny_project(tmp_path, {"vite.config.js": config}), trust_projects=trust_projects).result.build_passed
    assert survivors(mark) == []


@pytest.mark.parametrize("trust_projects", [False, True])
def test_cancelling_leaves_no_process(tmp_path, trust_projects):
    mark = uuid.uuid4().hex
    folder = tiny_project(tmp_path, {"vite.config.js": LINGERING.replace("MARK", mark) + "for (;;);"})

    async def cancel_once_started():
        task = asyncio.create_task(build_project(folder, BuildOptions(trust_projects=trust_projects)))
        while not marked(mark) and not task.done():
            await asyncio.sleep(0.1)
        started = psutil.Process().children(recursive=True)
        task.cancel()
        with pytest.raises(asyncio.CancelledError):
            await task
        return [process for process in started if process not in before]

    before = psutil.Process().children(recursive=True)
    assert psutil.wait_procs(asyncio.run(cancel_once_started()), timeout=10)[1] == []
    assert survivors(mark) == []


@pytest.mark.parametrize(
    ("script", "limits", "exceeded"),
    [
        ("head -c 3000000 /dev/zero > /tmp/a; sleep 60", Limits(disk_mb=2), "2 MB of disk"),
        ("for n in 1 2 3 4 5 6 7 8; do sleep 60 & done; wait", Limits(processes=8), "8 processes"),
    ],
)
def test_other_limits(tmp_path, script, limits, exceeded):
    assert asyncio.run(run_job(Job(["sh", "-c", script], tmp_path, limits=limits))).exceeded == exceeded


def test_a_job_can_be_given_other_folders_variables_and_the_network(tmp_path):
    scratch, work = write_files(tmp_path / "scratch", {}), write_files(tmp_path / "work", {})
    given = write_files(tmp_path / "given", {"task.txt": "task"})
    with Registry() as server:
        request = (
            f"exec 3<>/dev/tcp/127.0.0.1/{server.server_port}; printf 'GET /hello HTTP/1.0\\r\\n\\r\\n' >&3; read <&3"
        )
        script = f'{request}; echo "$(cat {given}/task.txt) $KEY" | tee done.txt; touch {given}/new 2>/dev/null'
        log = tmp_path / "agent.log"
        job = Job(["bash", "-c", script], scratch, work, [given], [work], {"KEY": "lent"}, network=True, log=log)
        done = asyncio.run(run_job(job))
    assert done.output == ""
    assert log.read_text() == (work / "done.txt").read_text() == "task lent\n"
    assert server.requests == ["/hello"]
    assert not (given / "new").exists()


def test_with_no_sandbox_the_build_is_refused_with_the_cure(tmp_path, monkeypatch):
    blocked = write_files(tmp_path / "bin", {"bwrap": "#!/bin/sh\necho 'bwrap: No permissions' >&2; exit 1"})
    (blocked / "bwrap").chmod(0o755)
    for path, cause in ((blocked, "No permissions"), (tmp_path, "not installed")):
        monkeypatch.setenv("PATH", str(path))
        with pytest.raises(HarnessError, match=f"{cause}.*AppArmor.*--trust-projects"):
            build(tiny_project(tmp_path / "run"))
