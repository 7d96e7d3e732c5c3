"""Turns, tools, builds and repairs."""

import pytest

from evaluator.logs.recorder import Recorder
from evaluator.logs.session import ToolUse
from evaluator.logs.tools import files_written, is_build
from evaluator.logs.trajectory import measure_trajectory
from screenproof.llm.calls import Call
from screenproof.llm.prices import Usage
from tests.logs.samples import LOGS, TYPE_ERROR


@pytest.mark.parametrize("name", sorted(LOGS.keys() - {"claude result", "gemini summary", "metrics"}))
def test_a_write_and_a_failed_build_in_each_format(run_with, name):
    found = measure_trajectory(run_with(LOGS[name]))
    assert [(turn.phase, turn.files_written, turn.build_passed) for turn in found.turns] == [
        ("write", 1, None),
        ("verify", 0, False),
    ]


def test_logs_without_tools_claim_no_builds(run_with):
    assert measure_trajectory(run_with(LOGS["claude result"])).outcome == "n/a"
    calls = measure_trajectory(run_with(LOGS["metrics"]))
    assert ([turn.elapsed_sec for turn in calls.turns], calls.behavior_patterns) == ([7, 2.5], None)
    counted = measure_trajectory(run_with(LOGS["gemini summary"])).behavior_patterns
    assert (counted.tool_calls, counted.verify_fail_count) == ({"write_file": 2, "run_shell_command": 1}, None)


def test_a_session_with_a_repair(tmp_path):
    def write(path, output="Written"):
        return ToolUse("write_file", {"path": path}, output)

    steps = [
        ([ToolUse("list_files", {}, "src/main.tsx")], None),
        ([write("src/App.tsx"), write("src/Tab.tsx"), write("index.html", "Error: it is the scaffold's.")], None),
        ([ToolUse("run_command", {"cmd": "npx tsc | tail"}, TYPE_ERROR)], None),
        ([ToolUse("read_file", {"path": "src/App.tsx"}, "export {}")], None),
        ([write("./src/App.tsx")], None),
        ([ToolUse("task_done", {}, "It builds.")], True),
    ]
    recorder = Recorder(tmp_path, "agentic", "owl")
    for number, (tools, verdict) in enumerate(steps):
        usage = Usage(input_tokens=1000 + 100 * number, output_tokens=50, reasoning_tokens=20)
        recorder.record(Call(model="owl", usage=usage, elapsed_sec=2))
        recorder.record_tools(tools, verdict)
    found = measure_trajectory(tmp_path)
    assert [turn.phase for turn in found.turns] == ["explore", "write", "verify", "repair", "repair", "verify"]
    assert (found.total_iterations, found.phase_count) == (6, 5)
    assert found.phase_analysis["repair"].model_dump() == {
        **{"turns": 2, "input_tokens": 1300 + 1400, "output_tokens": 100, "elapsed_sec": 4}
    }
    assert found.token_attribution.model_dump() == {
        **{"initial_prompt": 6 * 1000, "own_output": 15 * 30, "tool_results": 15 * 70}
    }
    assert found.behavior_patterns.model_dump() == {
        "tool_calls": {"write_file": 4, "list_files": 1, "run_command": 1, "read_file": 1, "task_done": 1},
        **{"failed_tool_calls": 2, "files_written": 2, "write_granularity": 1.5, "build_count": 2},
        **{"verify_fail_count": 1, "repair_count": 1, "repair_turns": 2, "last_build_passed": True},
    }


@pytest.mark.parametrize(
    ("command", "builds"),
    [
        ("cd app && CI=1 npm run build 2>&1 | tail -20", True),
        ('/bin/zsh -lc "timeout 60 npx --yes tsc -b"', True),
        ("time ./node_modules/.bin/vite build", True),
        ("npm exec -- tsc", True),
        ("pnpm build", True),
        ("npx tsc --version", False),
        ("cat tsconfig.json; grep 'npm run build' README.md", False),
        ("cat > README.md <<'EOF'\nnpm run build\nEOF", False),
    ],
)
def test_which_commands_are_builds(command, builds):
    assert is_build(ToolUse("Bash", {"command": command})) is builds


@pytest.mark.parametrize(
    ("tool", "files"),
    [
        (ToolUse("Bash", {"command": "cat > a.ts <<E\n1\nE\necho 2 | tee -a 'b.css'; cat c.ts"}), {"a.ts", "b.css"}),
        (ToolUse("batch_str_replace", {"edits": [{"path": "a"}, {"path": "a"}, {"path": "b"}]}), {"a", "b"}),
        (ToolUse("str_replace_editor", {"command": "view", "path": "a"}), set()),
        (ToolUse("str_replace_editor", {"command": "create", "path": "a"}, failed=True), set()),
        (ToolUse("TodoWrite", {"path": "a"}), set()),
    ],
)
def test_which_tools_write(tool, files):
    assert files_written(tool) == files
