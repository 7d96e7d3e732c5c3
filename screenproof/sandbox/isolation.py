"""The command that confines a job: bubblewrap on Linux, Seatbelt on macOS."""

import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from screenproof.errors import HarnessError
from screenproof.sandbox.job import Job

# Not the whole of /usr: containers keep applications, and their keys, in /usr/src and /usr/local.
_SYSTEM = (
    *(f"{top}/{name}" for top in ("", "/usr") for name in ("bin", "sbin", "lib", "lib32", "lib64", "libexec")),
    *("/usr/share", "/usr/local/bin", "/usr/local/lib", "/nix/store", "/etc/alternatives", "/etc/ld.so.cache"),
)
_NETWORK = ("/etc/resolv.conf", "/etc/hosts", "/etc/nsswitch.conf", "/etc/ssl/certs", "/etc/pki/ca-trust")
_CURES = (
    "Install bubblewrap with `python -m evaluator doctor --fix`. On Ubuntu 24.04, give it an AppArmor profile; in "
    "Docker, add `--security-opt seccomp=unconfined --security-opt apparmor=unconfined --security-opt "
    "systempaths=unconfined` (docs/security.md has both). If you trust the projects, pass --trust-projects."
)


def require_sandbox() -> str:
    """The sandbox's name, once it has been seen to work here."""
    name = "sandbox-exec" if sys.platform == "darwin" else "bwrap"
    program = shutil.which(name)
    fault = _trial(program) if program else f"{name} is not installed"
    if fault:
        raise HarnessError(f"Generated code is built in a sandbox, and none works here ({fault}). {_CURES}")
    return "seatbelt" if sys.platform == "darwin" else "bubblewrap"


def confining_prefix(job: Job) -> list[str]:
    if sys.platform == "darwin":
        return [shutil.which("sandbox-exec") or "sandbox-exec", *seatbelt_arguments(job)]
    return [shutil.which("bwrap") or "bwrap", *_bubblewrap_arguments(job)]


@cache
def _trial(program: str) -> str | None:
    with tempfile.TemporaryDirectory() as folder:
        job = Job(["/bin/sh", "-c", ":"], Path(folder))
        job.temporary.mkdir()
        done = subprocess.run([*confining_prefix(job), *job.command], capture_output=True, text=True, env={})
    return (done.stderr.strip() or f"{program} ended with status {done.returncode}") if done.returncode else None


def _bubblewrap_arguments(job: Job) -> list[str]:
    def mounts(option: str, paths: Iterable[str | Path]) -> list[str]:
        return [word for path in paths for word in (option, str(path), str(path))]

    return [
        *("--unshare-all", "--die-with-parent", "--new-session", "--cap-drop", "ALL"),
        *(["--share-net", *mounts("--ro-bind-try", _NETWORK)] if job.network else []),
        *mounts("--ro-bind-try", _SYSTEM),
        *("--proc", "/proc", "--dev", "/dev"),
        *("--bind", str(job.temporary), "/tmp", "--bind", str(job.temporary), "/dev/shm"),
        *mounts("--bind", [job.scratch, *job.writable]),
        *mounts("--ro-bind", job.readable),
        *(word for path, cover in job.covers.items() for word in ("--bind", str(cover), str(path))),
        # Root needs no capability to write to /proc/sys, and the other two are unmetered memory.
        *("--remount-ro", "/proc", "--remount-ro", "/dev", "--remount-ro", "/"),
        *("--chdir", str(job.cwd or job.scratch)),
        # Bubblewrap does not wait for its own first process: the job would end late, its processor time uncounted.
        *("--as-pid-1", "--", "/bin/sh", "-c", '"$@"; exit $?', "sh"),
    ]


def seatbelt_arguments(job: Job) -> list[str]:
    """Untested on macOS. Paths go in as parameters, so that none can be read as a rule."""
    rules = [Path(__file__).with_name("seatbelt.sb").read_text()]
    grants = [("allow file-read* file-map-executable", path) for path in job.readable]
    grants += [("allow file-read* file-map-executable file-write*", path) for path in (job.scratch, *job.writable)]
    grants += [("deny file-read-data file-write*", path) for path in job.covered]
    parameters = []
    for index, (rights, path) in enumerate(grants):
        parameters += ["-D", f"PATH_{index}={path.resolve()}"]
        rules.append(f'({rights} (subpath (param "PATH_{index}")))')
    if job.network:
        rules.append(Path(__file__).with_name("seatbelt-network.sb").read_text())
    return [*parameters, "-p", "\n".join(rules)]
