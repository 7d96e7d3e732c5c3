"""A command that generates a project, as an entry under `harnesses:` describes it."""

from typing import Annotated, Literal

from pydantic import ConfigDict, Field, StringConstraints

from screenproof.formats.base import Edited

Variable = Annotated[str, StringConstraints(pattern=r"^[A-Za-z_][A-Za-z0-9_]*$")]
Word = Annotated[str, StringConstraints(pattern=r"^[^\x00]*$")]


class HarnessEntry(Edited):
    # An entry grants access, so a key that is not understood is never passed over.
    model_config = ConfigDict(extra="forbid")

    command: list[Word] = []
    """The program and its arguments. No shell reads them. Placeholders such as {prompt} and {model} are filled in."""
    env: list[Variable] = []
    """The variables that it may see, where they are set."""
    set_env: dict[Variable, Word] = {}
    """Variables with fixed values, which may hold placeholders. Never keys: the config is stored with the results."""
    log_format: Literal["claude-code", "codex", "gemini-cli", "atif", "mobileforge", "none"] = "none"
    """The format of its standard output."""
    login: list[Word] = []
    """Folders and files that it may read and write, where they exist."""
    hidden: list[Word] = []
    """Folders inside `login` that it sees as empty, because they hold other sessions."""
    readable: list[Word] = []
    """What else it needs to read: its scripts, or its interpreter."""
    out_of_turns: str | None = Field(default=None, min_length=1)
    """A regular expression. If the end of its output matches, it used up its turns and is scored on what it left."""
    out_of_context: str | None = Field(default=None, min_length=1)
    """Likewise, for a conversation that outgrew the model's context."""
    outage: str | None = Field(default=None, min_length=1)
    """If the end of its output matches, its provider failed: the run is an error, whatever its exit status."""
