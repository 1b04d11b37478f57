"""One whole round of a bomb on each link: armed, a strike, a solve, and the end."""

import random

import pytest

from host_tests.helpers.bombs import BYTE_MS, Neighbour, Noise, PolledBomb, RingBomb
from host_tests.helpers.dserial_frames import (
    ACK,
    CONFIGURE,
    PING,
    READ,
    READY,
    RESET,
    SOLVED,
    STRIKE,
    frame,
)
from host_tests.helpers.player import (
    FIRST_SECRET,
    SECOND_SECRET,
    THIRD_SECRET,
    ask,
    events,
    miss_twelve_times,
    power_cut,
    wait_until,
    win,
)
from host_tests.helpers.screens import BLANK, numbers
from mastermind_tools.simulation.board import Build


def assert_unarmed(board):
    board.press("led1")
    board.press("reset")
    board.type("query")
    seen = board.show()
    assert (seen["leds"], seen["status"], seen["screen"]) == ("----", "off", BLANK)
    assert seen["console"][-1].startswith("error: not armed")
    assert not seen["solved"]


def assert_new_game(board):
    board.wait(100)
    seen = board.show()
    assert (seen["leds"], numbers(seen["screen"]), seen["solved"]) == ("WWWW", None, False)


def assert_solved_for_good(board):
    board.press("reset", 2200)
    assert ask(board, "reset")[-1].startswith("error: ")
    assert (board.face.solved, board.face.status()) == (True, "green")


def exchange(board, data):
    """Return what the module sends within 30 ms. The dserial controller would wait for 50."""
    board.uart(data)
    board.wait(30)
    return board.face.take_uart()


def test_wires(start):
    board = start({"link": "wires"})
    assert_unarmed(board)
    board.down("arm")
    assert_new_game(board)
    board.press("led1")
    board.up("arm")  # a relay's bounce must not end the game
    board.wait(8)
    board.down("arm")
    board.wait(30)
    assert board.face.leds() == "MWWW"
    wait_until(board, miss_twelve_times(board), 4200)
    assert board.face.strikes == 1
    win(board, SECOND_SECRET)
    assert_solved_for_good(board)
    board.up("arm")
    assert_unarmed(board)
    board.down("arm")
    assert_new_game(board)


def test_wires_armed_at_power_on_and_disarmed_in_the_reveal(start):
    board = start({"link": "wires"}, held=["arm"])
    assert_new_game(board)
    miss_twelve_times(board)
    board.up("arm")
    board.wait(4500)
    assert_unarmed(board)
    assert board.face.strikes == 0


def test_dserial(start):
    board = start({"link": "dserial"})
    assert exchange(board, frame(1, *PING)) == frame(1, *ACK)
    assert exchange(board, frame(2, *PING)) == b""
    assert exchange(board, frame(1, *RESET)) == frame(1, *ACK)
    assert exchange(board, frame(1, *READ)) == frame(1, *ACK)
    assert_unarmed(board)

    def assert_event(event):
        assert exchange(board, frame(1, *READ)) == frame(1, *event)
        assert exchange(board, frame(1, *ACK)) == frame(1, *ACK)
        assert exchange(board, frame(1, *READ)) == frame(1, *ACK)

    assert exchange(board, frame(1, *CONFIGURE)) == frame(1, *ACK)
    assert_event(READY)
    assert_new_game(board)
    wait_until(board, miss_twelve_times(board), 4200)
    assert board.face.take_uart() == b""  # it only ever answers
    assert_event(STRIKE)
    win(board, SECOND_SECRET)
    assert_event(SOLVED)
    assert_solved_for_good(board)
    exchange(board, frame(1, *RESET))
    assert_unarmed(board)


def test_dserial_rejoins_a_round_after_a_restart(start):
    board = start({"link": "dserial", "address": 7})
    assert exchange(board, frame(7, *READ)) == frame(7, *READY)
    exchange(board, frame(7, *ACK))
    assert_new_game(board)
    win(board, FIRST_SECRET)
    assert exchange(board, frame(7, *READ)) == frame(7, *SOLVED)


@pytest.mark.parametrize("ending", ["1e010a00", "1e010400"], ids=["win", "detonate"])
def test_ring(start, ending):
    board = start({"link": "ring"})

    def assert_forwarded(message):
        assert exchange(board, bytes.fromhex(message)).hex() == message

    assert_forwarded("1e01061e")
    assert_unarmed(board)
    assert_forwarded("1e010100")
    assert_new_game(board)
    assert_forwarded("1e030300")  # another module's strike
    missed = miss_twelve_times(board)
    assert_forwarded("1e020003686921")  # debug text, while locked
    wait_until(board, missed, 4200)
    assert (board.face.take_uart().hex(), board.face.strikes) == ("1e0b0300", 1)
    assert exchange(board, bytes.fromhex("1e0b0300")) == b""  # it has been all the way round
    win(board, SECOND_SECRET)
    board.wait(200)
    assert board.face.take_uart().hex() == "1e0b0200" * 3
    assert_forwarded("1e010905")
    assert_solved_for_good(board)
    assert_forwarded(ending)
    if ending == "1e010a00":
        assert_solved_for_good(board)
    else:
        assert_unarmed(board)
    assert_forwarded("1e010100")
    win(board, THIRD_SECRET)
    assert board.face.solved


@pytest.mark.parametrize(
    ("link", "arm", "good", "answer"),
    [
        ("dserial", frame(1, *CONFIGURE), frame(1, *PING), frame(1, *ACK)),
        ("ring", b"\x1e\1\1\0", b"\x1e\1\6\5", b"\x1e\1\6\5"),
    ],
    ids=["dserial", "ring"],
)
def test_noise_on_the_line_leaves_the_game_as_it_was(start, link, arm, good, answer):
    board = start({"link": link})
    exchange(board, arm)
    board.press("led1")
    board.press("query")
    before = board.show()
    board.uart(random.Random(5).randbytes(1500))
    board.wait(60)
    assert exchange(board, good).endswith(answer)
    assert board.show() | {"ms": 0} == before | {"ms": 0, "console": [], "uart": ""}
    assert events(board, "restart") == []


class OnTheBus:
    """A board as a module of bombs.py. It is run at each pause in the bytes, or every few ms."""

    def __init__(self, board, step_ms):
        self._board, self._step_ms = board, step_ms
        self._data, self._ms = b"", 0

    def step(self, data):
        self._data += data
        self._ms += self._step_ms
        if data or not (self._data or self._ms > 5):
            return b""
        self._board.request("uart", self._data.hex())
        self._board.wait(self._ms)
        self._data, self._ms = b"", 0
        return self._board.face.take_uart()


class DamagedRead(Noise):
    due = False

    def __call__(self, wire):
        if self.due and wire == frame(1, *READ):
            self.due = False
            self.aim(len(self.frames), 16)
        return super().__call__(wire)


ONE_TRY = {"game": "original", "secret": "GYGM", "queries": 1, "remember": True}


def test_a_dserial_round_with_a_damaged_poll_and_a_power_cut(start):
    board, noise = start(ONE_TRY | {"link": "dserial"}), DamagedRead()
    bomb = PolledBomb([OnTheBus(board, BYTE_MS), Neighbour(5)], noise)
    bomb.wait(1300)
    assert bomb.ready == {1, 5}
    board.type("query")
    board.wait(4200)
    noise.due = True
    bomb.wait(800)
    assert (noise.due, bomb.strikes) == (False, [1])
    board.type("query GYGM")
    board.wait(300)
    power_cut(board)  # before the bomb has asked
    bomb.wait(1200)
    assert (bomb.strikes, bomb.solved) == ([1], {1})
    assert_solved_for_good(board)


def test_a_ring_round_with_a_false_reset_and_power_cuts(start):
    board, noise = start(ONE_TRY | {"link": "ring", "queries": 5}), Noise()
    bomb = RingBomb(OnTheBus(board, 50), noise, step_ms=50)
    bomb.wait(5000)
    board.type("query RRBB")
    noise.aim(len(noise.frames), 11)  # the clock's last digit, type 9, becomes type 1
    bomb.wait(1000)
    assert (noise.frames[-1][2], board.face.leds()) == (9, "RRBB")
    power_cut(board)
    bomb.wait(1100)
    assert numbers(board.show()["screen"]) == (0, 0, 4)
    win(board, "GYGM")
    bomb.wait(500)
    power_cut(board)
    bomb.wait(1100)
    bomb.end(10)
    bomb.wait(400)
    assert (bomb.strikes, bomb.solved) == ([], {11})
    assert_solved_for_good(board)


NEW_ROUNDS = {
    "wires": lambda board: board.down("arm"),
    "dserial": lambda board: exchange(board, frame(1, *RESET) + frame(1, *CONFIGURE)),
    "ring": lambda board: exchange(board, b"\x1e\1\1\0"),
}


@pytest.mark.parametrize("link", NEW_ROUNDS)
def test_a_remembered_solve_does_not_reach_into_a_new_round(start, link):
    board = start(ONE_TRY | {"link": link})
    NEW_ROUNDS[link](board)
    board.wait(400)  # the first save makes the folder, and a tap in that time is lost
    win(board, "GYGM")
    board.wait(300)
    if link == "wires":  # while the round lasts, it comes back solved
        power_cut(board)
        assert_solved_for_good(board)
    board.power(False)
    board.up("arm")
    power_cut(board)
    assert_unarmed(board)
    NEW_ROUNDS[link](board)
    assert_new_game(board)


def test_a_game_master_s_second_solve_is_not_sent_to_the_bomb(start):
    board = start({"link": "ring", "game_master": True})
    NEW_ROUNDS["ring"](board)
    for command in ("solve", "reset", "solve"):
        board.type(command)
    board.wait(400)
    assert (board.face.solved, board.face.take_uart().hex()) == (True, "1e0b0200" * 3)


@pytest.mark.chip
@pytest.mark.parametrize(
    ("link", "traffic"),
    [
        ("dserial", frame(1, *READ) + frame(2, *READ) + frame(2, *ACK) + frame(1, 0xD7, 0xC5, 1)),
        ("ring", bytes.fromhex("1e010905 1e010500 1e03051e 1e020003686921")),
    ],
    ids=["dserial", "ring"],
)
def test_a_busy_line_leaves_no_garbage(link, traffic):
    from mastermind_tools.chip.probes import ProbedBoard

    with ProbedBoard(Build(b'{"link": "%s"}' % link.encode())) as board:
        board.wait(700)
        board.uart(traffic * 20 + frame(1, *ACK))
        board.wait(300)
        before = board.heap_allocated()
        board.face.take_uart()
        for _ in range(80):
            board.uart(traffic)
            board.wait(6)  # only a frame that a pause follows is answered
        # A reading is 80 bytes higher if it lands in a call. A collection would free far more.
        assert abs(board.heap_allocated() - before) < 320
        assert len(board.face.take_uart()) > 400
