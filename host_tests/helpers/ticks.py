"""A tick counter that wraps as a Pico's does, read through the firmware's stopwatch."""

from mastermind.drivers.stopwatch import stopwatch

PERIOD = 2**30


def ticks_diff(later, earlier):
    return (later - earlier + PERIOD // 2) % PERIOD - PERIOD // 2


class Ticks:
    def __init__(self, now):
        self._now = now
        self._lap = stopwatch(lambda: self._now % PERIOD, ticks_diff)

    def after(self, ticks):
        self._now += ticks
        return self._lap()
