import re

import pytest

from mastermind_tools.chip.board import ChipBoard
from mastermind_tools.chip.bridge import serve
from mastermind_tools.simulation.board import Build

pytestmark = pytest.mark.chip


def test_the_expert_wins_on_the_emulated_chip(run):
    with ChipBoard(Build(seed=1)) as board:
        with serve(board) as url:
            text = run("expert", "--port", url, "--games", "3", "--timeout", "180")
        board.wait(200)
        face = board.show()
    secrets = re.findall(r"Solved in [1-5] quer\w+: (\w+)", text)
    assert len(set(secrets)) == 3
    assert (face["leds"], face["status"], face["solved"]) == (secrets[-1], "green", True)
    assert face["strikes"] == 0


def test_a_module_that_is_not_armed_refuses(run):
    with ChipBoard(Build(b'{"link": "wires"}')) as board, serve(board) as url:
        text = run("expert", "--port", url, "--timeout", "180", status=1)
    assert 'refused `reset`: "error: not armed' in text


def test_the_expert_follows_a_rooms_settings(run):
    config = b'{"secret": "GYGM", "queries": 1, "colors": 4, "game_master": true}'
    with ChipBoard(Build(config)) as board:
        board.wait(1000)
        board.type("solve")
        with serve(board, port_closes=True) as url:
            text = run("expert", "--port", url, "--timeout", "180")
        assert board.show()["strikes"] == 1
    assert "Not solved in 1 query" in text
