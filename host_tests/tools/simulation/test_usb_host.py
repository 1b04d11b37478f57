"""What a real computer does to the console: it sleeps, loses the cable, and probes for a modem."""

import pytest

from host_tests.helpers.player import ask, events
from host_tests.tools.chip.support import BOOT_MS
from mastermind_tools.chip.board import ChipBoard
from mastermind_tools.chip.probes import ProbedBoard
from mastermind_tools.simulation.board import Build

PRESSES = 37  # their lines are more than MicroPython's buffer and the console's backlog hold
LONGEST_PASS_US = 30_000  # emulated. A write that blocks takes 500 ms or for ever.
MODEM_FRAME = bytes.fromhex("7e0078f07e")


def fill_the_buffers(board):
    for _ in range(PRESSES):
        board.press("led1", 20)


@pytest.mark.parametrize("state", ["suspended", "unplugged"])
def test_the_game_plays_on_without_the_computer_and_the_console_comes_back(board, state):
    board.usb(state)
    fill_the_buffers(board)
    board.wait(4500)
    seen = board.show()
    assert (seen["leds"], seen["console"], events(board, "restart")) == ("MWWW", [], [])
    board.usb("awake")
    board.wait(300)
    assert board.show()["console"][-1] == "leds: MWWW"
    assert ask(board, "set RGBY") == ["leds: RGBY"]


@pytest.mark.chip
@pytest.mark.parametrize("into_frame_ms", [0, 0.35, 0.7])
def test_a_computer_that_stops_reading_and_then_sleeps_holds_up_no_pass(into_frame_ms):
    with ChipBoard(Build()) as board:
        board.wait(BOOT_MS)
        board.request("host_reads", False)
        for _ in range(3):
            board.type("help")
        board.wait(100 + into_frame_ms)
        board.request("fast_forward", False)
        board.longest_pass()
        board.usb("suspended")
        board.wait(20)
        board.press("led1")
        assert board.face.leds() == "MWWW"
        assert board.longest_pass()[1] < LONGEST_PASS_US


@pytest.mark.chip
@pytest.mark.long
def test_a_crash_while_the_computer_sleeps_still_ends_in_a_new_game():
    fault = {"exception": "import builtins\nbuiltins.bytes = None"}
    with ProbedBoard(Build(), fault) as board:
        board.wait(BOOT_MS)
        board.request("host_reads", False)
        for _ in range(3):
            board.type("help")
        board.usb("suspended")
        board.trigger("exception")
        board.press("led1")
        board.press("query")
        board.wait(9000)
        board.press("led2")
        assert (len(events(board, "restart")), board.face.leds()) == (1, "WMWW")
        board.request("host_reads", True)
        board.usb("awake")
        board.wait(300)
        assert ask(board, "set RGBY")[-1] == "leds: RGBY"


def test_what_a_modem_probe_left_does_not_spoil_the_first_command(board):
    for left in (b"AT\r" * 3 + 2 * MODEM_FRAME, b"AT+GCAP", b"+++", b"x\xf0", b"a" * 200):
        board.send(left)
        board.wait(1500)
        board.show()
        assert ask(board, "status")[0].startswith("status: "), left


def test_a_command_may_be_typed_slowly(board):
    for piece in (b" s", b"et ", b"RG"):
        board.send(piece)
        board.wait(1500)
    assert ask(board, "BY") == ["leds: RGBY"]
