import json
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest

from host_tests.helpers.browser import chromium, opened, serving
from host_tests.helpers.serial_stand_in import StandInPort
from mastermind_tools.chip.board import ChipBoard
from mastermind_tools.simulation.board import Build
from mastermind_tools.virtual.board import VirtualBoard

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
    kind = ChipBoard if request.node.get_closest_marker("chip") else VirtualBoard
    with ExitStack() as stack:

        def new_board(config=None, **contents):
            raw = json.dumps(config).encode() if isinstance(config, dict) else config
            board = stack.enter_context(kind(Build(raw), **contents))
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
