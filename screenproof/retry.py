"""Trying again after a fault of ours or the machine's."""

import logging
from collections.abc import Awaitable, Callable
from typing import TypeVar

from screenproof.errors import InputError, ScreenproofError

Value = TypeVar("Value")
_log = logging.getLogger(__name__)


async def retry_once(
    attempt: Callable[[], Awaitable[Value]], erred: Callable[[Value], bool] = lambda _: False
) -> Value:
    """The second try's value or exception stands. Bad input would be as bad again, and is not retried."""
    try:
        value = await attempt()
        if not erred(value):
            return value
    except InputError:
        raise
    except Exception as error:
        _log.debug("Trying again after: %s", explain(error))
    return await attempt()


def explain(error: BaseException) -> str:
    """An error's reason, fit to store. The traceback of one that we did not expect goes to the verbose log."""
    if isinstance(error, BaseExceptionGroup):
        return explain(error.exceptions[0])
    if isinstance(error, ScreenproofError):
        return str(error)
    if isinstance(error, OSError) and error.strerror:
        return f"{error.filename}: {error.strerror}" if error.filename else error.strerror
    _log.debug("Unexpected failure", exc_info=error)
    return f"A fault in Screenproof ({type(error).__name__}: {error}). Run with -v for the traceback."
