"""What may pass between the network and the console, and in what form."""

import json
import re
from contextlib import suppress
from typing import Any

from mastermind.colors import LETTERS, spell
from mastermind.config import HIDDEN
from mastermind.console import LONGEST_LINE, commands
from mastermind_tools.console_lines import BANNER, LINES_OFF, Status, parse

_ONE_LINE = re.compile(rb"[\t -~]{1,%d}" % LONGEST_LINE)
_ONE_WORD = re.compile(r"[a-z][a-z0-9_-]{,30}")
# After these the module is deaf to the staff.
_LOCAL_COMMANDS = ("stop", "selftest")
# Room software may act on any of these, or on a count of four exact.
_OUTCOMES = ("solved", "prize", "strike", "status", "record", "history")
# In the answers to `secret` and `settings`, also where one is cut short.
_PRIVATE = re.compile(rf'(secret"?: ?"?)[{LETTERS}]+|("prize": ?")(?:\\.?|[^"\\])*')


def console_line(payload: bytes) -> bytes:
    """Return the command in our own spelling, or raise ValueError saying why it may not pass."""
    text = _unwrapped(payload)
    if not _ONE_LINE.fullmatch(text):
        raise ValueError(f"send one command a message, in at most {LONGEST_LINE} plain characters")
    name, code = text.decode().lower(), None
    # Features add commands of one word, and only the module knows which.
    if not _ONE_WORD.fullmatch(name):
        name, code = commands.parse(name)
    if name in _LOCAL_COMMANDS:
        raise ValueError(f"{name} is not taken from the network; use mastermind console")
    # The module reads a comma as a space. Should it have stopped just now, Python refuses the line.
    return f",{name} {spell(code or b'')}".rstrip().encode()


def _unwrapped(payload: bytes) -> bytes:
    """A program in C may send its string's final NUL, and one that speaks JSON its quotes."""
    text = payload.rstrip(b"\0").strip()
    if text.startswith(b'"'):
        with suppress(ValueError):
            return str(json.loads(text)).encode().strip()
    return text


def event(line: str) -> str:
    """Return a console line without the secret or the prize, unless the module shows them."""
    if parse(line).kind == "prize":
        return line
    return _PRIVATE.sub(rf"\1\2{HIDDEN}", line)


def may_open_a_lock(line: str) -> bool:
    """A line that is torn, or a plug-in's own, may say anything."""
    kind, fields = parse(line)
    return kind in _OUTCOMES or fields.get("exact") == "4" or not (kind or line.startswith(BANNER))


def state(status: Status, record: dict[str, Any] | None) -> str:
    if status.lines_off:
        status = status._replace(phase=LINES_OFF, exact=None, misplaced=None)
    return json.dumps(
        {
            "phase": status.phase,
            "leds": status.leds,
            "left": status.left,
            "exact": status.exact,
            "misplaced": status.misplaced,
            "enabled": "disabled" not in status.details,
            "lockout": status.seconds("lockout"),
            "time": status.seconds("time"),
            "record": record,
        }
    )
