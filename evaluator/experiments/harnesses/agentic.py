"""A tool loop: the model writes files and runs commands until its project builds, or its turns run out."""

import tempfile
from dataclasses import dataclass
from pathlib import Path

from evaluator.experiments.harnesses.base import Attempt, Stop
from evaluator.experiments.harnesses.conversation import Conversation, Turn
from evaluator.experiments.harnesses.tools import DONE, TOOLS, Toolbox
from evaluator.experiments.keeping import generated_files
from evaluator.experiments.task import prompt_text
from screenproof.build import build_project
from screenproof.build.fault import ProjectFault
from screenproof.build.listing import copy_files
from screenproof.formats.config import ToolSettings
from screenproof.llm.client import ModelClient


@dataclass(frozen=True)
class Agentic:
    client: ModelClient
    settings: ToolSettings
    secrets: tuple[str, ...] = ()

    async def generate(self, attempt: Attempt) -> Stop:
        talk = Conversation(attempt, self.client, "agentic", prompt_text("agentic", turns=attempt.max_turns), TOOLS)
        return await talk.within_limits(self._loop(talk, attempt))

    async def _loop(self, talk: Conversation, attempt: Attempt) -> Stop:
        toolbox = Toolbox(attempt, self.settings)
        turn = talk.turns[-1] if talk.turns else await talk.next_turn()
        while turn.reply.finish != "refused":
            for call in turn.reply.tool_calls[len(turn.results) :]:
                turn.results.append(await (_check(turn, attempt) if call.name == DONE else toolbox.use(call)))
                if call.name != DONE and turn.build_passed:
                    turn.build_passed = None  # The project may have changed since it passed.
                talk.note_results()
            if not turn.reply.tool_calls and turn.feedback is None:
                turn.feedback = (
                    prompt_text("cut_off") if turn.reply.finish == "cut_off" else await _check(turn, attempt)
                )
                talk.note_results()
            if turn.build_passed:
                return "finished"
            if len(talk.turns) >= attempt.max_turns:
                return "out_of_turns"
            turn = await talk.next_turn()
        return "refused"


async def _check(turn: Turn, attempt: Attempt) -> str:
    """Build what would be kept, as the evaluation will. It then finds this build in the cache."""
    turn.build_passed = False
    with tempfile.TemporaryDirectory(prefix="screenproof-") as folder:
        try:
            copy_files(generated_files(attempt.project, attempt.task), Path(folder))
        except (ProjectFault, OSError) as fault:
            return f"Error: the project cannot be read: {fault}"
        result = (await build_project(Path(folder), attempt.build)).result
    if result.build_passed:
        turn.build_passed = True
        return "The project builds."
    errors = [*result.tsc_errors, *result.vite_errors] or [result.reason or ""]
    return "\n".join(["Error: the project does not build. Repair it, then call task_done.", *errors])
