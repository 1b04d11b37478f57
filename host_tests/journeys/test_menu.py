"""The menu on the module itself."""

import pytest

from host_tests.helpers.player import FIRST_SECRET, ask, ask_json, open_menu, power_cut, save_menu
from mastermind.config.games import GAMES
from mastermind.config.settings import SETTINGS, parse

ENTRIES = ["game"] + [setting.name for setting in SETTINGS if setting.menu] + ["clear"]


def is_open(board):
    return "menu open" in ask(board, "status")[-1]


def change(board, entry):
    for _ in range(ENTRIES.index(entry)):
        board.press("reset")
    board.press("query")


def test_one_hold_and_a_tap_make_a_toy_and_the_rest_of_the_file_is_kept(start):
    board = start({"Colour_blind": "no", "owner": "Room 2", "sound": False})
    open_menu(board)
    change(board, "game")
    board.down("query")  # and it stays down, which must be no query and no self-test
    board.wait(3000)
    board.up("query")
    board.wait(100)
    assert board.show()["console"][-3:] == ["menu: open", "menu: saved", "new game: 12 left"]
    for _ in range(2):
        answer = ask_json(board, "settings")
        assert (GAMES["Easy"] | {"sound": False}).items() <= answer["values"].items()
        assert 'unknown key "owner"; correct or remove it' in answer["faults"]
        power_cut(board)


def test_every_value_that_it_offers_is_valid_and_keeps_the_menu():
    from mastermind.features import FEATURES

    offered = [{each.name: value} for each in SETTINGS for value in each.menu[1:]]
    for changes in offered + list(GAMES.values()):
        values, faults = parse(str(changes).replace("'", '"').lower().encode())
        assert faults == []
        assert dict(FEATURES)["menu_key.MenuKey"](values)


def test_a_new_brightness_and_a_new_game_come_at_once_even_with_remember(virtual):
    board = virtual({"remember": True, "controls": "two-button", "reset_key": "hold"})
    before = board.face.lights[0]
    open_menu(board)
    change(board, "brightness")
    save_menu(board)
    assert board.face.lights[0] > before
    assert "resumed" not in " ".join(board.show()["console"])


def test_it_closes_by_itself_saving_nothing_and_a_key_that_is_down_is_no_press(virtual):
    board = virtual({})
    open_menu(board)
    change(board, "queries")
    board.down("reset")
    board.wait(29_000)
    assert is_open(board)
    assert ask(board, "query")[0].startswith("error: the menu is open")
    board.wait(6000)
    board.up("reset")
    board.wait(100)
    assert board.show()["console"] == ["menu: closed"]
    assert power_cut(board)[-1] == "new game: 12 left"


def test_a_short_hold_another_press_or_a_stuck_key_does_not_open_it(virtual):
    board = virtual({})
    board.press("reset", 3900)
    assert not is_open(board)
    for before_ms in (1000, 4200):
        board.down("reset")
        board.wait(before_ms)
        board.press("led1")
        assert board.face.leds() == "MWWW"
        board.wait(4200)
        board.up("reset")
        assert not is_open(board)


@pytest.mark.parametrize(
    "guard",
    [
        {"menu": False},
        {"link": "wires"},
        {"secret": "GYGM"},
        {"secret": "GYGX"},  # a mistyped guard
        {"game_master": True},
        {"reset_key": "off"},
        {"feedback": False},
        {"lockout": 1},
        {"prize": "1"},
        *({"pins": {wire: 20}} for wire in ("hint", "solve", "restart", "enable")),
    ],
    ids=str,
)
def test_there_is_none_where_it_would_open_a_lock(virtual, guard):
    board = virtual(guard | {"name": "safe"})
    board.down("arm")
    board.down("enable")
    board.wait(1100)
    open_menu(board)
    assert not is_open(board)


def test_it_clears_the_scores(virtual):
    board = virtual({"scores": True, "name": "desk"})
    board.type(f"query {FIRST_SECRET}")
    assert ask_json(board, "scores")["won"] == 1
    open_menu(board)
    change(board, "clear")
    save_menu(board)
    power_cut(board)
    assert ask_json(board, "scores")["won"] == 0


def test_a_save_that_would_make_the_file_too_long_says_so_and_a_key_closes_the_menu(virtual):
    board = virtual({"name": "desk", "note": "x" * 4060})
    open_menu(board)
    change(board, "view")
    save_menu(board)
    assert board.show()["console"][-1].startswith("menu: not saved, the new config.json would not")
    board.press("led1")
    assert (board.show()["console"], board.face.leds()) == (["menu: closed"], "WWWW")
    power_cut(board)
    assert ask_json(board, "settings")["values"]["view"] == "original"


def test_a_number_from_the_file_is_among_the_choices(virtual):
    choices = next(each.menu[1:] for each in SETTINGS if each.name == "queries")
    assert 11 not in choices
    board = virtual({"queries": 11})
    open_menu(board)
    change(board, "queries")
    for _ in choices:
        board.press("query")
    save_menu(board)
    assert board.show()["console"][-1] == "new game: 11 left"
