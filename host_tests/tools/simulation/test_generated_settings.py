"""Generated settings files, read by MicroPython itself."""

import json

import pytest

from host_tests.helpers.config_files import COSTLY_FILES, random_files
from host_tests.helpers.player import events
from mastermind.config.settings import parse
from mastermind.config_edit import edited
from mastermind.console.report import fault_line
from mastermind_tools.simulation.backend import Backend
from mastermind_tools.simulation.board import Build
from mastermind_tools.virtual.board import HERE, onboard_files

SLOWEST = ["number", "lists", "keys", "bare-keys", "lines"]
HUNGRIEST = ["fraction", "secret", "commas", "quote-lines", "utf-16"]
READER = """
import json
from mastermind.config_edit import edited
from mastermind.config.settings import parse

def edit(raw):
    return edited(raw, {"pins.query": 7}, True)

def handle(request):
    name, argument = json.loads(request)
    job = {"parse": parse, "edit": edit}.get(name)
    return json.dumps({"value": job and job(bytes.fromhex(argument))})
"""


def test_micropython_and_the_host_agree_on_every_value_and_fault():
    micropython = Backend(HERE / "main.mjs", {"files": onboard_files() | {"bench.py": READER}})
    try:
        for raw in [*random_files(300, seed=1), *COSTLY_FILES.values()]:
            on_host = json.loads(json.dumps(parse(raw)))
            assert micropython.request("parse", raw.hex())["value"] == on_host, raw
        for raw in random_files(100, seed=2):
            text = micropython.request("edit", raw.hex())["value"]
            on_host = edited(raw, {"pins.query": 7}, rescue=True)
            assert parse(text.encode()) == parse(on_host.encode()), raw
    finally:
        micropython.close()


@pytest.mark.chip
@pytest.mark.parametrize("name", SLOWEST + HUNGRIEST)
def test_the_costliest_files_do_not_stop_the_chip(name):
    from mastermind_tools.chip.board import ChipBoard

    raw = COSTLY_FILES[name]
    with ChipBoard(Build(raw)) as board:
        while not events(board, "leds") and board.us < 6e6:
            board.wait(100)
        board.wait(300)
        board.press("led1")
        said = [line for line in board.show()["console"] if line.startswith("config.json")]
        assert (board.face.leds(), events(board, "restart")) == ("MWWW", [])
        assert said == [fault_line(fault) for fault in parse(raw)[1][:10]]
