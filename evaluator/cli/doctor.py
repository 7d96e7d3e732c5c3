"""`evaluator doctor`."""

from typing import Annotated

import typer

from screenproof.cli_options import TrustProjects
from screenproof.errors import HarnessError
from screenproof.terminal import say


def doctor(
    fix: Annotated[bool, typer.Option("--fix", help="Install what is missing, where the rights allow.")] = False,
    trust_projects: TrustProjects = False,
) -> None:
    """Check that Node, npm, the sandbox, the fonts and the browser work on this machine."""
    from screenproof.machine.doctor import examine

    failed = []
    for finding in examine(fix=fix, trust_projects=trust_projects):
        say(f"{'ok' if finding.works else 'FAILED':<7}{finding.need:<9}{finding.detail}")
        for index, command in enumerate(finding.commands):
            say(f"{'':<16}{'if that is not enough' if index else 'run'}: {command}")
        if not finding.works:
            failed.append(finding.need)
    if failed:
        raise HarnessError(f"Not ready: {', '.join(failed)}. docs/setup.md has more.")
