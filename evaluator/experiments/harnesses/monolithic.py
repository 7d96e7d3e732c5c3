"""One call, whose reply holds every file."""

import contextlib
import re
from dataclasses import dataclass

from evaluator.experiments.harnesses.base import Attempt, Stop
from evaluator.experiments.harnesses.conversation import Conversation
from evaluator.experiments.harnesses.file_tools import ProjectFiles, ToolFault
from evaluator.experiments.keeping import HTML_FILE
from evaluator.experiments.task import prompt_text
from evaluator.pages.completions import extract_html
from screenproof.llm.client import ModelClient

_OPENING = re.compile(r"""<file\s+(?:path|name)\s*=\s*["']([^"'<>\n]+)["']\s*>""")
_FENCED = re.compile(r"(`{3,})[^\n]*\n(.*)\n\1", re.DOTALL)
# The form that models fall back on: a line that is only a path, in any markup, and then a fence.
_TITLED = re.compile(r"^[#*`/ ]*(?:[Ff]ile: *`?)?([\w./-]+\.\w+)[*`: ]*\n+(`{3,})[^\n]*\n(.*?)\n\2", re.M | re.S)


@dataclass(frozen=True)
class Monolithic:
    client: ModelClient
    secrets: tuple[str, ...] = ()

    async def generate(self, attempt: Attempt) -> Stop:
        talk = Conversation(attempt, self.client, "monolithic", prompt_text("monolithic"))
        return await talk.within_limits(self._write(talk, attempt))

    async def _write(self, talk: Conversation, attempt: Attempt) -> Stop:
        reply = (talk.turns[0] if talk.turns else await talk.next_turn()).reply
        files = files_in(reply.text)
        if attempt.task.contract == "html" and HTML_FILE not in files and (page := extract_html(reply.text)):
            files = {HTML_FILE: page}
        project = ProjectFiles(attempt.project, attempt.task.fixed_files)
        for path, content in files.items():
            with contextlib.suppress(ToolFault, OSError):
                project.write(path, content)
        return "finished" if reply.finish == "complete" else reply.finish


def files_in(reply: str) -> dict[str, str]:
    """Each file's content by its path. One that was cut off is kept as far as it goes."""
    reply = reply.rpartition("</think>")[2].replace("\r\n", "\n")
    _, *pieces = _OPENING.split(reply)
    files = {}
    for path, rest in zip(pieces[::2], pieces[1::2], strict=True):
        content = rest.rsplit("</file>", 1)[0].strip()
        fenced = _FENCED.fullmatch(content)
        files[path.strip()] = f"{fenced[2] if fenced else content}\n"
    return files or {path: f"{content}\n" for path, _, content in _TITLED.findall(reply)}
