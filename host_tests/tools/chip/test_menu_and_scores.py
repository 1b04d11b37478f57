"""The menu's and the scores' files on littlefs: power cuts in every write, damage, a full disk."""

import json
from itertools import count

import pytest

from host_tests.helpers.full_disk import full_board
from host_tests.helpers.player import FIRST_SECRET, ask_json, open_menu, save_menu
from mastermind.storage import seal
from mastermind_tools.chip.board import ChipBoard
from mastermind_tools.image.release import installed_files
from mastermind_tools.simulation.board import Build

pytestmark = pytest.mark.chip

CONFIG = {"scores": True, "Owner": "Ünal", "sound": "no"}
BUILD = Build(json.dumps(CONFIG).encode())
BOOT_MS = 1100
SCORES = "saved/scores.json"
TABLE = {"played": 3, "won": 2, "streak": 1, "fewest_queries": 5, "shortest_seconds": 60}


def with_scores(games):
    content = seal(json.dumps({"version": 1, "games": games})[:-1].encode())
    return installed_files() | {SCORES: content}


def win(board):
    board.type(f"query {FIRST_SECRET}")
    board.wait(600)


def pick_easy(board):
    open_menu(board)
    for _ in ("Original", "Easy"):
        board.press("query")
    save_menu(board)


def after_each_cut(action, path):
    """Yield the file as each cut leaves it, and last as no cut does."""
    files = with_scores({"colors=6 queries=12": TABLE, "colors=4 queries=12": TABLE})
    for write in count(1):
        with ChipBoard(BUILD, files=files) as board:
            board.wait(BOOT_MS)
            board.cut_power_at_write(write)
            action(board)
            yield json.loads(board.files()[path])
            if board.running():
                return


def test_a_cut_in_any_write_of_the_menu_leaves_the_old_settings_or_the_new():
    *cut, new = after_each_cut(pick_easy, "config.json")
    assert (CONFIG | {"view": "history", "colors": 4}).items() <= new.items()
    assert len(cut) >= 2
    assert all(each in (CONFIG, new) for each in cut)


def test_a_cut_in_any_write_of_the_scores_leaves_the_old_or_the_new():
    *cut, new = (each["games"] for each in after_each_cut(win, SCORES))
    assert (new["colors=6 queries=12"]["won"], new["colors=4 queries=12"]) == (3, TABLE)
    assert len(cut) >= 2
    assert all(each in (dict.fromkeys(new, TABLE), new) for each in cut)


@pytest.mark.parametrize(
    "files",
    [
        lambda: with_scores([TABLE]),
        lambda: with_scores({"colors=6 queries=12": TABLE | {"won": "2"}}),
        lambda: installed_files() | {SCORES: b'\xff{"version": 1'},
    ],
)
def test_damaged_or_wrongly_shaped_scores_start_afresh(files):
    with ChipBoard(BUILD, files=files()) as board:
        board.wait(BOOT_MS)
        win(board)
        assert ask_json(board, "scores")["played"] == 1


def test_a_full_disk_is_reported_and_play_goes_on():
    with full_board(BUILD) as board:
        board.wait(BOOT_MS)
        win(board)
        said = board.show()["console"]
        assert said[-1] == "scores.json: not saved, the disk is full; free some room on the board"
        assert ask_json(board, "scores")["won"] == 1


@pytest.mark.parametrize(
    ("unknown", "said"),
    [
        ({"note": "x" * 3800}, "menu: saved"),
        ({f"key{number}": number for number in range(180)}, "menu: not saved, memory is short"),
    ],
    ids=["a long note", "many keys"],
)
def test_a_large_file_does_not_make_the_menu_restart_the_module(unknown, said):
    with ChipBoard(Build(json.dumps(unknown).encode())) as board:
        board.wait(5000)
        board.show()
        pick_easy(board)
        board.wait(1500)
        lines = board.show()["console"]
        assert lines[lines.index("menu: open") + 1].startswith(said)
        assert unknown.items() <= json.loads(board.files()["config.json"]).items()


def test_a_full_disk_leaves_the_menu_the_old_settings_and_no_draft():
    with full_board(Build(json.dumps(CONFIG | {"note": "x" * 2000}).encode())) as board:
        board.wait(BOOT_MS + 2000)
        before = board.files()
        pick_easy(board)
        said = board.show()["console"]
        assert said[-1] == "menu: not saved, the disk is full; free some room on the board"
        assert board.files() == before


def test_a_full_table_of_scores_is_saved_on_a_heap_that_every_feature_has_cut_up():
    settings = {"view": "history", "time_limit": 600, "remember": True, "sleep": 9} | CONFIG
    settings |= {"game_master": True, "feedback": False, "prize": "1", "reset_key": "hold"}
    files = with_scores({f"colors=5 queries={number}": TABLE for number in range(1, 31)})
    with ChipBoard(Build(json.dumps(settings).encode()), files=files) as board:
        board.wait(2000)
        win(board)
        board.wait(1500)
        games = json.loads(board.files()[SCORES])["games"]
        assert (len(games), games["colors=6 queries=12"]["won"]) == (30, 1)
