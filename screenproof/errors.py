"""Whose fault a failure is. A generated project's own faults are results, never exceptions."""


class ScreenproofError(Exception):
    """A failure with a message fit to show, and the exit status that goes with it."""

    exit_status = 1


class InputError(ScreenproofError):
    """A file or setting that the user gave cannot be used. The message names it and the cause."""


class HarnessError(ScreenproofError):
    """Our fault or the machine's: no browser, registry down, judge silent. Never a score, never cached."""

    exit_status = 3
