"""Progress on standard error, for work that turns out to be long."""

from collections.abc import Iterator, Sequence
from time import monotonic
from typing import TypeVar

Item = TypeVar("Item")

PATIENCE_SECONDS = 0.5


def track(items: Sequence[Item], label: str) -> Iterator[Item]:
    """Yield the items. Quick work stays silent, and does not pay for importing the bar."""
    started = monotonic()
    for done, item in enumerate(items):
        if monotonic() - started > PATIENCE_SECONDS:
            yield from _with_bar(items, done, label)
            return
        yield item


def _with_bar(items: Sequence[Item], done: int, label: str) -> Iterator[Item]:
    from rich.console import Console
    from rich.progress import Progress

    console = Console(stderr=True)
    hidden = not console.is_terminal
    with Progress(console=console, transient=True, redirect_stdout=False, disable=hidden) as bar:
        yield from bar.track(items[done:], len(items), completed=done, description=label)
