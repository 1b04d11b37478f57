"""`expert --port` against the real firmware, with the settings of a toy and of a room."""

from contextlib import nullcontext

import pytest

from mastermind_tools.simulation.board import Build
from mastermind_tools.solver import autoplay


class Port:
    """Time passes on the board while it is read."""

    def __init__(self, board):
        self.board = board
        self.lines = []
        self.after_writing = lambda data: None

    def write(self, data):
        self.board.send(data)
        self.after_writing(data)

    def readline(self):
        if not self.lines:
            self.board.wait(100)
            self.lines += self.board.face.take_console()
        return self.lines.pop(0).encode() + b"\n" if self.lines else b""


@pytest.fixture
def play(run, monkeypatch, virtual_backend):
    def play(config, before=lambda port: None, status=0):
        with virtual_backend(Build(b"{%s}" % config.encode())) as board:
            board.wait(500)
            before(port := Port(board))
            monkeypatch.setattr(autoplay, "open_console", lambda name: nullcontext(port))
            return run("expert", "--port", "bench", "--games", "2", status=status)

    return play


def test_it_plays_a_room_s_module(play):
    config = '"secret": "GYGM", "feedback": false, "lockout": 600, "reset_key": "off", "prize": "7"'
    assert play(config + ', "queries": 12, "time_limit": 600').count(": GYGM\n") == 2
    assert play(config + ', "queries": 1').count("Not solved") == 2


def test_it_plays_a_sleeping_toy(play):
    def fall_asleep(port):
        port.board.wait(61_000)
        assert "asleep" in port.board.face.take_console()

    assert "Passed" in play('"sleep": 1, "reset_key": "hold", "view": "history"', fall_asleep)


def dawdle(port):
    port.after_writing = lambda data: data.startswith(b"query") and port.board.wait(1500)


@pytest.mark.parametrize(
    ("config", "before", "cause"),
    [
        ('"secret": "player"', None, "The setting secret=player stops"),
        ('"enabled": false, "game_master": true', None, "The setting enabled=false stops"),
        ('"pins": {"enable": 22}', None, "pins.enable"),
        ('"time_limit": 1', dawdle, "The time limit ended"),
        ("", lambda port: port.board.press("reset", 4300), "Its menu is open"),
    ],
)
def test_it_names_what_stops_it(play, config, before, cause):
    assert cause in play(config, before or (lambda port: None), status=1)
