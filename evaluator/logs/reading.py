"""From a run's folder to its agent's sessions, each counted once."""

import os
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Protocol

from evaluator.logs.documents import Document, read_log_file
from evaluator.logs.formats import LogFormat
from evaluator.logs.locate import LOGS_FOLDER, MAX_LOG_FILES, log_places
from evaluator.logs.readers import atif, claude_code, codex, gemini_cli, mobileforge
from evaluator.logs.session import Session
from screenproof.errors import InputError
from screenproof.files import digest


class _Reader(Protocol):
    def recognises(self, document: Document) -> bool: ...
    def read(self, documents: list[Document]) -> list[Session]: ...


_READERS: dict[LogFormat, _Reader] = {
    "mobileforge": mobileforge,
    "claude-code": claude_code,
    "codex": codex,
    "gemini-cli": gemini_cli,
    "atif": atif,
}
_SPREAD_OVER_FILES = ("mobileforge", "claude-code")


@dataclass
class AgentLog:
    format: LogFormat | None = None
    files: list[Path] = field(default_factory=list)
    sessions: list[Session] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)
    """How it is cut off or damaged; or, with no format, why there is no log."""
    notes: list[str] = field(default_factory=list)

    def common_fields(self, eval_dir: Path) -> dict[str, Any]:
        """Those of `FromLog`."""
        return {
            "log_format": self.format,
            "log_files": [Path(os.path.relpath(path, eval_dir)).as_posix() for path in self.files],
            "partial": bool(self.format and self.faults),
            "reason": ("Partial log: " if self.format else "") + "; ".join(self.faults[:5]) if self.faults else None,
            "illustrative": any(session.illustrative for session in self.sessions),
            "notes": list(dict.fromkeys(self.notes + [note for session in self.sessions for note in session.notes])),
        }


def read_agent_log(run_dir: Path) -> AgentLog:
    problems: list[str] = []
    for paths in log_places(run_dir):
        if len(paths) > MAX_LOG_FILES:
            return AgentLog(faults=[f"the run has more than the limit of {MAX_LOG_FILES:,} log files"])
        logs, unread, damaged = _read_place(run_dir, paths)
        if logs:
            # Logs in two formats are taken for one session and its conversion.
            log = max(logs, key=lambda log: _fullness(log.sessions))
            log.faults += damaged
            log.notes += [
                f"A {other.format} log is there too, and is not counted." for other in logs if other is not log
            ]
            return log
        problems += damaged + unread
    return AgentLog(faults=problems or [f"the run has no agent log: put one in {LOGS_FOLDER.as_posix()}/"])


def _read_place(run_dir: Path, paths: list[Path]) -> tuple[list[AgentLog], list[str], list[str]]:
    """A log for each format found, and what is wrong with the files that are in no format or are damaged."""
    found: dict[LogFormat, dict[Path, list[Document]]] = {}
    unread, damaged = [], []
    for path in paths:
        name = path.relative_to(run_dir).as_posix()
        try:
            file = read_log_file(path)
        except InputError as error:
            damaged.append(str(error).replace(str(path), name))
            continue
        kind = next(
            (kind for doc in file.documents for kind, reader in _READERS.items() if reader.recognises(doc)), None
        )
        if file.damaged and (kind or path.suffix.lower() in (".json", ".jsonl")):
            damaged.append(f"{name} is cut off or damaged")
        elif not path.stat().st_size:
            unread.append(f"{name} is empty")
        elif not kind:
            unread.append(f"{name} is in none of the formats that are read ({', '.join(_READERS)})")
        if kind:
            found.setdefault(kind, {})[path] = file.documents
    return [_combine(kind, files) for kind, files in found.items()], unread, damaged


def _combine(kind: LogFormat, files: dict[Path, list[Document]]) -> AgentLog:
    parts = list(files.values())
    if kind in _SPREAD_OVER_FILES:
        parts = [[document for part in parts for document in part]]
    copies: dict[str, list[Session]] = {}
    for session in (session for part in parts for session in _READERS[kind].read(part)):
        copies.setdefault(session.id or digest(repr(session)), []).append(session)
    sessions = [max(same, key=lambda session: _fullness([session])) for same in copies.values()]
    log = AgentLog(kind, list(files), sessions, [session.cut_off for session in sessions if session.cut_off])
    if any(len(same) > 1 for same in copies.values()):
        log.notes.append("A session is logged more than once. Only its fullest log is counted.")
    return log


def _fullness(sessions: list[Session]) -> tuple[int, bool, bool, int]:
    return (
        sum(session.tokens.total_tokens or 0 for session in sessions),
        not any(session.cut_off for session in sessions),
        all(charge.model for session in sessions for charge in session.charges),
        sum(len(session.turns) for session in sessions),
    )
