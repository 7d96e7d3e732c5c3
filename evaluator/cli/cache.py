"""`evaluator cache`."""

from typing import Annotated

import typer

from screenproof.terminal import plain, say


def cache(
    prune: Annotated[bool, typer.Option("--prune", help="Drop the oldest entries until it fits its cap.")] = False,
    clear: Annotated[
        bool, typer.Option("--clear", help="Drop all that can be made again. Not while an evaluation runs.")
    ] = False,
) -> None:
    """Show what the cache holds, or make it smaller."""
    from rich.filesize import decimal

    from screenproof import cache_limit
    from screenproof.cache import cache_root

    cap = cache_limit.size_cap()
    if prune or clear:
        dropped = cache_limit.prune(0, spare_seconds=0) if clear else cache_limit.prune(cap)
        say(f"Dropped {len(dropped)} entries, {decimal(sum(entry.size for entry in dropped))}.")
    entries = cache_limit.list_entries()
    for kind in sorted({entry.kind for entry in entries}):
        sizes = [entry.size for entry in entries if entry.kind == kind]
        kept = "" if kind in cache_limit.REMAKEABLE else "  never dropped"
        say(f"{plain(kind):<18}{len(sizes):>8} entries{decimal(sum(sizes)):>12}{kept}")
    say(f"{cache_root()}: {decimal(sum(entry.size for entry in entries))} of at most {decimal(cap)}")
