"""The settings of a build."""

from dataclasses import dataclass, field

from screenproof.sandbox import Limits


@dataclass(frozen=True)
class BuildOptions:
    trust_projects: bool = False
    """Build with no sandbox. The clean environment and the limits stay."""
    offline: bool = False
    """Install from what is cached, and never ask the registry."""
    limits: Limits = field(default_factory=Limits)
    """For the type check and for the bundler, each."""
