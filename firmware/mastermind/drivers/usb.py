"""The USB serial stream, without waiting.

`print` blocks for 500 ms when a host has the port open and does not read. Polling promises
room for just one byte, so bytes go one at a time.

While the computer sleeps, or after the cable is pulled, polling promises room that is not there,
and a write blocks (micropython issue 16713). So bytes go only while the computer is sending its
frames, one each millisecond, which the chip counts.
"""

import select
import sys
import time

import micropython
from machine import mem32

from mastermind.drivers import PAUSE, PAUSE_MS
from mastermind.drivers.stopwatch import stopwatch

_CTRL_C = 3
_FRAME_COUNTER = 0x50110048  # SOF_RD, on the RP2040 and the RP2350
_FRAME_MASK = 0x7FF
_FRAME_US = 1000
_ASLEEP_US = 2400  # the chip suspends at 3000, and a write must be over by then


def allow_ctrl_c(allowed: bool) -> None:
    micropython.kbd_intr(_CTRL_C if allowed else -1)


class _Frames:
    def __init__(self) -> None:
        self._lap_us = stopwatch(time.ticks_us, time.ticks_diff)
        self._number = mem32[_FRAME_COUNTER]
        self._began = False  # they never do in a bomb, and there writes do not block
        self._silent_us = 0  # the most that can have passed since the last frame

    def have_stopped(self) -> bool:
        number = mem32[_FRAME_COUNTER]
        frames = (number - self._number) & _FRAME_MASK
        us = abs(self._lap_us())  # after a long rest the ticks have wrapped
        if frames:
            # The first may have come just after the last look, and the others a frame apart.
            self._silent_us = abs(us - (frames - 1) * _FRAME_US)
            self._number, self._began = number, True
        elif self._began and self._silent_us < _ASLEEP_US:
            self._silent_us += us
        return self._silent_us >= _ASLEEP_US


class UsbStream:
    def __init__(self) -> None:
        self._byte = bytearray(1)
        self._input = sys.stdin.buffer
        self._output = sys.stdout.buffer
        self._readable = select.poll()
        self._readable.register(sys.stdin, select.POLLIN)
        self._writable = select.poll()
        self._writable.register(sys.stdout, select.POLLOUT)
        self._heard_at: int | None = None
        self._frames = _Frames()

    def ignore_ctrl_c(self) -> None:
        allow_ctrl_c(False)

    def read(self) -> int:
        for _ in self._readable.ipoll(0):  # unlike poll, ipoll allocates nothing
            self._input.readinto(self._byte)
            self._heard_at = time.ticks_ms()
            return self._byte[0]
        if self._heard_at is None or time.ticks_diff(time.ticks_ms(), self._heard_at) < PAUSE_MS:
            return -1
        self._heard_at = None
        return PAUSE

    def write(self, byte: int) -> bool:
        if self._frames.have_stopped():
            return False
        for _ in self._writable.ipoll(0):
            self._byte[0] = byte
            self._output.write(self._byte)
            return True
        return False
