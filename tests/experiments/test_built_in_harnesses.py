import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from evaluator.experiments.harnesses.file_tools import ProjectFiles, ToolFault
from evaluator.experiments.harnesses.monolithic import files_in as files_in_reply
from evaluator.experiments.scaffold import scaffold_files
from tests.experiments.lab import APP, DONE, ONE_PAGE, calls, files_in, project_files, write
from tests.support.model_server import PROVIDERS, Say
from tests.support.tiny_app import CHILD_CASE, GOOD


def tool_results(run):
    (log,) = (run / ".screenproof" / "logs").iterdir()
    steps = json.loads(log.read_text())["steps"]
    return [result["content"] for step in steps for result in step.get("observation", {}).get("results", [])]


@pytest.mark.parametrize("provider", PROVIDERS)
def test_every_provider_gets_the_same_task_and_it_is_stored(lab, serve, provider):
    server = serve(calls(write("index.html", GOOD)), calls(DONE))
    lab.configure(["agentic"], [f"{provider}/owl"]).run()

    prompt = (lab.kept("agentic") / ".screenproof" / "prompt.txt").read_text()
    assert prompt in server.requests[0].text
    assert len(server.requests[0].images) == 3
    assert "390 CSS pixels wide and 844 high" in prompt
    assert "renewal is opened from loans. Trigger: Tap 'Renew all'" in prompt
    assert CHILD_CASE not in json.dumps(server.requests[0].body)
    assert lab.state("agentic")["stop_reason"] == "finished"


def test_one_reply_fills_the_scaffold_and_nothing_else(lab, serve):
    paths = ["src/App.tsx", "package.json", "../escaped.txt", "eval/summary.json", ".env", "result.json"]
    serve("".join(f'<file path="{path}">\n{APP}</file>\n' for path in paths))
    lab.configure(["monolithic"], task={"contract": "react"}).run()

    run = lab.kept("monolithic")
    assert project_files(run) == sorted([*scaffold_files(), "src/App.tsx"])
    assert (run / "package.json").read_bytes() == scaffold_files()["package.json"].read_bytes()
    assert not list(lab.root.rglob("escaped.txt"))


@pytest.mark.parametrize(
    "reply",
    [
        'Here:\r\n<file path="a.ts">\r\nlet a;\r\n</file> Done.',
        "<file name='a.ts'>\n```ts\nlet a;\n```\n</file>",
        '<think><file path="b.ts">no</file></think><file path="a.ts">let a;',
        "### `a.ts`\n\n```ts\nlet a;\n```",
    ],
)
def test_files_are_read_as_models_write_them(reply):
    assert files_in_reply(reply) == {"a.ts": "let a;\n"}


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.dictionaries(st.from_regex(r"[\w/]{1,9}\.tsx", fullmatch=True), st.text("ab<>/{}` \n", max_size=30)))
def test_any_files_survive_a_reply(files):
    files = {path: f"a{content}b\n" for path, content in files.items()}
    assert files_in_reply("".join(f'<file path="{path}">\n{text}</file>\n' for path, text in files.items())) == files


@pytest.mark.parametrize(
    ("later", "stop", "limits"),
    [
        (calls(("list_files", {})), "out_of_turns", {"max_turns": 3}),
        (Say("maximum context length exceeded", status=400), "out_of_context", {}),
        (Say(finish="refused"), "refused", {}),
    ],
)
def test_a_model_at_its_limit_keeps_what_it_left(lab, serve, later, stop, limits):
    server = serve(calls(write("index.html", GOOD)), later)
    assert lab.configure(["agentic"], limits=limits).run().exit_status == 0

    state = lab.state("agentic")
    assert (state["status"], state["stop_reason"], state["generation_success"]) == ("generated", stop, False)
    assert len(server.requests) == limits.get("max_turns", 2)
    assert (lab.kept("agentic") / "index.html").read_text() == GOOD


def test_a_model_out_of_time_keeps_what_it_left_unless_it_never_answered(lab, serve):
    serve(calls(write("index.html", GOOD)), Say(status=503), Say(status=503), Say(hang=True))
    # The first turn is taken under a long limit, so that no speed of the machine can change the ending.
    lab.configure(["agentic"], ["openai/owl", "openai/lark"]).run()
    limits = {"timeout_per_run_sec": 0.3}
    lab.configure(["agentic"], ["openai/owl", "openai/lark"], limits=limits).run(resume=True)

    assert lab.state("agentic")["stop_reason"] == "out_of_time"
    assert (lab.kept("agentic") / "index.html").read_text() == GOOD
    assert "no reply at all" in lab.state("agentic", "lark")["llm_call_error"]


def test_a_cut_off_reply_is_kept_as_far_as_it_goes(lab, serve):
    serve(Say(ONE_PAGE[:200], finish="cut_off"))
    lab.configure(["monolithic"]).run()
    assert lab.state("monolithic")["stop_reason"] == "cut_off"
    assert GOOD.startswith((lab.kept("monolithic") / "index.html").read_text().strip())


def test_the_tools_do_their_work_and_name_the_models_mistakes(lab, serve):
    edit = {"path": "notes/a.txt", "old_string": "one", "new_string": "three"}
    asked = [
        (write("notes/a.txt", "one\ntwo two"), "Wrote notes/a.txt."),
        (("batch_str_replace", {"edits": [edit, edit | {"old_string": "two"}]}), "holds 'two' 2 times"),
        (("batch_str_replace", {"edits": [edit]}), "Edited notes/a.txt."),
        (("read_file", {"path": "notes/a.txt"}), "three\ntwo two"),
        (("grep", {"pattern": "two", "glob": "*.txt"}), "notes/a.txt:2: two two"),
        (("list_files", {"directory": "notes"}), "notes/a.txt"),
        (("run_command", {"cmd": "wc -l a.txt; exit 4", "cwd": "notes"}), "Exit code 4.\n1 a.txt"),
        (("delete_file", {"path": "notes/a.txt"}), "Deleted"),
        (("read_file", {"path": "notes/a.txt"}), "is not a file"),
        (("write_file", {"path": "a"}), "content: Field required"),
        (("paint", {}), "there is no tool 'paint'"),
        (DONE, "No project was produced"),
    ]
    serve(calls(*(call for call, _ in asked)), calls(write("index.html", GOOD), DONE))
    lab.configure(["agentic"]).run()
    for (_, expected), result in zip(asked, tool_results(lab.kept("agentic"))[:-2], strict=True):
        assert expected in result


def test_the_agent_can_run_the_scaffolds_own_build(lab, serve):
    serve(calls(write("src/App.tsx", APP), ("run_command", {"cmd": "npm run build && ls dist"})))
    lab.configure(["agentic"], task={"contract": "react"}, limits={"max_turns": 1}).run()
    result = tool_results(lab.kept("agentic"))[1]
    assert result.startswith("Exit code 0.") and result.endswith("index.html\n")
    assert project_files(lab.kept("agentic")) == sorted([*scaffold_files(), "src/App.tsx"])


def test_the_agent_reaches_nothing_outside_its_project(lab, serve):
    outside, truth = lab.root / "outside.txt", lab.root / "input" / "library" / "metadata.json"
    refused = [
        write(str(outside), "x"),
        write("../../../../../outside.txt", "x"),
        write("way-out/outside.txt", "x"),
        ("read_file", {"path": "way-out/input/library/metadata.json"}),
        ("delete_file", {"path": str(truth)}),
    ]
    script = f"ln -s '{lab.root}' way-out; echo x > '{outside}'; cat '{truth}'; env"
    server = serve(calls(("run_command", {"cmd": script}), *refused, write("index.html", GOOD)), calls(DONE))
    lab.configure(["agentic"]).run()

    assert all("is outside the project" in result for result in tool_results(lab.kept("agentic"))[1:6])
    assert truth.exists() and not outside.exists()
    assert "page_relationships" not in server.requests[1].text and "OPENAI_API_KEY" not in server.requests[1].text


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.lists(st.sampled_from(["..", ".", "a", "link", "project", "..\\", "\0", "~"]), min_size=1, max_size=5))
def test_no_path_writes_outside_the_project(tmp_path_factory, parts):
    folder = tmp_path_factory.mktemp("paths")
    project = folder / "1" / "2" / "3" / "4" / "5" / "project"
    project.mkdir(parents=True)
    (project / "link").symlink_to(project.parent)
    try:
        ProjectFiles(project, ()).write("/".join([*parts, "file"]), "x")
    except ToolFault:
        assert files_in(folder) == []
    else:
        (written,) = files_in(folder)
        assert (folder / written).is_relative_to(project)
