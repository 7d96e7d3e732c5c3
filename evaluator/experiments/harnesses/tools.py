"""The built-in agent's tools. They have MobileForge's names and arguments."""

import asyncio
import contextlib
import tempfile
from collections import defaultdict
from fnmatch import fnmatch
from pathlib import Path
from typing import ClassVar

from pydantic import BaseModel, ValidationError

from evaluator.experiments.harnesses.base import Attempt, unlock_folder
from evaluator.experiments.harnesses.file_tools import ProjectFiles, ToolFault
from evaluator.experiments.harnesses.programs import node_tools
from screenproof.formats.config import ToolSettings
from screenproof.llm.messages import Tool, ToolCall
from screenproof.sandbox import Job, Limits, run_job

DONE = "task_done"
COMMAND_LIMITS = Limits(cpu_seconds=180, wall_seconds=180)


class _FileTool(BaseModel):
    name: ClassVar[str]

    def apply(self, files: ProjectFiles) -> str:
        raise NotImplementedError


class WriteFile(_FileTool):
    """Create a file, or replace it."""

    name = "write_file"
    path: str
    content: str

    def apply(self, files: ProjectFiles) -> str:
        files.write(self.path, self.content)
        return f"Wrote {self.path}."


class ReadFile(_FileTool):
    """Read a file, or its first max_chars characters."""

    name = "read_file"
    path: str
    max_chars: int | None = None

    def apply(self, files: ProjectFiles) -> str:
        return files.read(self.path)[: max(self.max_chars or 0, 0) or None]


class DeleteFile(_FileTool):
    """Delete a file."""

    name = "delete_file"
    path: str

    def apply(self, files: ProjectFiles) -> str:
        files.changeable(self.path).unlink()
        return f"Deleted {self.path}."


class ListFiles(_FileTool):
    """List the files in a folder and below it, or those that match a pattern such as *.tsx."""

    name = "list_files"
    directory: str = "."
    pattern: str | None = None

    def apply(self, files: ProjectFiles) -> str:
        return "\n".join(_matching(files.names(self.directory), self.pattern))


class Grep(_FileTool):
    """Find the lines that hold a literal text, in all files or those that match a glob."""

    name = "grep"
    pattern: str
    directory: str = "."
    glob: str | None = None

    def apply(self, files: ProjectFiles) -> str:
        found = []
        for name in _matching(files.names(self.directory), self.glob):
            with contextlib.suppress(ToolFault):
                lines = enumerate(files.read(name).splitlines(), 1)
                found += [f"{name}:{number}: {line}" for number, line in lines if self.pattern in line]
        return "\n".join(found)


class Edit(BaseModel):
    path: str
    old_string: str
    new_string: str


class Replace(_FileTool):
    """Replace texts in files. Each old_string must occur exactly once, or none of that file's edits is made."""

    name = "batch_str_replace"
    edits: list[Edit]

    def apply(self, files: ProjectFiles) -> str:
        by_file = defaultdict(list)
        for edit in self.edits:
            by_file[edit.path].append(edit)
        return "\n".join(_edited(files, path, edits) for path, edits in by_file.items())


class RunCommand(BaseModel):
    """Run a shell command in the project, or in its folder cwd, for at most 180 seconds."""

    cmd: str
    cwd: str | None = None


class TaskDone(BaseModel):
    """Say that the app is complete. The project is checked, and any errors come back."""

    summary: str = ""


_ARGUMENTS: dict[str, type[BaseModel]] = {
    **{tool.name: tool for tool in (WriteFile, ReadFile, DeleteFile, ListFiles, Grep, Replace)},
    "run_command": RunCommand,
    DONE: TaskDone,
}
TOOLS = [Tool(name, arguments.__doc__ or "", arguments) for name, arguments in _ARGUMENTS.items()]


class Toolbox:
    def __init__(self, attempt: Attempt, settings: ToolSettings) -> None:
        self._attempt, self._settings = attempt, settings
        self._files = ProjectFiles(attempt.project, attempt.task.fixed_files)

    async def use(self, call: ToolCall) -> str:
        """The tool's result. The model's own mistakes come back to it as text."""
        if call.name not in _ARGUMENTS:
            return f"Error: there is no tool '{call.name}'. The tools are {', '.join(_ARGUMENTS)}."
        try:
            asked = _ARGUMENTS[call.name].model_validate_json(call.arguments or "{}")
            if isinstance(asked, RunCommand):
                return await self._run(asked)
            assert isinstance(asked, _FileTool)
            return _shortened(asked.apply(self._files), self._settings.read_file_max_chars) or "Nothing."
        except ValidationError as error:
            problems = (f"{'.'.join(map(str, item['loc'])) or 'arguments'}: {item['msg']}" for item in error.errors())
            return f"Error: {'; '.join(problems)}."
        except ToolFault as fault:
            return f"Error: {fault}."
        except (FileNotFoundError, FileExistsError, IsADirectoryError, NotADirectoryError, PermissionError) as error:
            return f"Error: {error.strerror}."

    async def _run(self, asked: RunCommand) -> str:
        attempt, cwd = self._attempt, self._files.locate(asked.cwd or ".")
        if not cwd.is_dir():
            raise ToolFault(f"{asked.cwd} is not a folder")
        with tempfile.TemporaryDirectory(prefix="screenproof-", ignore_cleanup_errors=True) as folder:
            scratch = Path(folder).resolve()
            readable, environment = node_tools(attempt, scratch)
            # As a file, since an argument's length is limited.
            (scratch / "command.sh").write_bytes(asked.cmd.encode(errors="replace"))
            job = Job(
                ["bash", scratch / "command.sh"],
                scratch,
                cwd,
                readable,
                [attempt.project],
                environment | {"npm_config_offline": "true"},
                confined=not attempt.build.trust_projects,
                limits=COMMAND_LIMITS,
            )
            done = await run_job(job)
        await asyncio.to_thread(unlock_folder, attempt.project)
        ending = f"Stopped at the limit of {done.exceeded}." if done.exceeded else f"Exit code {done.status}."
        output = done.output.replace(str(attempt.project), ".")
        return f"{ending}\n{_shortened(output, self._settings.run_command_max_output_chars)}"


def _matching(names: list[str], pattern: str | None) -> list[str]:
    return [name for name in names if fnmatch(f"/{name}", f"*/{(pattern or '*').replace('**/', '*')}")]


def _edited(files: ProjectFiles, path: str, edits: list[Edit]) -> str:
    try:
        text = files.read(path)
        for edit in edits:
            if (count := text.count(edit.old_string)) != 1:
                raise ToolFault(f"{path} holds {edit.old_string[:60]!r} {count} times, so it is unchanged")
            text = text.replace(edit.old_string, edit.new_string)
        files.write(path, text)
    except ToolFault as fault:
        return f"Error: {fault}."
    return f"Edited {path}."


def _shortened(text: str, limit: int) -> str:
    """Its start and its end, where a command prints its verdict."""
    if not 0 < limit < len(text):
        return text
    return f"{text[: limit // 2]}\n[{len(text) - limit} characters left out]\n{text[len(text) - limit // 2 :]}"
