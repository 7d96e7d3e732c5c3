"""From a harness's entry in YAML to a command line, and to the files and variables that it is granted."""

import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from pydantic import RootModel

from evaluator.experiments.harnesses.programs import find_program, installation
from evaluator.experiments.keeping import secrets_in
from evaluator.experiments.scaffold import scaffold_files
from screenproof.errors import InputError
from screenproof.formats.base import load
from screenproof.formats.harness import HarnessEntry

SHIPPED = Path(__file__).with_name("shipped.yaml")
PLACEHOLDERS = ("prompt", "prompt_file", "model", "model_id", "app", "project", "screenshots_dir", "max_turns")
SCREENSHOTS = "{screenshots}"
# `${name}` is a shell's own.
_PLACEHOLDER = re.compile(r"(?<!\$)\{([a-z_]+)\}")


@dataclass(frozen=True)
class Command:
    """An entry whose paths have been found on this machine."""

    entry: HarnessEntry
    words: list[str]
    readable: list[Path]
    login: list[Path]
    hidden: list[Path]

    @property
    def variables(self) -> dict[str, str]:
        return {name: os.environ[name] for name in self.entry.env if name in os.environ}

    @property
    def secrets(self) -> list[str]:
        return secrets_in(self.variables)


def harness_entries(own: Mapping[str, HarnessEntry]) -> dict[str, HarnessEntry]:
    entries = load(SHIPPED, RootModel[dict[str, HarnessEntry]]).root
    for name, entry in own.items():
        entries[name] = entries.get(name, entry).model_copy(update=entry.model_dump(exclude_unset=True))
    return entries


def check_entry(entry: HarnessEntry, source: str) -> None:
    if not entry.command:
        raise InputError(f"{source}.command: give the program and its arguments as a list")
    for word in (*entry.command, *entry.set_env.values()):
        unknown = [name for name in _PLACEHOLDER.findall(word) if name not in PLACEHOLDERS]
        if unknown and word != SCREENSHOTS:
            known = ", ".join(f"{{{name}}}" for name in PLACEHOLDERS)
            raise InputError(
                f"{source}: {{{unknown[0]}}} is not filled in. There are {known}, and {SCREENSHOTS} as an argument "
                "of its own. Put a script that needs braces in a file."
            )
    for key in ("out_of_turns", "out_of_context", "outage"):
        try:
            re.compile(getattr(entry, key) or "")
        except re.error as error:
            raise InputError(f"{source}.{key}: not a regular expression: {error}") from None


def fill(word: str, values: Mapping[str, object]) -> str:
    """In one pass, so that braces in the prompt stay as they are."""
    return _PLACEHOLDER.sub(lambda found: str(values.get(found[1], found[0])), word)


def locate_command(entry: HarnessEntry, base: Path, source: str) -> Command:
    """Relative paths start at `base`. An argument that names a file there, such as a script, is made readable."""

    def place(text: str) -> Path:
        return Path(os.path.normpath(base.absolute() / os.path.expanduser(text)))  # noqa: PTH111 (never raises)

    name, *arguments = entry.command
    program = find_program(str(place(name)) if "/" in name else name)
    if program is None:
        raise InputError(f"{source}: '{name}' is not {'an executable file' if '/' in name else 'on PATH'}")
    start, readable = installation(program)
    words = [str(start)]
    for word in arguments:
        is_file = word not in scaffold_files() and os.path.isfile(place(word))  # noqa: PTH113 (never raises)
        words.append(str(place(word).resolve()) if is_file else word)
        readable += [place(word).resolve()] if is_file else []
    for path in map(place, entry.readable):
        if not path.exists():
            raise InputError(f"{source}.readable: {path} does not exist")
        readable.append(path)
    login = [path for path in map(place, entry.login) if path.exists()]
    hidden = [path for path in map(place, entry.hidden) if any(folder in path.parents for folder in login)]
    return Command(entry, words, list(dict.fromkeys(readable)), login, hidden)


def check_reach(command: Command, private: Sequence[Path], source: str) -> None:
    """Refuse an entry that would show the test cases or other runs."""
    for granted in (*command.readable, *command.login):
        real = granted.resolve()
        for folder in map(Path.resolve, private):
            if folder.is_relative_to(real) or real.is_relative_to(folder):
                raise InputError(
                    f"{source}: {granted} would let the harness into {folder}, which holds test cases or other runs. "
                    "Name only the files that it needs."
                )
