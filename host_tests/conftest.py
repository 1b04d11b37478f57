import json
import uuid
from contextlib import ExitStack

import pytest
from hypothesis import HealthCheck, settings

from host_tests.helpers.chip_support import require_runtime
from host_tests.helpers.in_process.board import InProcessBoard
from host_tests.helpers.in_process.interpreter import install_stand_ins
from host_tests.helpers.player import wait_for_start
from mastermind_tools.chip.board import ChipBoard
from mastermind_tools.simulation.board import Build
from mastermind_tools.virtual.board import VirtualBoard

# Seeded, and never timed.
settings.register_profile(
    "repeatable",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("repeatable")

install_stand_ins()

BOOT_MS = 500
_BOARDS = {"cpython": InProcessBoard, "virtual": VirtualBoard, "chip": ChipBoard}
_WITHOUT_CHIP = ["cpython", pytest.param("virtual", marks=pytest.mark.slow)]


def pytest_addoption(parser):
    parser.addoption("--record", action="store_true", help="rewrite the committed pictures")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if "browser" in item.fixturenames:
            item.add_marker("page")


@pytest.fixture(autouse=True)
def _runtime_for_chip_tests(request):
    if request.node.get_closest_marker("chip"):
        require_runtime()


@pytest.fixture(autouse=True)
def _own_state_folder(monkeypatch, tmp_path_factory):
    """The tools keep notes about ports there. It is made only if they write one."""
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path_factory.getbasetemp() / uuid.uuid4().hex))


@pytest.fixture(params=[*_WITHOUT_CHIP, pytest.param("chip", marks=pytest.mark.chip)])
def backend(request):
    """The class of each back end in turn. A test that asks for it runs on all three."""
    return _BOARDS[request.param]


@pytest.fixture(params=_WITHOUT_CHIP)
def virtual_backend(request):
    """As `backend`, for behaviour in which the chip has no part."""
    return _BOARDS[request.param]


@pytest.fixture
def quick_replay(virtual_backend, monkeypatch):
    """Have `mastermind replay`, when it is called in this process, use each of those in turn."""
    monkeypatch.setattr("mastermind_tools.commands.replay.VirtualBoard", virtual_backend)


def _raw(config):
    return json.dumps(config).encode() if isinstance(config, dict) else config


@pytest.fixture
def start(backend):
    """Build a module with the given settings, switch it on, and wait until it is up."""
    with ExitStack() as boards:

        def start(config=None, held=(), display="ok", **build):
            board = boards.enter_context(backend(Build(_raw(config), **build)))
            for key in held:
                board.down(key)
            board.display(display)
            wait_for_start(board, BOOT_MS)
            return board

        yield start


@pytest.fixture
def board(start):
    """A module with the default settings, its start-up lines already read."""
    board = start()
    board.show()
    return board


@pytest.fixture
def virtual(virtual_backend):
    """As `start`, without the chip, and with the start-up lines already read."""
    with ExitStack() as boards:

        def virtual(config=None, **build):
            board = boards.enter_context(virtual_backend(Build(_raw(config), **build)))
            board.wait(200)
            board.show()
            return board

        yield virtual
