"""Replay scripts: read whole before any step is played, so that a bad line costs nothing."""

import math
import re
from collections.abc import Callable, Iterator
from typing import Any

from mastermind.config.pins import PINS
from mastermind_tools.decoding import decode
from mastermind_tools.errors import UserError
from mastermind_tools.simulation.board import KEYS, Board
from mastermind_tools.simulation.start_up import StartUp

Step = tuple[str, Any]
LONGEST_SCRIPT_BYTES = 32 * 1024 * 1024  # millions of steps
_LONGEST_WAIT_MS = 100 * 24 * 60 * 60 * 1000


def _key(text: str) -> str:
    key = {name.lower(): name for name in KEYS}.get("".join(text.lower().split()))
    if key is None:
        raise ValueError(f"takes one of {', '.join(KEYS)}")
    return key


def _milliseconds(text: str) -> float:
    try:
        ms = float(text.lower().removesuffix("ms"))
    except ValueError:
        ms = math.nan
    if not 0 <= ms <= _LONGEST_WAIT_MS:
        raise ValueError("takes milliseconds, from 0 to 100 days' worth, like 500 or 0.3")
    return ms


def _hex(text: str) -> bytes:
    words = [word.removeprefix("0x") for word in re.findall(r"[^\s,:]+", text.lower())]
    if not words or not all(re.fullmatch("([0-9a-f]{2})+", word) for word in words):
        raise ValueError("takes bytes as pairs of hex digits, like 1E 01 01 00")
    return bytes.fromhex("".join(words))


def _one_of(*words: str) -> Callable[[str], str]:
    def read(text: str) -> str:
        if text.lower() not in words:
            raise ValueError(f"takes the word {' or '.join(words)}")
        return text.lower()

    return read


def _unplug(board: Board, part: str | None) -> None:
    if part == "usb":
        board.usb("unplugged")
    else:
        board.display("absent")


def _plug(board: Board, part: str | None) -> None:
    if part == "usb":
        board.usb("awake")
    else:
        board.display("ok")


def _nothing(text: str) -> None:
    if text:
        raise ValueError("takes nothing after it")


# For each step: how to read its argument, and what it does.
_STEPS: dict[str, tuple[Callable[[str], Any], Callable[[Board, Any], Any]]] = {
    "press": (_key, Board.press),
    "down": (_key, Board.down),
    "up": (_key, Board.up),
    "wait": (_milliseconds, Board.wait),
    "type": (str, Board.type),
    "uart": (_hex, Board.uart),
    "unplug": (_one_of("display", "usb"), _unplug),
    "plug": (_one_of("display", "usb"), _plug),
    "suspend": (_one_of("usb"), lambda board, _: board.usb("suspended")),
    "wake": (_one_of("usb"), lambda board, _: board.usb("awake")),
    "power": (_one_of("on", "off"), lambda board, word: board.power(word == "on")),
    "show": (_nothing, lambda board, _: board.show()),
}


def parse(raw: bytes, source: str) -> list[Step]:
    if len(raw) > LONGEST_SCRIPT_BYTES:
        raise UserError(
            f"{source} is over {LONGEST_SCRIPT_BYTES >> 20} MB, or has no end. A script is read "
            "whole before it is played, so give a shorter one."
        )
    steps = []
    for number, line in enumerate(re.split(r"\r\n|\r|\n", decode(raw)), 1):
        words = line.partition("#")[0].strip().split(maxsplit=1)
        if not words:
            continue
        name, argument = words[0].lower(), "".join(words[1:])
        where = f"{source}, line {number}"
        if name not in _STEPS:
            raise UserError(f"{where}: unknown step {words[0]!r}. Use {', '.join(_STEPS)}.")
        try:
            steps.append((name, _STEPS[name][0](argument)))
        except ValueError as error:
            raise UserError(f"{where}: cannot read {line.strip()!r}: {name} {error}.") from None
    return steps


def unwired(steps: list[Step], board: Board) -> list[str]:
    """Return the inputs that the steps work, and that no setting has given a pin."""
    worked = [argument for name, argument in steps if _STEPS[name][0] is _key]
    return [key for key in KEYS if key in worked and key not in board.pins and not PINS[key].gpio]


def play(steps: list[Step], board: Board) -> Iterator[dict[str, Any]]:
    """Yield what each `show` sees."""
    start_up = StartUp(board)
    for name, argument in steps:
        if seen := _STEPS[name][1](board, argument):
            yield seen
        if (name, argument) == ("power", "on"):
            start_up = StartUp(board, start_up.uncounted_us)
        start_up.finish_if_due()
