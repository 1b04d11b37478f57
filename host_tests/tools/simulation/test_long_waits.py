"""Turns of the loop are spaced out in a long wait, and that must not change where the wait ends."""

import pytest

from host_tests.helpers.player import events

REVEAL_MS = 4000


def test_what_follows_a_countdown_comes_on_time_within_one_wait(start):
    board = start({"time_limit": 15, "lockout": 2})
    board.wait(2000)
    moved_us = board.us
    board.press("led1")
    board.wait(15_000 + REVEAL_MS + 2000)
    (struck_ms, _), _ = events(board, "strike", moved_us)
    assert struck_ms == pytest.approx(15_000 + REVEAL_MS, abs=25)
    assert board.show()["console"][-1] == "lockout over"
