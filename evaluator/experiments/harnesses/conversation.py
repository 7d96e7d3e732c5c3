"""A built-in harness's talk with its model. Every step is on disk at once, so a resumed run pays for none again."""

import asyncio
import json
import re
from collections.abc import Coroutine, Sequence
from typing import Any

from evaluator.experiments.harnesses.base import Attempt, Outage, Stop, remove_folder
from evaluator.logs.locate import LOGS_FOLDER
from evaluator.logs.recorder import Recorder
from evaluator.logs.session import ToolUse
from screenproof.formats.base import Record, load, save
from screenproof.llm.calls import Call, total_spending
from screenproof.llm.client import ModelClient
from screenproof.llm.messages import Message, Part, Reply, Tool, ToolCall, ToolResults, UserMessage
from screenproof.llm.sender import ModelError, RequestRejected

# Providers also answer 400 for an empty account or a bad setting, which say nothing about the model.
_CONTEXT_IS_FULL = re.compile(
    r"context[ _](length|window|size|limit)|too (long|large)|maximum number of tokens|input tokens exceed", re.I
)


class Turn(Record):
    reply: Reply
    call: Call
    results: list[str] = []
    """Of the tool calls that have been carried out so far."""
    feedback: str | None = None
    """What a reply with no tool call was told."""
    build_passed: bool | None = None


class _Journal(Record):
    turns: list[Turn] = []


class _ContextFull(Exception):
    pass


class Conversation:
    def __init__(
        self, attempt: Attempt, client: ModelClient, harness: str, system: str, tools: Sequence[Tool] = ()
    ) -> None:
        self._attempt, self._client, self._system, self._tools = attempt, client, system, tools
        self._file = attempt.folder / "journal.json"
        self.turns = load(self._file, _Journal).turns if self._file.exists() else []
        if not self.turns:
            attempt.start_afresh(attempt.task.prompt, system)
        self._opening: list[Part] = []
        # The log is written again from the journal, so that the two agree wherever the run was interrupted.
        remove_folder(attempt.folder / LOGS_FOLDER)
        self._log = Recorder(attempt.folder, harness, attempt.model, attempt.task.prompt)
        for turn in self.turns:
            self._log.record(turn.call, turn.reply.text)
            self._log_tools(turn)

    async def within_limits(self, work: Coroutine[Any, Any, Stop]) -> Stop:
        self._report()
        try:
            async with asyncio.timeout(self._attempt.seconds_left):
                return await work
        except TimeoutError:
            if not self.turns:
                raise Outage(f"{self._client.name} gave no reply at all within the run's time limit") from None
            return "out_of_time"
        except _ContextFull:
            return "out_of_context"

    async def next_turn(self) -> Turn:
        self._opening = self._opening or await asyncio.to_thread(self._attempt.task.parts)
        try:
            answer = await self._client.converse(self._messages(), system=self._system, tools=self._tools)
        except ModelError as error:
            if isinstance(error, RequestRejected) and self.turns and _CONTEXT_IS_FULL.search(str(error)):
                raise _ContextFull from error
            raise Outage(str(error)) from error
        turn = Turn(reply=answer.value, call=answer.calls[0])
        self.turns.append(turn)
        self._save()
        self._log.record(turn.call, turn.reply.text)
        return turn

    def note_results(self) -> None:
        """Store what has been added to the last turn."""
        self._save()
        self._log_tools(self.turns[-1])

    def _messages(self) -> list[Message]:
        messages: list[Message] = [UserMessage(self._opening)]
        for turn in self.turns:
            results = ToolResults(list(zip(turn.reply.tool_calls, turn.results, strict=True)))
            messages += [turn.reply, results if turn.results else UserMessage([turn.feedback or ""])]
        return messages

    def _save(self) -> None:
        save(self._file, _Journal(turns=self.turns))
        self._report()

    def _report(self) -> None:
        status, spending = self._attempt.status, total_spending([turn.call for turn in self.turns])
        status.turn, status.cost_usd = len(self.turns), spending.cost_usd
        status.input_tokens = spending.usage.input_tokens if spending.usage else None
        status.output_tokens = spending.usage.output_tokens if spending.usage else None
        self._attempt.report()

    def _log_tools(self, turn: Turn) -> None:
        done = zip(turn.reply.tool_calls, turn.results, strict=False)
        self._log.record_tools([ToolUse(call.name, _arguments(call), text) for call, text in done], turn.build_passed)


def _arguments(call: ToolCall) -> dict[str, Any]:
    try:
        arguments = json.loads(call.arguments)
    except (ValueError, RecursionError):
        arguments = None
    return arguments if isinstance(arguments, dict) else {"unparsed": call.arguments}
