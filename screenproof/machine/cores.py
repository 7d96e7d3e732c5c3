"""How much to do at once."""

import os

# Past this, the one Python process that drives the browser is the limit, and more at once only costs memory.
_MAX_DEFAULT_WORKERS = 8


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def default_workers(cores: int | None = None) -> int:
    """One more than there are cores, so that none idles while a page is waited for."""
    return min((cores or usable_cores()) + 1, _MAX_DEFAULT_WORKERS)
