import json
import sys
from contextlib import ExitStack
from itertools import count
from pathlib import Path

import pytest

from host_tests.helpers.browser import chromium, opened, serving
from host_tests.helpers.in_process.board import InProcessBoard
from host_tests.helpers.serial_stand_in import StandInPort
from mastermind_tools.chip.board import ChipBoard
from mastermind_tools.simulation.board import Build

BOOT_MS = 1000


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="session")
def address():
    with serving(Path(sys.executable).with_name("mastermind")) as address:
        yield address


@pytest.fixture
def page(browser, address):
    with opened(browser, address + "?seed=0") as page:
        yield page


@pytest.fixture
def new_board(request):
    """Only the emulated chip has MicroPython's prompt, which sending settings needs."""
    on_chip = request.node.get_closest_marker("chip") is not None
    seeds = count()  # a simulated module's id follows from its seed
    with ExitStack() as stack:

        def new_board(config=None, chip=on_chip, **contents):
            raw = json.dumps(config).encode() if isinstance(config, dict) else config
            kind = ChipBoard if chip else InProcessBoard
            board = stack.enter_context(kind(Build(raw, next(seeds)), **contents))
            board.wait(BOOT_MS)
            return board

        yield new_board


@pytest.fixture
def plug_in(browser, address, new_board):
    with ExitStack() as stack:

        def plug_in(config=None, old_output=b"", **contents):
            port = StandInPort(new_board(config, **contents), old_output)
            page = stack.enter_context(opened(browser, address + "#connect", port.fit))
            return port.board, port, page

        yield plug_in
