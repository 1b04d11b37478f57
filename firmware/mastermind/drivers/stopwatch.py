"""Turns wrapping tick counts into elapsed time."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


def stopwatch(
    ticks: "Callable[[], Any]", ticks_diff: "Callable[[Any, Any], int]"
) -> "Callable[[], int]":
    """Return a function that gives the ticks since it was last called.

    The parts count elapsed time and keep no timestamps, so none can grow old enough for the
    counter to come round to it again.
    """
    last = ticks()

    def lap() -> int:
        nonlocal last
        before, last = last, ticks()
        return ticks_diff(last, before)

    return lap
