"""`efficiency.json` and `trajectory.json`. What the log does not say is null, never 0."""

from typing import Literal

from screenproof.formats.base import Record
from screenproof.formats.results import Result

EFFICIENCY_FILE = "efficiency.json"
TRAJECTORY_FILE = "trajectory.json"

LogFormat = Literal["mobileforge", "atif", "claude-code", "codex", "gemini-cli"]
Phase = Literal["explore", "write", "verify", "repair", "other"]


class Tokens(Record):
    input_tokens: int | None = None
    """Includes both cache counts."""
    cache_read_tokens: int | None = None
    cache_write_tokens: int | None = None
    output_tokens: int | None = None
    """Includes reasoning."""
    reasoning_tokens: int | None = None
    total_tokens: int | None = None


class Share(Tokens):
    """One model's or one agent's part."""

    calls: int | None = None
    total_sec: float | None = None
    cost_usd: float | None = None


class AgentShare(Share):
    agent: str


class FromLog(Result):
    log_format: LogFormat | None = None
    log_files: list[str] = []
    partial: bool = False
    """The log is cut off or damaged, so the figures are lower bounds. `reason` says how."""
    illustrative: bool = False
    """The log says that its figures are made up."""
    notes: list[str] = []


class EfficiencyResult(Tokens, FromLog):
    """Generation alone: what evaluation cost is in the results of the axes that called a model."""

    llm_call_count: int | None = None
    iteration_count: int | None = None
    llm_time_sec: float | None = None
    pipeline_time_sec: float | None = None
    wall_time_sec: float | None = None
    estimated_cost_usd: float | None = None
    reported_cost_usd: float | None = None
    """The agent's own estimate."""
    priced_at: str | None = None
    """The run's date, for published prices."""
    per_model: dict[str, Share] = {}
    per_agent_summary: list[AgentShare] = []


class TurnRecord(Tokens):
    turn: int
    phase: Phase = "other"
    elapsed_sec: float | None = None
    tools: list[str] = []
    files_written: int = 0
    build_passed: bool | None = None
    """Of the turn's last build or type check. Null if it ran none, or the log hides the result."""


class PhaseRecord(Record):
    turns: int = 0
    input_tokens: int | None = None
    output_tokens: int | None = None
    elapsed_sec: float | None = None


class TokenAttribution(Record):
    """What the input tokens were spent on, from how the prompt grew. The three add up to the turns' input."""

    initial_prompt: int = 0
    own_output: int = 0
    tool_results: int = 0


class BehaviorPatterns(Record):
    tool_calls: dict[str, int] = {}
    failed_tool_calls: int | None = None
    files_written: int | None = None
    write_granularity: float | None = None
    """Files for each turn that wrote any."""
    build_count: int | None = None
    verify_fail_count: int | None = None
    repair_count: int | None = None
    """How often a build passed after one had failed."""
    repair_turns: int | None = None
    last_build_passed: bool | None = None


class TrajectoryResult(FromLog):
    total_iterations: int | None = None
    total_elapsed_sec: float | None = None
    phase_count: int | None = None
    phase_analysis: dict[Phase, PhaseRecord] = {}
    token_attribution: TokenAttribution | None = None
    behavior_patterns: BehaviorPatterns | None = None
    turns: list[TurnRecord] = []
