from contextlib import ExitStack, closing

import pytest

from benchmarks.live_module import LiveModule
from host_tests.helpers.in_process.board import InProcessBoard
from host_tests.tools.mqtt.support import Bridge, Mosquitto


@pytest.fixture
def stack():
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def keep(stack):
    """Close a thing when the test ends."""
    return lambda thing: stack.enter_context(closing(thing))


@pytest.fixture
def broker(keep, tmp_path):
    """Not started yet."""
    return keep(Mosquitto(tmp_path))


@pytest.fixture
def module(keep):
    """Start the real firmware on a simulated board, with these settings."""
    return lambda **settings: keep(LiveModule(settings, InProcessBoard))


@pytest.fixture
def start_bridge(keep, tmp_path):
    def start(url, *options, port=None, **how):
        return keep(Bridge(tmp_path, url, port, *options, **how))

    return start
