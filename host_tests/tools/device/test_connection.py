"""Getting at a board in any state, and leaving its module running whatever happens."""

import signal

import pytest
from click.testing import CliRunner

from host_tests.tools.device.fake_pico import RAW_BANNER, FakePico
from host_tests.tools.device.support import refuse, succeed
from mastermind_tools.cli import main
from mastermind_tools.image.release import package

pytestmark = pytest.mark.usefixtures("small_firmware")

MODULE = package(b"import a", {"neopixel.py": b""})
CHANGE = ("config", "set", "sound=off")
ENDINGS = [name for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]


def signal_at_writes(pico, number, writes):
    """Raise the signal just after each of these writes to the port, counted from 1."""
    write = pico.write
    pico.writes = 0

    def write_and_signal(data):
        write(data)
        pico.writes += 1
        if pico.writes in writes:
            signal.raise_signal(number)

    pico.write = write_and_signal


@pytest.fixture(autouse=True)
def usual_handlers():
    """A job in the background starts with some signals ignored."""
    usual = {signal.SIGINT: signal.default_int_handler}
    usual |= {getattr(signal, name): signal.SIG_DFL for name in ENDINGS}
    before = {number: signal.signal(number, handler) for number, handler in usual.items()}
    yield
    for number, handler in before.items():
        assert signal.signal(number, handler) == usual[number]


@pytest.mark.parametrize("game_master", [pytest.param(False, marks=pytest.mark.slow), True])
def test_ctrl_c_at_any_moment_leaves_the_module_running(computer, game_master):
    rehearsal = computer.plug(FakePico(MODULE))
    signal_at_writes(rehearsal, signal.SIGINT, ())
    succeed(*CHANGE)
    assert rehearsal.writes > 20

    for write in range(1, rehearsal.writes + 1):
        pico = computer.boards["port"] = FakePico(MODULE)
        pico.game_master = game_master
        # The second one lands on the way out.
        signal_at_writes(pico, signal.SIGINT, (write, write + 1))
        assert "Aborted" in refuse(*CHANGE, "--port", "port")
        assert pico.running, write


@pytest.mark.parametrize("name", ENDINGS)
@pytest.mark.parametrize("command", [("flash",), CHANGE])
def test_so_does_being_terminated(computer, command, name):
    pico = computer.plug(FakePico(MODULE))
    signal_at_writes(pico, getattr(signal, name), (15, 16))
    assert CliRunner().invoke(main, command).exit_code == 128 + getattr(signal, name)
    assert pico.running
    assert pico.starts == 2


@pytest.mark.parametrize("command", [("flash",), CHANGE])
def test_a_module_that_ignores_ctrl_c_is_told_to_stop_despite_a_modem_probe(computer, command):
    pico = computer.plug(FakePico(MODULE))
    pico.game_master = True
    pico.write(b"AT+GCAP")
    succeed(*command)
    assert pico.starts == 2


@pytest.mark.parametrize("then", [b"", b"R\x01\x80\x00\x01\x04['main.py']\r\n\x04\x04>"])
def test_old_output_that_looks_like_the_answers_is_read_past(computer, then):
    pico = computer.plug(FakePico(MODULE))
    pico.old_output = RAW_BANNER + b"OK\r\nMPY: soft reboot\r\n" + RAW_BANNER + then
    succeed(*CHANGE)
    assert b"sound" in pico.files["config.json"]


def test_showing_the_settings_leaves_the_game_alone(computer):
    pico = computer.plug(FakePico(MODULE | {"config.json": b'{"sound": false, "volume": 3}'}))
    asked = succeed("config", "show")
    assert (pico.starts, pico.commands) == (1, [])
    assert "sound=false\n" in asked


@pytest.mark.parametrize("files", [MODULE, {}], ids=["stopped", "no firmware"])
def test_the_settings_are_shown_with_no_module_to_ask(computer, files):
    pico = computer.plug(FakePico(files | {"config.json": b'{"sound": false}'}))
    pico.write(b"\x03")
    assert "sound=false\n" in succeed("config")
    assert pico.running == bool(files)
