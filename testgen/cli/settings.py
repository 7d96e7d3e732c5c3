"""A command's settings, from its flags and the YAML files."""

from collections.abc import Iterable
from pathlib import Path

from screenproof.formats.config import CONFIG_FILE, Config, load_config
from screenproof.terminal import warn


def announced_config(projects: Iterable[Path] = ()) -> Config:
    """The configuration, with one word about the keys in it that have no effect."""
    config = load_config(projects)
    if unused := list(config.unused_keys()):
        warn(f"{CONFIG_FILE}: these keys are not used: {', '.join(unused)}", "note")
    return config


def click_model_name(flag: str | None, turned_off: bool, config: Config) -> str | None:
    return None if turned_off else flag or config.testgen.fallback_model
