"""The browser, the fonts and the doctor."""

import asyncio
import io

import pytest
from PIL import Image

from screenproof.benchmark_app import Viewport
from screenproof.browser import Browser, Site
from screenproof.errors import InputError
from screenproof.machine import axe_script, browser_environment, browser_executable
from screenproof.machine.packages import remedies
from tests.support.projects import write_files

SAMPLES = {
    '<p style="font-family: system-ui">Garden</p>': "Inter-Regular",
    '<p style="font-family: -apple-system; font-weight: 600">Garden</p>': "Inter-SemiBold",
    '<p style="font-family: Absent, Arial">Garden</p>': "Arimo-Regular",
    '<p style="font-family: Georgia">Garden</p>': "Tinos-Regular",
    '<p style="font-family: monospace">Garden</p>': "RobotoMono-Regular",
    '<p style="font-family: system-ui">花园</p>': "NotoSansSC-Regular",
    '<p style="font-family: PingFang SC; font-weight: 700">花园</p>': "NotoSansSC-Bold",
    '<p style="font-family: system-ui">☰</p>': "DejaVuSans",
    '<p style="font-family: system-ui">😀</p>': "NotoColorEmoji",
}


def test_text_is_drawn_in_the_pinned_fonts_and_emoji_in_colour():
    async def draw():
        site = Site(documents={"/index.html": "".join(SAMPLES).encode()})
        async with Browser() as browser, browser.tab(site, Viewport(390, 400)) as tab:
            await tab.open("/")
            picture = await tab.screenshot()
            tools = tab.page.session
            root = (await tools.send("DOM.getDocument"))["root"]["nodeId"]
            await tools.send("CSS.enable")
            nodes = (await tools.send("DOM.querySelectorAll", {"nodeId": root, "selector": "p"}))["nodeIds"]
            used = [await tools.send("CSS.getPlatformFontsForNode", {"nodeId": node}) for node in nodes]
            return [answer["fonts"][0]["postScriptName"] for answer in used], picture

    fonts, picture = asyncio.run(draw())
    assert [font.removesuffix("-Regular") for font in fonts] == [f.removesuffix("-Regular") for f in SAMPLES.values()]
    assert Image.open(io.BytesIO(picture)).convert("RGB").convert("HSV").getchannel("S").getextrema()[1] > 150


def test_the_browser_gets_none_of_the_users_keys(monkeypatch):
    monkeypatch.setenv("PLANTED_KEY", "planted")
    assert "PLANTED_KEY" not in browser_environment()


def test_the_setting_wins_then_the_headless_shell_and_a_snap_is_passed_over(tmp_path, monkeypatch):
    scripts = {"chromium-headless-shell": "", "chromium": "exec /snap/bin/chromium", "chromium-browser": "", "mine": ""}
    for file in write_files(tmp_path, scripts).iterdir():
        file.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("SCREENPROOF_BROWSER", "absent")
    with pytest.raises(InputError, match="SCREENPROOF_BROWSER"):
        browser_executable()
    monkeypatch.setenv("SCREENPROOF_BROWSER", "mine")
    assert browser_executable().name == "mine"
    monkeypatch.delenv("SCREENPROOF_BROWSER")
    assert browser_executable().name == "chromium-headless-shell"
    (tmp_path / "chromium-headless-shell").unlink()
    assert browser_executable().name == "chromium-browser"


def test_a_damaged_asset_is_fetched_again(tmp_path, monkeypatch):
    monkeypatch.setenv("SCREENPROOF_CACHE", str(tmp_path))
    whole = axe_script().read_bytes()
    axe_script().write_bytes(whole[:100])
    assert axe_script().read_bytes() == whole


def test_without_the_rights_the_exact_command_is_given(tmp_path, monkeypatch):
    (write_files(tmp_path, {"apt-get": ""}) / "apt-get").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr("os.geteuid", lambda: 1000)
    (remedy,) = remedies("sandbox")
    assert str(remedy) == "sudo apt-get update && sudo apt-get install --yes --no-install-recommends bubblewrap"
    assert not remedy.apply()


def test_doctor_names_what_does_not_work(command):
    lines = command("evaluator", "doctor", env={"SCREENPROOF_BROWSER": "absent"}, status=3).stdout.splitlines()
    assert [line.split()[1] for line in lines if line.startswith("FAILED")] == ["browser"]
    assert {"node", "npm", "sandbox", "fonts"} <= {line.split()[1] for line in lines if line.startswith("ok")}
