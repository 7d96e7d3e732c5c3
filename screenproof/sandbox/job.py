"""What to run, what it may reach, and how it ended."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path


@dataclass(frozen=True)
class Limits:
    """For a program and all its children together."""

    cpu_seconds: float = 120
    wall_seconds: float = 300
    """Well above the processor time, so that a busy machine changes no verdict."""
    memory_mb: int = 4096
    output_mb: int = 8
    disk_mb: int = 2048
    files: int = 200_000
    processes: int = 256


@dataclass(frozen=True)
class Job:
    command: Sequence[str | Path]
    scratch: Path
    """An existing folder for the job to write in. Its home and temporary folders are made inside."""
    cwd: Path | None = None
    readable: Sequence[Path] = ()
    """What it sees besides the system's programs and libraries. Paths are the same inside as outside."""
    writable: Sequence[Path] = ()
    environment: Mapping[str, str] = field(default_factory=dict)
    """Nothing is inherited: these are added to a fixed PATH, HOME, TMPDIR, LANG and TZ."""
    network: bool = False
    confined: bool = True
    """False keeps the clean environment and the limits, and drops the rest."""
    limits: Limits = Limits()
    log: Path | None = None
    """Where to keep standard output as it comes. The job cannot change what it has printed."""
    covered: Sequence[Path] = ()
    """Folders that it finds empty, inside those that it is given. What it writes there is thrown away."""

    @property
    def home(self) -> Path:
        return self.scratch / "home"

    @property
    def temporary(self) -> Path:
        return self.scratch / "tmp"

    @property
    def covers(self) -> dict[Path, Path]:
        """The folder that stands in for each covered one."""
        return {path: self.scratch / f"cover-{index}" for index, path in enumerate(self.covered)}


@dataclass(frozen=True)
class Finished:
    status: int
    output: str
    """Standard error, and standard output unless that went to a log, up to the limit."""
    exceeded: str | None = None
    """The limit at which it was stopped, such as "120 s of processor time"."""

    @property
    def succeeded(self) -> bool:
        return self.status == 0 and self.exceeded is None
