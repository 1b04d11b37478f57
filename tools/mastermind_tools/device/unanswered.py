"""How many markers a board has left unanswered, counted over all runs of the tools.

MicroPython looks for Ctrl-C only while its 512 bytes of input have room. A program that reads
none would be left deaf, to `flash` too, if we went on asking.
"""

import hashlib
import os
from contextlib import suppress

import platformdirs
from serial.tools import list_ports

MOST_MARKERS = 6


class Unanswered:
    def __init__(self, port: str) -> None:
        self._port = port
        name = hashlib.sha256((port if "://" in port else os.path.realpath(port)).encode())
        folder = platformdirs.user_state_path("mastermind-restricted", appauthor=False)
        self._file = folder / "unanswered" / name.hexdigest()[:16]
        self._unsaved = 0

    def may_ask(self) -> bool:
        return self._count() < MOST_MARKERS

    def add(self) -> None:
        self._unsaved = self._count() + 1
        if plugging := self._plugging():
            with suppress(OSError):
                self._file.parent.mkdir(parents=True, exist_ok=True)
                self._file.write_text(f"{self._unsaved} {plugging}")
                self._unsaved = 0

    def forget(self) -> None:
        """The board has shown that it reads what it is sent."""
        self._unsaved = 0
        with suppress(OSError):
            self._file.unlink()

    def _count(self) -> int:
        with suppress(OSError, ValueError):
            count, plugging = self._file.read_text().split(" ", 1)
            if plugging == self._plugging():
                return max(int(count), self._unsaved)
        return self._unsaved

    def _plugging(self) -> str | None:
        """Return what tells this board, as it is plugged in now, from the next on its port."""
        if "://" in self._port:
            return "url"
        if self._port.startswith("/") and os.path.exists(self._port):
            device = os.stat(self._port)  # the system makes it anew at each plugging
            return f"{device.st_ino} {getattr(device, 'st_birthtime', device.st_ctime)}"
        numbers = {each.device.upper(): each.serial_number for each in list_ports.comports()}
        return numbers.get(self._port.upper().removeprefix("\\\\.\\"))
