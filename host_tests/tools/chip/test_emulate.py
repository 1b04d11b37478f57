"""`mastermind emulate`, in a process of its own, as a user with no board runs it."""

import os
import signal
import socket
import subprocess
import sys
from contextlib import contextmanager

import pytest

from host_tests.tools.chip.support import BOOT_MS, said
from mastermind_tools.chip.board import ChipBoard
from mastermind_tools.simulation.board import Build

pytestmark = pytest.mark.chip

MASTERMIND = [sys.executable, "-c", "from mastermind_tools.cli import main; main()"]
MPREMOTE = [sys.executable, "-m", "mpremote"]
PATIENCE_S = 600


def run(*command, typed="", status=0):
    done = subprocess.run(command, input=typed, capture_output=True, text=True, timeout=PATIENCE_S)
    assert done.returncode == status, done.stdout + done.stderr
    assert "Traceback" not in done.stderr
    return done.stdout + done.stderr


def heed_ctrl_c():
    """A shell has its background jobs ignore it, and their children inherit that."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


@contextmanager
def emulating(*options):
    with subprocess.Popen(
        [*MASTERMIND, "emulate", *options],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=None if os.name == "nt" else heed_ctrl_c,
    ) as process:
        try:
            yield process, process.stdout.readline().strip()
        finally:
            process.kill()


def test_an_empty_pico_is_flashed_configured_and_played():
    with emulating("--empty") as (_, url):
        assert run(*MPREMOTE, "connect", url, "ls").split() == ["ls", ":"]
        assert "status: playing" in run(*MASTERMIND, "flash", "--port", url)
        run(*MASTERMIND, "config", "set", "colorblind=yes", "--port", url)
        answers = run(*MASTERMIND, "console", "--port", url, typed="set RGBY\nstatus\n")
        assert "leds RGBY" in answers
        assert "colorblind on" in answers


def test_a_seed_and_settings_reach_the_module():
    queries = ["query WWMM", "query YYGG", "query RBRB"]
    with ChipBoard(Build(seed=5)) as board:
        board.wait(BOOT_MS)
        for query in queries:
            board.type(query)
        expected = [line for line in said(board).splitlines() if line.startswith("query")]
    with emulating("--seed", "5", "--set", "colorblind=true") as (_, url):
        answers = run(*MASTERMIND, "console", "--port", url, typed="\n".join([*queries, "status"]))
    assert [line for line in answers.splitlines() if line.startswith("query")] == expected != []
    assert "colorblind on" in answers


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no process groups to signal")
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_ends_it_cleanly_and_leaves_no_process(number):
    with emulating("--empty") as (process, url):
        assert run(*MPREMOTE, "connect", url, "eval", "6 * 7").strip() == "42"
        os.killpg(process.pid, number)
        complaints = process.communicate(timeout=PATIENCE_S)[1]
        assert process.returncode == 0, complaints
        assert complaints.endswith(f"--port {url}\n")
        with pytest.raises(ProcessLookupError):
            os.killpg(process.pid, 0)


def test_the_bootloader_ends_it_with_a_message():
    with emulating("--empty") as (process, url):
        subprocess.run([*MPREMOTE, "connect", url, "bootloader"], capture_output=True, check=False)
        assert "bootloader, which is not emulated" in process.communicate(timeout=PATIENCE_S)[1]
        assert process.returncode == 1


def test_a_port_in_use_and_a_bad_setting_are_refused():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        assert "Choose another" in run(*MASTERMIND, "emulate", "--port", port, status=1)
    assert "brightness" in run(*MASTERMIND, "emulate", "--set", "brightness=900", status=1)
