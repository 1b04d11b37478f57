"""Whatever stops the loop, the module comes back, and the bomb sees no strike or solve."""

import pytest

from host_tests.tools.chip.support import (
    BOOT_MS,
    configured,
    miss_twelve_times,
    said,
    times,
    values,
)
from mastermind_tools.chip.board import ChipBoard
from mastermind_tools.chip.probes import ProbedBoard
from mastermind_tools.simulation.board import Build

pytestmark = pytest.mark.chip

LONGEST_WATCHDOG_MS = 8388
FAULTS = {
    "hang": "while True: machine.idle()",
    "hang_without_interrupts": "machine.disable_irq()\nwhile True: machine.idle()",
    "exception": "import builtins\nbuiltins.bytes = None",
    # Even the firmware's handling of the exception then has no memory.
    "no_memory": "micropython.heap_lock()",
}


def suffer(board, fault):
    board.trigger(fault)
    board.wait(5)
    board.press("led1")
    board.press("query")


@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_ends_in_a_new_game(fault):
    with ProbedBoard(Build(), FAULTS) as board:
        board.wait(BOOT_MS)
        board.press("led2")
        suffer(board, fault)
        board.wait(LONGEST_WATCHDOG_MS + BOOT_MS)
        assert len(values(board, "restart")) == 1
        board.press("led3")
        assert board.show()["leds"] == "WWMW"
        assert values(board, "strike") == values(board, "solved") == []


@pytest.mark.long
def test_an_exception_is_reported_and_needs_no_watchdog():
    with ProbedBoard(Build(), FAULTS) as board:
        board.wait(LONGEST_WATCHDOG_MS)
        suffer(board, "exception")
        assert "TypeError" in said(board)
        assert len(values(board, "restart")) == 1


@pytest.mark.long
def test_a_hang_in_the_reveal_costs_no_strike():
    with ProbedBoard(Build(), FAULTS) as board:
        board.wait(BOOT_MS)
        miss_twelve_times(board)
        suffer(board, "hang")
        board.wait(LONGEST_WATCHDOG_MS + BOOT_MS)
        assert len(values(board, "restart")) == 1
        assert values(board, "strike") == []
        assert board.show()["leds"] == "WWWW"


@pytest.mark.long
def test_a_restart_in_a_bomb_sends_no_strike_or_solve():
    arm = bytes.fromhex("1e010100")
    with ProbedBoard(configured(link="ring"), FAULTS) as board:
        board.wait(BOOT_MS)
        board.uart(arm)
        board.wait(100)
        suffer(board, "exception")
        board.wait(LONGEST_WATCHDOG_MS + BOOT_MS)
        assert len(values(board, "restart")) == 1
        assert board.show()["uart"] == arm.hex()


def wait_for_prompt(board):
    board.send(b"\x03")
    board.wait(200)
    assert said(board).endswith(">>> ")


def test_ctrl_c_in_a_strike_leaves_a_quiet_prompt_that_stays_up():
    with ChipBoard(Build()) as board:
        board.wait(BOOT_MS)
        miss_twelve_times(board)
        for _ in range(500):
            board.wait(10)
            if values(board, "strike"):
                break
        board.wait(10)
        assert values(board, "strike") == [1]
        assert values(board, "tone")[-1] > 0
        wait_for_prompt(board)
        assert (values(board, "strike"), values(board, "tone")[-1]) == ([1, 0], 0)

        board.wait(3 * LONGEST_WATCHDOG_MS)
        board.send(b"6 * 7\r")
        board.wait(50)
        assert said(board).endswith("42\r\n>>> ")
        assert values(board, "restart") == []


@pytest.mark.long
def test_a_burst_of_ctrl_c_still_leaves_the_display_saying_stopped():
    with ChipBoard(Build()) as board:
        board.wait(BOOT_MS)
        playing = board.show()["screen"]
        board.send(b"\x03")
        board.wait(BOOT_MS)
        stopped = board.show()
    assert stopped["screen"] != playing
    assert board.face.lights == [(0, 0, 0)] * 5
    with ChipBoard(Build()) as board:
        board.wait(BOOT_MS)
        for _ in range(20):
            board.send(b"\x03")
            board.wait(3)
        board.wait(BOOT_MS)
        assert (board.show()["screen"], board.face.leds()) == (stopped["screen"], stopped["leds"])


@pytest.mark.parametrize("fault", ["hang", "exception"])
@pytest.mark.long
def test_a_remembered_game_outlives_a_fault(fault):
    with ProbedBoard(configured(remember=True, secret="BBBB"), FAULTS) as board:
        board.wait(BOOT_MS)
        board.type("query WMYG")
        board.wait(BOOT_MS)
        suffer(board, fault)
        board.wait(LONGEST_WATCHDOG_MS + BOOT_MS)
        assert len(values(board, "restart")) == 1
        assert "resumed: 11 left" in said(board)
        assert board.show()["leds"] == "WMYG"


@pytest.mark.parametrize("share_of_start_up", [0.3, 0.5, 0.7, 0.8, 0.9, 0.99])
def test_ctrl_c_during_start_up_leaves_a_prompt_that_stays_up(share_of_start_up):
    with ChipBoard(Build()) as board:
        board.wait(BOOT_MS)
        start_up_ms = times(board, "leds")[0] / 1000
    with ChipBoard(Build()) as board:
        board.wait(share_of_start_up * start_up_ms)
        wait_for_prompt(board)
        board.wait(2 * LONGEST_WATCHDOG_MS)
        assert values(board, "restart") == []
