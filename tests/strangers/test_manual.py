"""The manual cannot drift: its links resolve, its flags exist, and its commands that need no key run."""

import importlib
import importlib.util
import json
import os
import re
import shutil
import signal
import socket
import subprocess
import sys
import urllib.request
from pathlib import Path

import pytest
import typer

from tests.logs.samples import CLAUDE_STREAM, as_text
from tests.strangers.manual import PAGES, REPOSITORY, TOOLS, anchors, shell_lines, spans, tool_and_arguments
from tests.support.projects import write_files
from tests.support.tiny_app import GOOD, ROUGH, write_app, write_run

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(REPOSITORY).as_posix())
# Any other command in an `sh` block is run.
NOT_RUN = {
    r"^(pip|docker|export|make (setup|test|bench|lint))\b|^\. ": "it sets the machine up, or runs these tests",
    r"^ray |--ray |examples/train_with_trl": "it needs an optional package",
    r"benchmarks\.": "it is a benchmark",
    r"--(visual-judge-|vlm-)?model (gemini|openai|anthropic)/(?!.*(--dry-run|--harness))": "it needs a key",
    r"evaluator (run(?!.*--dry-run)|status|monitor)": "it needs a key, or follows a command that does",
}
SERVERS = {"review", "serve"}


def root_command(tool):
    return typer.main.get_command(importlib.import_module(f"{tool}.cli").app)


def flags_of(command):
    return {name for each in command.params for name in (*each.opts, *each.secondary_opts) if name.startswith("-")}


def command_of(tool, arguments):
    """The command that the words name, and the words that it gets."""
    command = root_command(tool)
    if arguments and arguments[0][0].isalpha():
        assert arguments[0] in command.commands, f"{tool} has no command {arguments[0]}"
        return command.commands[arguments[0]], arguments[1:]
    return command, arguments


@each_page
def test_links_and_anchors_resolve(page):
    targets = [link.attrs["href"] for link in spans(page, "link_open")]
    broken = []
    for target in [*targets, *(image.attrs["src"] for image in spans(page, "image"))]:
        name, _, anchor = target.partition("#")
        file = page.parent / name if name else page
        if "://" not in target and not (file.exists() and (not anchor or anchor in anchors(file))):
            broken.append(target)
    assert broken == []


def test_the_readme_links_to_every_page():
    linked = {link.attrs["href"].partition("#")[0] for link in spans(PAGES[0], "link_open")}
    assert {f"docs/{page.name}" for page in REPOSITORY.glob("docs/*.md")} - linked == set()


@each_page
def test_documented_commands_are_accepted(page):
    whole = shell_lines(page)
    targets = re.findall(r"^([\w-]+):", (REPOSITORY / "Makefile").read_text(), re.MULTILINE)
    for words in [*whole, *(code.content.split() for code in spans(page, "code_inline"))]:
        if words[:1] == ["make"] and words[1:]:
            assert words[1] in targets
        if words[:2] == ["python", "-m"] and words[2:]:
            assert importlib.util.find_spec(words[2]), words
        if ours := tool_and_arguments(words):
            command, arguments = command_of(*ours)
            assert set(re.findall(r"(?<![\w-])--?[a-z][a-z-]*", " ".join(arguments))) <= flags_of(command), words
            if words in whole:
                command.make_context(ours[0], list(arguments))


def test_the_commands_page_lists_each_commands_own_flags():
    sections = re.findall(
        r"^## (evaluator|testgen) (\w+)\n(.*?)(?=^## )", (REPOSITORY / "docs/commands.md").read_text(), re.M | re.S
    )
    assert len(sections) >= 6
    for tool, name, text in sections:
        listed = re.findall(r"^\| `-[^|]*|It also takes.*?\.\n", text, re.M | re.S)
        assert set(re.findall(r"`(--?[a-z-]+)", " ".join(listed))) <= flags_of(root_command(tool).commands[name]), name


@pytest.mark.parametrize("tool", TOOLS)
def test_every_flag_is_documented(tool):
    written = set(re.findall(r"--?[a-z][a-z-]*", " ".join(page.read_text() for page in PAGES)))
    root = root_command(tool)
    options = [each for command in (root, *root.commands.values()) for each in command.params]
    shown = [each.opts for each in options if each.opts[0].startswith("-") and not getattr(each, "hidden", False)]
    assert [names for names in shown if written.isdisjoint(names)] == []


@pytest.fixture(scope="module")
def checkout(copy_checkout, tmp_path_factory):
    """With the files that the manual supposes a reader to have."""
    root = copy_checkout(tmp_path_factory.mktemp("checkout"))
    app = write_app(root / "APP")
    for name in ("shop", "my-app"):
        shutil.copytree(app, root / "input" / name, ignore=shutil.ignore_patterns("*.json"))
    write_run(root / "runs" / "shop__mine__agentic")
    shutil.make_archive(root / "export", "zip", write_run(root / "exported"))
    shutil.copy(app / "loans.png", root / "design.png")
    files = {"page.html": ROUGH, "references/a.html": GOOD, "predictions/a.html": ROUGH}
    files |= {"test.jsonl": json.dumps({"html": GOOD, "answer": ROUGH}), "session.jsonl": as_text(CLAUDE_STREAM)}
    write_files(root, files)
    for name, html in (("RUN_1", GOOD), ("RUN_2", ROUGH)):
        run(
            ["python", "-m", "testgen", "run", "--run-dir", str(write_run(root / name, html)), "--input-dir", "APP"],
            root,
        )
    return root


def run(words, root, **variables):
    programs = Path(sys.executable).parent
    env = os.environ | {"PATH": f"{programs}{os.pathsep}{os.environ['PATH']}", "PYTHONPATH": str(root)} | variables
    if words[0] == "make":
        words = [*words, "--old-file=.venv/installed", f"BIN={programs}"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    if SERVERS.isdisjoint(words):
        done = subprocess.run(words, cwd=root, env=env, **pipes)
        status = 4 if "--fail-under" in words else 0  # Some samples are poor on purpose.
        assert (done.returncode, "Traceback" in done.stdout) == (status, False), f"{words}\n{done.stdout}"
        return
    with subprocess.Popen([*words, "--port", "0"], cwd=root, env=env, **pipes) as server:
        try:
            said = (re.search(r"http://127\.0\.0\.1:\d+/", line) for line in server.stdout)
            address = next(filter(None, said), None)
            assert address, words
            with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(address[0]) as reply:
                assert b"<title>" in reply.read()
        finally:
            server.send_signal(signal.SIGINT)


@pytest.mark.slow
def test_documented_commands_run(checkout, tmp_path):
    lines = [words for page in PAGES for words in shell_lines(page)]
    lines = [words for words in lines if not any(re.search(pattern, " ".join(words)) for pattern in NOT_RUN)]
    assert len(lines) > 20
    # A dry run wants a key. Were it to call the model, it would reach only this port.
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        keys = {"GEMINI_API_KEY": "unused", "GEMINI_API_BASE": f"http://127.0.0.1:{closed.getsockname()[1]}"}
        for words in lines:
            own_cache = {"SCREENPROOF_CACHE": str(tmp_path)} if "cache" in words else {}
            run(words, checkout, **own_cache, **(keys if "--dry-run" in words else {}))
    assert (checkout / "output/mobileforge/report/index.html").is_file()
    assert (checkout / "runs/report/index.html").is_file()
