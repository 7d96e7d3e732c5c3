"""How a generation went, turn by turn."""

from collections import Counter
from itertools import groupby, pairwise
from pathlib import Path

from evaluator.logs.efficiency import wall_seconds
from evaluator.logs.formats import BehaviorPatterns, Phase, PhaseRecord, TokenAttribution, TrajectoryResult, TurnRecord
from evaluator.logs.reading import read_agent_log
from evaluator.logs.session import Turn, total
from evaluator.logs.tools import files_written, has_failed, is_build
from screenproof.formats.results import Outcome


def measure_trajectory(run_dir: Path) -> TrajectoryResult:
    log = read_agent_log(run_dir)
    sessions = sorted(log.sessions, key=lambda session: session.started_at.timestamp() if session.started_at else 0)
    result = TrajectoryResult(
        **log.common_fields(run_dir / "eval"),
        total_iterations=total(session.iterations for session in sessions),
        total_elapsed_sec=wall_seconds(sessions),
    )
    turns = [turn for session in sessions for turn in session.turns]
    counted = sum((Counter(session.tool_counts) for session in sessions), Counter[str]())
    if turns:
        result.turns = _records(turns)
        result.phase_analysis = _phases(result.turns)
        result.phase_count = len(list(groupby(record.phase for record in result.turns)))
        result.token_attribution = _attribution(result.turns)
        if any(turn.tools or turn.build_passed is not None for turn in turns):
            result.behavior_patterns = _behaviour(turns, result.turns)
    elif counted:
        result.behavior_patterns = BehaviorPatterns(tool_calls=dict(counted.most_common()))
    else:
        result.outcome, result.reason = Outcome.NOT_APPLICABLE, result.reason or "the log holds totals, but no turns"
    return result


def _builds(turn: Turn) -> list[bool]:
    """Whether each of the turn's builds passed."""
    failures = [has_failed(tool) for tool in turn.tools if is_build(tool)]
    verdicts = [not failed for failed in failures if failed is not None]
    # The harness's verdict is on the turn's last build, if it ran one through a tool.
    return verdicts if turn.build_passed is None else [*verdicts[:-1], turn.build_passed]


def _records(turns: list[Turn]) -> list[TurnRecord]:
    records = []
    broken = False
    for number, turn in enumerate(turns, 1):
        builds = _builds(turn)
        written = len({name for tool in turn.tools for name in files_written(tool)})
        records.append(
            TurnRecord(
                **turn.tokens.model_dump(),
                turn=number,
                phase=_phase(turn, written, broken),
                elapsed_sec=turn.seconds,
                tools=[tool.name for tool in turn.tools],
                files_written=written,
                build_passed=builds[-1] if builds else None,
            )
        )
        broken = not builds[-1] if builds else broken
    return records


def _phase(turn: Turn, written: int, broken: bool) -> Phase:
    if not written and (turn.build_passed is not None or any(map(is_build, turn.tools))):
        return "verify"
    if not turn.tools:
        return "other"
    return "repair" if broken else "write" if written else "explore"


def _phases(records: list[TurnRecord]) -> dict[Phase, PhaseRecord]:
    groups: dict[Phase, list[TurnRecord]] = {}
    for record in records:
        groups.setdefault(record.phase, []).append(record)
    return {
        phase: PhaseRecord(
            turns=len(group),
            input_tokens=total(record.input_tokens for record in group),
            output_tokens=total(record.output_tokens for record in group),
            elapsed_sec=total(record.elapsed_sec for record in group),
        )
        for phase, group in groups.items()
    }


def _attribution(records: list[TurnRecord]) -> TokenAttribution | None:
    """Each prompt holds the first prompt, then the earlier replies. The rest came from tools."""
    counted = [(record.input_tokens, record) for record in records if record.input_tokens]
    if not counted or not any(record.tools for record in records):
        return None
    shares = TokenAttribution()
    replies = 0
    for prompt, record in counted:
        initial = min(counted[0][0], prompt)
        replies = min(replies, prompt - initial)
        shares.initial_prompt += initial
        shares.own_output += replies
        shares.tool_results += prompt - initial - replies
        replies += max((record.output_tokens or 0) - (record.reasoning_tokens or 0), 0)
    return shares


def _behaviour(turns: list[Turn], records: list[TurnRecord]) -> BehaviorPatterns:
    tools = [tool for turn in turns for tool in turn.tools]
    builds = [passed for turn in turns for passed in _builds(turn)]
    writes = [record.files_written for record in records if record.files_written]
    return BehaviorPatterns(
        tool_calls=dict(Counter(tool.name for tool in tools).most_common()),
        failed_tool_calls=total(map(has_failed, tools)),
        files_written=len({name for tool in tools for name in files_written(tool)}),
        write_granularity=round(sum(writes) / len(writes), 2) if writes else None,
        build_count=len(builds),
        verify_fail_count=builds.count(False),
        repair_count=sum(after and not before for before, after in pairwise(builds)),
        repair_turns=sum(record.phase == "repair" for record in records),
        last_build_passed=builds[-1] if builds else None,
    )
