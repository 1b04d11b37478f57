"""What lies outside the firmware on the virtual board: time, wires, and the USB host."""

import hashlib

from mastermind_tools.simulation.parts.oled import Oled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_LINES = ("strike", "solved")
_CTRL_C = 3
_USB_BUFFER_BYTES = 256


class World:
    def __init__(self, setup: "dict[str, Any]") -> None:
        self.pins: dict[str, int] = setup["pins"]
        self.outputs: list[str] = setup.get("outputs", [])
        self.driven: set[int] = set()  # the GPIOs that are outputs
        self.high: set[int] = set()
        self.uptime_us: int = setup["uptime_us"]
        self.baud: int = setup.get("baud", 19200)
        self.led_frame = ""
        self.now = 0
        self.last_activity = 0
        self.last_drawn = 0
        self.countdown_us: int = setup.get("countdown_us", 0)
        self.jumpers: dict[str, Any] = {"sinks": [], "inputs": []}
        self.events: list[tuple[int, str, object]] = []
        self.closed: set[int] = set()
        self.display_address: int = setup["display_address"]
        self.display_mode = "ok"
        self.panel = Oled(setup["display"])
        self.uart_arrivals: list[tuple[int, int]] = []  # (time, byte)
        self.usb = Usb(lambda: self.now)
        self.seed: str = setup["seed"]
        self._blocks = 0
        self._random = b""

    def emit(self, kind: str, value: object, activity: bool = True) -> None:
        self.events.append((self.now, kind, value))
        if activity:
            self.last_activity = self.now

    def is_grounded(self, gpio: int) -> bool:
        if gpio in self.jumpers["inputs"]:
            for sink, level in self.jumpers["sinks"]:
                if sink in self.driven and (sink in self.high) == level:
                    return True
        return gpio in self.closed

    def drive(self, gpio: int, level: int) -> None:
        if bool(level) == (gpio in self.high):
            return
        (self.high.add if level else self.high.discard)(gpio)
        for use, wired in self.pins.items():
            if wired == gpio and use in _LINES:
                self.emit(use, level)
            elif wired == gpio and use in self.outputs:
                self.emit("output", {"pin": use, "level": level})

    def urandom(self, count: int) -> bytes:
        while len(self._random) < count:
            self._random += hashlib.sha256(f"{self.seed}:{self._blocks}".encode()).digest()
            self._blocks += 1
        taken, self._random = self._random[:count], self._random[count:]
        return taken


class Usb:
    def __init__(self, now_us: "Callable[[], int]" = lambda: 0) -> None:
        self._now_us = now_us
        self.host_reads = True
        self.awake = True
        self._heard_us: int | None = None
        self.to_host = bytearray()
        self._from_host = b""
        self._taken = 0
        self._heeds_ctrl_c = True

    def reset(self) -> None:
        self.to_host = bytearray()
        self._taken = len(self._from_host)
        self._heeds_ctrl_c = True

    def ignore_ctrl_c(self) -> None:
        self._heeds_ctrl_c = False

    def type(self, data: bytes) -> None:
        self._from_host = self._from_host[self._taken :] + data
        self._taken = 0

    def has_input(self) -> bool:
        return self.awake and self._taken < len(self._from_host)

    def read(self) -> int:
        if not self.has_input():
            return -1 if self._heard_us is None else self._pause_since(self._heard_us)
        self._heard_us = self._now_us()
        self._taken += 1
        if self._heeds_ctrl_c and self._from_host[self._taken - 1] == _CTRL_C:
            raise KeyboardInterrupt
        return self._from_host[self._taken - 1]

    def _pause_since(self, heard_us: int) -> int:
        # Not at the top: a fault in the firmware must come up in `run`, to count as its crash.
        from mastermind.drivers import PAUSE, PAUSE_MS

        if self._now_us() - heard_us < 1000 * PAUSE_MS:
            return -1
        self._heard_us = None
        return PAUSE

    def write(self, byte: int) -> bool:
        if len(self.to_host) >= _USB_BUFFER_BYTES:
            return False
        self.to_host.append(byte)
        return True


current: World  # set at each power-on; `machine` and the clock act on it
