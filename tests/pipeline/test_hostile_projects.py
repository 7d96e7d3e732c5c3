"""Projects that run away fail or finish alone, and those beside them score as they do in good company."""

import asyncio
import socket
import uuid

import psutil
import pytest

from screenproof.benchmark_app import Viewport
from screenproof.browser import Browser, NetworkPolicy, PageFault, Site, outside, watchdog
from screenproof.build import BuildOptions
from screenproof.formats.config import Config
from screenproof.sandbox import Limits
from testgen.workbench import Settings
from tests.support.projects import tiny_project
from tests.support.tiny_app import GOOD, write_run

# The shipped limits would take minutes to reach.
LIMITS = Limits(cpu_seconds=10, memory_mb=700, output_mb=1)
HOLDS_THE_PIPE = """
import { spawn } from "node:child_process";
spawn("sh", ["-c", "sh -c 'sleep 600; : MARK' &"], { detached: true, stdio: "inherit" }).unref();
export default {};
"""
# A Vite configuration, and the limit that stops it.
BUILDS = {
    "build-loop": ("for (;;);", "processor time"),
    "build-memory": ("const all = []; for (;;) all.push(Buffer.alloc(2e6, 1))", "of memory"),
    "build-output": ("for (;;) console.log('x'.repeat(999))", "of output"),
    "build-watch": ("export default { build: { watch: {} } }", None),
    "build-pipe": (HOLDS_THE_PIPE, None),
}
# What is added to the good page, and its pass rate then.
PAGES = {
    "page-loop": ("<script>for (;;);</script>", 0),
    "page-memory": ("<script>const all = []; for (;;) all.push(Array(1e6).fill(0.5))</script>", 0),
    "page-output": ("<script>setInterval(() => console.log('x'.repeat(9999)))</script>", 1),
    "page-crowd": ("<div id=crowd></div><script>crowd.innerHTML = '<i>.</i> '.repeat(100000)</script>", 1),
    "page-font": ("<style>@font-face { font-family: a; src: url(FONT) } h1 { font-family: a, sans-serif }</style>", 1),
}


@pytest.fixture
def silent_host():
    """It takes connections, and never answers."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        yield f"127.0.0.1:{listener.getsockname()[1]}"


def scores_of(space, model):
    """Without the visual report, whose ranks depend on the field."""
    prefix = space.run(model).name
    return {name: score for name, score in space.scores().items() if name.startswith(prefix) and "visual" not in name}


@pytest.mark.parametrize(
    "hostile",
    [["build-output", "page-font"], pytest.param([*BUILDS, *PAGES], marks=pytest.mark.slow)],
    ids=["two", "all"],
)
def test_a_batch_with_hostile_projects_completes(space, hostile, silent_host, monkeypatch):
    monkeypatch.setattr(Settings, "build", BuildOptions(limits=LIMITS))
    if len(hostile) == 2:
        monkeypatch.setattr(outside, "_CDN_SECONDS", 1)
    settings = Settings(Config.model_validate({"network": {"cdns": [silent_host]}}))
    space.keep_only("miswired")
    clean, mark = scores_of(space, "miswired"), uuid.uuid4().hex
    space.forget_results()
    for name in hostile:
        if name in BUILDS:
            config = f"{BUILDS[name][0]} // MARK".replace("MARK", mark)
            tiny_project(space.run(name), {"index.html": GOOD, "vite.config.js": config})
        else:
            write_run(space.run(name), GOOD + PAGES[name][0].replace("FONT", f"http://{silent_host}/a.woff2"))
    before = set(psutil.Process().children(recursive=True))

    assert space.measured(settings=settings, workers=4).keys() == {"miswired", *hostile}

    assert scores_of(space, "miswired") == clean
    for name in hostile:
        build, rate = space.read(name, "build_result.json"), space.read(name, "test_report.json")["pass_rate"]
        if name in PAGES:
            assert rate == PAGES[name][1], name
        elif limit := BUILDS[name][1]:
            assert (build["outcome"], rate) == ("fail", 0), name
            assert limit in build["reason"]
        else:
            assert (build["outcome"], rate) == ("pass", 1), name
    marked = [each for each in psutil.process_iter(["cmdline"]) if mark in " ".join(each.info["cmdline"] or [])]
    assert marked == []
    assert set(psutil.Process().children(recursive=True)) <= before


def test_a_page_that_waits_is_not_blamed_for_its_neighbours_loop(silent_host, monkeypatch):
    monkeypatch.setattr(watchdog, "HANG_CPU_SECONDS", 0.5)
    waiting = PAGES["page-font"][0].replace("FONT", f"http://{silent_host}/a.woff2") + "<h1>Patient</h1>"
    site = Site(documents={"/loop.html": PAGES["page-loop"][0].encode(), "/waiting.html": waiting.encode()})

    async def visit_both():
        looped = asyncio.Event()

        async def give_up_later(*_):
            await looped.wait()

        monkeypatch.setattr(outside.Outside, "_download", give_up_later)
        browser = Browser(NetworkPolicy(cdns=(silent_host,)))
        async with browser, browser.tab(site, Viewport()) as patient, browser.tab(site, Viewport()) as looping:
            opening = asyncio.ensure_future(patient.open("/waiting.html"))
            for _ in range(2):
                with pytest.raises(PageFault, match="stopped responding"):
                    await looping.open("/loop.html")
            looped.set()
            await opening
            return await patient.call("() => document.body.innerText")

    assert asyncio.run(visit_both()) == "Patient"
