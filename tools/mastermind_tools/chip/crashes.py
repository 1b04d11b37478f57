"""Tells from outside that the firmware has crashed: the chip only prints, and starts again."""

import re
from typing import Any

from mastermind_tools.simulation.backend import FirmwareCrash

_BEGINNING = b"Traceback (most recent call last):"
_TRACEBACK = re.compile(re.escape(_BEGINNING) + rb"\r\n(?:  File .*\n)+(?P<error>.+)\r\n")
_GREETING = b"Mastermind Restricted "
_SILENT = (
    "It restarted with no traceback. Either it hung until the watchdog fired, or no computer was "
    "listening when it failed."
)


class CrashWatch:
    def __init__(self) -> None:
        self._unread = b""
        self._at_prompt = False  # where an error or a reset is the script's own doing

    def in_traceback(self) -> bool:
        """Whether a traceback has begun that may be a crash's, and has yet to end."""
        return not self._at_prompt and _BEGINNING in self._unread

    def check_reset(self) -> None:
        if not self._at_prompt:
            raise FirmwareCrash(_SILENT)

    def read(self, events: list[list[Any]]) -> None:
        """Take a board's newest events, and raise FirmwareCrash if they show one."""
        said = [value for _, kind, value in events if kind == "console"]
        self._unread += bytes.fromhex("".join(said))
        while found := _TRACEBACK.search(self._unread):
            if found["error"].startswith(b"KeyboardInterrupt"):
                self._at_prompt = True
            elif b'File "<stdin>"' not in found[0]:
                raise FirmwareCrash(found[0].decode(errors="replace").replace("\r", ""))
            self._unread = self._unread[found.end() :]
        if _GREETING in self._unread:
            self._at_prompt = False
        if _BEGINNING not in self._unread:
            self._unread = self._unread.rpartition(b"\n")[2]
