import re

import pytest

from mastermind_tools.chip.board import ChipBoard
from mastermind_tools.chip.bridge import serve
from mastermind_tools.simulation.board import Build

pytestmark = pytest.mark.chip


def test_the_expert_wins_on_the_emulated_chip(run):
    with ChipBoard(Build(seed=1)) as board:
        with serve(board) as url:
            text = run("expert", "--port", url, "--games", "2", "--timeout", "180")
        board.wait(200)
        face = board.show()
    secrets = re.findall(r"Solved in [1-5] quer\w+: (\w+)", text)
    assert len(set(secrets)) == 2
    assert (face["leds"], face["status"], face["solved"]) == (secrets[-1], "green", True)
    assert face["strikes"] == 0
