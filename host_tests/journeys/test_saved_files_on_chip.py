"""The menu's and the scores' files on littlefs: power cuts in every write, damage, a full disk."""

import json
from binascii import crc32
from itertools import count

import pytest

from host_tests.helpers.full_disk import full_board
from host_tests.helpers.player import FIRST_SECRET, ask_json, choose, events
from host_tests.helpers.saved_files import TABLE, score_file
from mastermind_tools.chip.board import ChipBoard
from mastermind_tools.image.release import installed_files
from mastermind_tools.simulation.board import Build

pytestmark = pytest.mark.chip

BUILD = Build(b'{"scores": true, "remember": false, "controls": "led-keys"}')
BOOT_MS = 1100
SCORES = "saved/scores.json"
TWO_TABLES = score_file({"colors=6 queries=12": TABLE, "colors=4 queries=12": TABLE})


def win(board):
    board.type(f"query {FIRST_SECRET}")
    board.wait(600)


def after_each_cut(action, path):
    """Yield the file as each cut leaves it, and last as no cut does."""
    for write in count(1):
        with ChipBoard(BUILD, files=installed_files() | TWO_TABLES) as board:
            board.wait(BOOT_MS)
            board.cut_power_at_write(write)
            action(board)
            yield json.loads(board.files().get(path, "null"))
            if board.running():
                return


@pytest.mark.long
def test_a_cut_in_any_write_of_the_menu_leaves_the_old_choices_or_the_new():
    *cut, new = after_each_cut(lambda board: choose(board, sound=1), "saved/menu.json")
    assert new["chosen"] == {"sound": False}
    assert len(cut) >= 2
    assert all(each in (None, new) for each in cut)


@pytest.mark.long
def test_a_cut_in_any_write_of_the_scores_leaves_the_old_or_the_new():
    *cut, new = (each["games"] for each in after_each_cut(win, SCORES))
    assert (new["colors=6 queries=12"]["won"], new["colors=4 queries=12"]) == (3, TABLE)
    assert len(cut) >= 2
    assert all(each in (dict.fromkeys(new, TABLE), new) for each in cut)


def test_a_full_disk_is_reported_and_play_goes_on():
    with full_board(BUILD) as board:
        board.wait(BOOT_MS)
        win(board)
        said = board.show()["console"]
        assert said[-1] == "scores.json: not saved, the disk is full; free some room on the board"
        assert ask_json(board, "scores")["won"] == 1


@pytest.mark.parametrize("game", ["classic", "puzzles"])
def test_no_saved_file_stops_a_start(game):
    """Not even one with a good checksum, nested deeper than MicroPython's stack."""
    body = b'{"version": 1, "rules": ' + b"[" * 1900 + b"]" * 1900
    deep = body + b', "crc32": %d}\n' % crc32(body)
    files = {f"saved/{name}.json": deep for name in ("game", "scores", "menu", "build", "puzzles")}
    with ChipBoard(Build(json.dumps({"game": game}).encode(), files=files)) as board:
        board.wait(3000)
        board.press("led1", 200)
        assert (board.face.leds(), events(board, "restart")) == ("MWWW", [])
