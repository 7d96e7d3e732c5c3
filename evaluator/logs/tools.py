"""What a use of a tool did, whichever agent's tool it is."""

import posixpath
import re

from evaluator.logs.documents import objects, words
from evaluator.logs.session import ToolUse

_WRITES = re.compile(r"(?<!todo)write(?!_todos|_stdin)|edit|replace|patch|file_change|create_file|delete_file", re.I)
_PATH_KEYS = ("path", "file_path", "absolute_path", "notebook_path")
_PATCHED = re.compile(r"^\*\*\* (?:Add|Update|Delete) File: (.+)$", re.MULTILINE)
_REDIRECTED = re.compile(r"(?:\bcat(?: +<<-? *\S+)? *>>?|\btee(?: -a)? ) *['\"]?([\w./@-]+\.\w+)")
_HEREDOC_BODY = re.compile(r"<<-? *['\"]?(\w+)['\"]?.*?(?:^\1$|\Z)", re.DOTALL | re.MULTILINE)
_BUILDS = re.compile(
    r"(?:^|[;&|(\n]|-l?c )[ '\"]*(?:time |timeout \S+ |[A-Z_]+=\S{0,200} )*"
    r"(?:npx (?:-\S+ )*|bunx |(?:npm|pnpm|yarn) (?:exec )?(?:-- )?|\S{0,200}\.bin/)?"
    r"(?:tsc(?![\w-]| (?:--version|-v|--init))|vite build"
    r"|(?:npm|pnpm|yarn|bun) (?:--prefix \S+ )?(?:run )?(?:build|type-?check))"
)
# A build piped to `tail` exits with 0 whatever happened, so its output is read too.
_FAILED = re.compile(
    r"error TS\d+|error during build|Build failed|npm (?:ERR!|error)|exit(?:ed with)?[ _]code\W{0,3}[1-9]", re.I
)


def files_written(tool: ToolUse) -> set[str]:
    # A shell command may write its files and then fail at something else.
    if has_failed(tool) and (_WRITES.search(tool.name) or not _command(tool)):
        return set()
    arguments = tool.arguments
    script = f"{_command(tool)}\n{words(arguments.get('input'))}"
    files = {*_PATCHED.findall(script), *_REDIRECTED.findall(script)}
    if _WRITES.search(tool.name) and arguments.get("command") != "view":
        holders = [arguments, *(item for key in ("edits", "changes", "files") for item in objects(arguments.get(key)))]
        files |= {words(holder.get(key)) for holder in holders for key in _PATH_KEYS}
    return {posixpath.normpath(name) for name in files if name}


def is_build(tool: ToolUse) -> bool:
    return bool(_BUILDS.search(_HEREDOC_BODY.sub("", _command(tool))))


def has_failed(tool: ToolUse) -> bool | None:
    """None if the log does not show how it ended."""
    if _command(tool) and _FAILED.search(tool.output or ""):
        return True
    if tool.failed is None and tool.output is not None:
        return tool.output.lstrip().lower().startswith(("error:", "error ", "apply_patch verification failed"))
    return tool.failed


def _command(tool: ToolUse) -> str:
    return words(tool.arguments.get("command") or tool.arguments.get("cmd") or tool.arguments.get("keystrokes"))
