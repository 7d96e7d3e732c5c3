"""Running untrusted programs: confined by the operating system, within limits, and ended with all their children."""

from screenproof.sandbox.isolation import require_sandbox
from screenproof.sandbox.job import Finished, Job, Limits
from screenproof.sandbox.runner import run_job

__all__ = ["Finished", "Job", "Limits", "require_sandbox", "run_job"]
