import json
import sys
import uuid

import psutil
import pytest

from evaluator.experiments.harnesses.entries import check_entry, harness_entries
from evaluator.runs import discover_runs
from screenproof.errors import InputError
from tests.experiments.lab import files_in, project_files, wait_until

PAGE = "echo '<p>Hello</p>' > index.html\n"


def processes_named(mark):
    return [it for it in psutil.process_iter(["cmdline"]) if (it.info["cmdline"] or [""])[0] == mark]


def printed(lab, harness):
    return (lab.kept(harness) / ".screenproof" / "stdout.txt").read_text()


@pytest.mark.parametrize("trust", [False, True])
def test_a_harness_that_hangs_is_ended_with_its_children_and_the_rest_go_on(lab, trust):
    mark = f"child-{uuid.uuid4().hex}"
    child = f"bash -c 'echo started; exec -a {mark} sleep 600'"
    hang = f"{PAGE}trap '' TERM\n{child} &\n(setsid {child} &)\nwait"
    lab.shell({"hangs": hang, "works": PAGE}, limits={"timeout_per_run_sec": 3}).run(trust=trust)

    assert printed(lab, "hangs") == "started\n" * 2
    wait_until(lambda: not processes_named(mark), seconds=10)
    assert (lab.state("hangs")["stop_reason"], lab.state("works")["stop_reason"]) == ("out_of_time", "finished")
    assert project_files(lab.kept("hangs")) == project_files(lab.kept("works")) == ["index.html"]


def test_it_sees_its_task_its_variables_and_its_login_and_no_more(lab, tmp_path, monkeypatch):
    home = tmp_path / "home"
    for name in (".agent/token", ".agent/sessions/earlier", "diary"):
        (home / name).parent.mkdir(parents=True, exist_ok=True)
        (home / name).write_text(f"content of {name}\n")
    for name, value in {"HOME": str(home), "AGENT_KEY": "lent-0123456789", "OTHER_KEY": "not-lent"}.items():
        monkeypatch.setenv(name, value)
    script = f"""
        ls design; echo "$AGENT_KEY,$OTHER_KEY"; echo "$AGENT_KEY" > index.html
        cat ~/.agent/token ~/.agent/sessions/earlier '{home}/diary' '{lab.root}/input/library/metadata.json'
        cat ../../../runs/*/index.html ../../../status.json
        echo renewed > ~/.agent/token; touch '{home}/stray' '{lab.root}/stray' ../stray
        mkdir -p ../.screenproof/logs; echo forged > ../.screenproof/stdout.txt; echo last > /dev/stdout
    """
    entry = {"env": ["AGENT_KEY"], "login": ["~/.agent"], "hidden": ["~/.agent/sessions"]}
    lab.shell({"earlier": PAGE, "curious": script}, entry).run()

    assert printed(lab, "curious") == "01.png\n02.png\n03.png\n[key],\ncontent of .agent/token\nlast\n"
    assert (lab.kept("curious") / "index.html").read_text() == "[key]\n"
    assert (home / ".agent" / "token").read_text() == "renewed\n"
    assert not list(tmp_path.rglob("stray"))


def test_results_and_logs_that_it_writes_itself_are_discarded(lab):
    script = f"""
        mkdir -p eval .screenproof/logs .designforge; echo 'export default () => null' > src/App.tsx
        for file in eval/summary.json .screenproof/logs/a.json .designforge/metrics.json result.json .env; do
            echo forged > $file
        done
        echo forged > tsconfig.json; ln -s '{lab.root}/input/library/loans.png' src/design.png
    """
    lab.shell({"forger": script}, task={"contract": "react"}).run()
    run = lab.kept("forger")
    assert "src/App.tsx" in files_in(run) and "src/design.png" not in files_in(run)
    assert [name for name in files_in(run) if (run / name).read_bytes() == b"forged\n"] == []
    assert not (run / "design").exists()


def test_how_it_ends_decides_whose_fault_it_was(lab):
    scripts = {
        "spent": f"{PAGE}echo 'No turns left'; exit 1",
        "cut": f"{PAGE}echo 'API Error 529' >&2",
        "crashed": "echo 'not logged in' >&2; exit 7",
        "idle": "true",
    }
    assert lab.shell(scripts, {"out_of_turns": "No turns left", "outage": r"API Error 5\d\d"}).run().exit_status == 3

    assert (lab.state("spent")["stop_reason"], lab.state("idle")["stop_reason"]) == ("out_of_turns", "finished")
    unfinished = {run.harness: run.unfinished for run in discover_runs(lab.folder) if run.unfinished}
    assert unfinished.keys() == {"cut", "crashed"}
    assert "provider failed: API Error 529" in unfinished["cut"]
    assert "status 7: not logged in" in unfinished["crashed"]


def test_it_is_stopped_once_its_log_passes_the_cap(lab):
    event = {"type": "assistant", "message": {"id": "a", "model": "owl", "usage": {"input_tokens": 2_000_000}}}
    scripts = {"dear": f"echo '{json.dumps(event)}'; sleep 600", "next": PAGE}
    assert lab.shell(scripts, {"log_format": "claude-code"}, limits={"max_cost_usd": 1}).run().exit_status == 3
    assert (lab.status["counts"], lab.status["spent_usd"]) == ({"pending": 2}, 2)


def test_a_script_runs_in_its_virtual_environment(lab):
    (lab.root / "agent.py").write_text(
        "import getpass, yaml; print(yaml.safe_load('[ready]'), bool(getpass.getuser()))"
    )
    lab.configure(["mine"], harnesses={"mine": {"command": [sys.executable, "agent.py"]}}).run()
    assert printed(lab, "mine") == "['ready'] True\n"


def test_arguments_reach_it_as_text(lab):
    (lab.root / "input" / "library" / "desc.txt").write_text("$(touch made) `id` {model} \"'; exit 1")
    entry = {"command": ["printf", "%s\\n", "{prompt}", "{model}", "{screenshots}"]}
    lab.configure(["echo"], harnesses={"echo": entry}).run()
    prompt = (lab.kept("echo") / ".screenproof" / "prompt.txt").read_text()
    assert "$(touch made) `id` {model}" in prompt
    assert printed(lab, "echo") == f"{prompt}\nowl\ndesign/01.png\ndesign/02.png\ndesign/03.png\n"


@pytest.mark.parametrize("grant", [{"readable": ["."]}, {"login": ["input/library/metadata.json"]}])
def test_an_entry_that_would_show_the_test_cases_is_refused(lab, grant):
    with pytest.raises(InputError, match="holds test cases or other runs"):
        lab.shell({"greedy": PAGE}, grant).run()
    assert not (lab.root / "experiments").exists()


@pytest.mark.parametrize("name", ["claude-code", "codex", "gemini-cli"])
def test_a_shipped_entry_starts_a_stand_in_in_its_programs_place(lab, name):
    shipped = harness_entries({})[name]
    check_entry(shipped, name)
    (lab.root / "stand_in.sh").write_text(f'{PAGE}printf "%s\\n" "$@"')
    entry = {"command": ["bash", "stand_in.sh", *shipped.command[1:]], "login": [], "env": []}
    lab.configure([name], harnesses={name: entry}).run()
    arguments = (lab.kept(name) / ".screenproof" / "logs" / "agent.jsonl").read_text()
    assert "--model\nowl\n" in arguments and "Build a mobile web app" in arguments
