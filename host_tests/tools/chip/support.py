"""Steps that the chip's tests share."""

import json
import textwrap

from mastermind_tools.chip.board import ChipBoard
from mastermind_tools.simulation.board import Build

BOOT_MS = 1000


def configured(**settings):
    return Build(config=json.dumps(settings).encode())


def running(program, build=None, **options):
    """Return a board whose main.py is `program` rather than the firmware."""
    main = "import machine, os, sys, time\nfrom machine import Pin\n" + textwrap.dedent(program)
    return ChipBoard(build or Build(), files={"main.py": main.encode()}, **options)


def values(board, kind):
    return [value for _, each, value in board.events if each == kind]


def times(board, kind):
    return [us for us, each, _ in board.events if each == kind]


def said(board):
    return bytes.fromhex("".join(values(board, "console"))).decode()


def miss_twelve_times(board):
    for first in "WM":
        for second in "WMYGRB":
            board.type(f"query {first}{second}WW")
    assert "0 left" in said(board).splitlines()[-1]
    assert "solved" not in said(board)
