"""Resolving and installing with the user's npm and registry, from a manifest of our own making."""

import json
import re
import shutil
from pathlib import Path
from typing import Any

from screenproof.build.binaries import missing_binaries
from screenproof.build.fault import ProjectFault
from screenproof.build.lockfiles import NESTED, Versions, npm_versions, safe_versions
from screenproof.build.manifest import Manifest, table
from screenproof.errors import HarnessError
from screenproof.machine.node import npm_environment, npm_executable
from screenproof.sandbox import Finished, Job, Limits, run_job

_LIMITS = Limits(cpu_seconds=900, wall_seconds=1800, disk_mb=4096, files=500_000)
_FLAGS = (
    "--ignore-scripts",
    *("--allow-git=none", "--allow-remote=none", "--allow-file=none", "--allow-directory=none"),
    # For an npm that is too old for the flags above.
    "--git=false-git-is-not-allowed",
    # Installs peers even where they conflict, as pnpm, Yarn and Bun do.
    "--force",
    *("--include=dev", "--include=optional", "--include=peer", "--legacy-peer-deps=false"),
    *("--install-strategy=hoisted", "--package-lock=true", "--lockfile-version=3", "--global=false"),
    "--omit-lockfile-registry-resolved",
    *("--fetch-retry-mintimeout=1000", "--fetch-retry-maxtimeout=8000"),
    *("--loglevel=warn", "--color=false", "--logs-max=0"),
)
_NOT_FOUND = {"E404", "ETARGET", "ENOVERSIONS"}
_REFUSED = re.compile(r"EINVALID(TAG|PACKAGE)NAME|EOVERRIDE|ERESOLVE|EUNSUPPORTEDPROTOCOL|EALLOW\w+")
_NEEDED_GIT = re.compile(r"^npm (error|ERR!) .*false-git-is-not-allowed", re.MULTILINE)
_MAX_REPAIRS = 3


class Npm:
    """One empty folder, in which a set of packages is resolved and then, if it is new, installed."""

    def __init__(self, folder: Path, offline: bool) -> None:
        self._folder = folder
        self._offline = offline
        self._lock = folder / "package-lock.json"

    async def resolve(self, manifest: Manifest, preferred: Versions) -> Versions:
        """Keep the preferred versions wherever they exist and satisfy the manifest."""
        (self._folder / "package.json").write_text(json.dumps(manifest.for_npm()))
        if preferred:
            await self._seed(preferred)
        await self._complete_lock()
        lock = self._read_lock()
        for path, entry in table(lock, "packages").items():
            # npm was told to leave out the address of whatever comes from the registry.
            if entry.get("resolved"):
                raise ProjectFault(f"Only registry packages are installed, and {path} comes from elsewhere.")
        return npm_versions(lock)

    async def install(self) -> None:
        done = await self._run("install", "--prefer-offline")
        if not done.succeeded:
            raise HarnessError(f"npm could not install the dependencies: {_message(done)}")
        # npm passes over an optional package that it could not download, and says nothing.
        lacking = missing_binaries(self._read_lock(), lambda place: (self._folder / "node_modules" / place).is_dir())
        if lacking:
            raise HarnessError(f"npm could not install {', '.join(lacking)}, which this platform needs.")

    async def _seed(self, preferred: Versions) -> None:
        """Given a lock in its oldest format, npm takes everything but the versions from the registry."""
        for _ in range(_MAX_REPAIRS):
            self._lock.write_text(json.dumps(_oldest_lock_format(preferred)))
            done = await self._complete_lock()
            unknown = set(re.findall(r"Could not fetch metadata for (@?[^@\s]+)@", done.output))
            lock = self._read_lock()
            # A lock made on another platform can lack this one's binaries.
            binaries = safe_versions(missing_binaries(lock, npm_versions(lock).__contains__))
            if not unknown and not binaries:
                return
            wanted = (preferred | binaries).items()
            preferred = {place: version for place, version in wanted if unknown.isdisjoint(place.split(NESTED))}
        self._lock.unlink()

    async def _complete_lock(self) -> Finished:
        done = await self._run("install", "--package-lock-only", "--loglevel=verbose")
        # npm mistakes its own look inside a registry package that bundles others, as Tailwind 4 does, for a remote
        # dependency. Only that refusal comes from pacote. What a second try lets in fails the check of the lock.
        if "EALLOWREMOTE" in done.output and re.search(r"verbose stack .*/pacote/", done.output):
            done = await self._run("install", "--package-lock-only", "--allow-remote=all")
        if done.succeeded:
            return done
        code = re.search(r"^npm (?:error|ERR!) code (\w+)", done.output, re.MULTILINE)
        if (code and _REFUSED.fullmatch(code[1])) or _NEEDED_GIT.search(done.output):
            raise ProjectFault(f"The dependencies cannot be installed: {_message(done)}")
        if code and code[1] in _NOT_FOUND and await self._registry_is_sound():
            raise ProjectFault(f"A dependency does not exist: {_message(done)}")
        cause = (
            "is not asked when offline, and the cache lacks them" if self._offline else "did not answer as it should"
        )
        raise HarnessError(f"The dependencies were not installed: the npm registry {cause} ({_message(done)}).")

    async def _registry_is_sound(self) -> bool:
        """A mirror that is set up wrongly, or a stale cache, finds nothing at all."""
        return not self._offline and (await self._run("view", "react", "name", "--prefer-online")).succeeded

    async def _run(self, *arguments: str) -> Finished:
        command = [str(npm_executable()), f"--prefix={self._folder}", *_FLAGS, *arguments]
        if self._offline:
            command.append("--offline")
        # No code of the project or of a package runs here, so npm keeps the user's registry, proxy and credentials.
        job = Job(command, self._folder, environment=npm_environment(), confined=False, limits=_LIMITS)
        try:
            return await run_job(job)
        finally:
            for folder in (job.home, job.temporary):
                shutil.rmtree(folder, ignore_errors=True)

    def _read_lock(self) -> Any:
        return json.loads(self._lock.read_bytes())


def _oldest_lock_format(versions: Versions) -> dict[str, Any]:
    lock: dict[str, Any] = {"lockfileVersion": 1}
    for place, version in sorted(versions.items()):
        parent, _, name = place.rpartition(NESTED)
        steps = [key for step in parent.split(NESTED) if step for key in ("dependencies", step)]
        if holder := table(lock, *steps):
            holder.setdefault("dependencies", {})[name] = {"version": version}
    return lock


def _message(done: Finished) -> str:
    if done.exceeded:
        return f"stopped at the limit of {done.exceeded}"
    lines = re.findall(
        r"^npm (?:error|ERR!) +(?!code |syscall |errno )(?:404|notarget)? *(.+)", done.output, re.MULTILINE
    )
    # A registry's address may hold credentials, and results get published.
    message = next((line for line in lines if not line.strip().isdigit()), f"npm ended with status {done.status}")
    return re.sub(r"https?://[^/\s]+/?", "", message)[:300]
