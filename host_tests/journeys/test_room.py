"""A room's settings: no feedback, a lockout, a prize, enabling, and the record of a run."""

import pytest

from host_tests.helpers.player import ask, ask_json, events, power_cut
from host_tests.helpers.screens import BLANK

ROOM = {"secret": "GYGM", "game_master": True}


def face(board):
    board.wait(100)
    return board.face.leds(), board.face.status(), board.face.oled.rows()


def test_a_lockout_follows_a_strike_and_only_the_staff_end_it(start):
    board = start(ROOM | {"lockout": 20, "queries": 1})
    board.wait(300)
    assert board.show()["console"][-1] == "lockout: 20 s"
    assert ask(board, "reset") == ["new game: 1 left", "lockout over", "new run"]
    board.press("query")
    board.wait(4100)
    assert board.show()["console"][-3:] == ["strike", "new game: 1 left", "lockout: 20 s"]
    shown = face(board)
    for key in ("led1", "query", "reset"):
        board.press(key, 400)
    assert ask(board, "query GYGM") == ["error: locked out; wait, or send reset"]
    assert face(board)[2] != shown[2]  # it counts down
    assert ask(board, "solve") == ["solved: GYGM", "lockout over"]


def test_a_players_reset_gives_back_no_query_no_time_and_no_hint(virtual):
    board = virtual(ROOM | {"time_limit": 60, "queries": 2})
    for line in ("hint", "query BBBB"):
        board.type(line)
    board.wait(2000)
    board.press("reset")
    status = ask(board, "status")[-1]
    assert "leds GWWW, 1 left" in status
    assert status.endswith("time 58 s")
    board.type("query RRRR")
    board.wait(4200)
    assert board.face.leds() == "GWWW"
    assert "hint: LED 2 is yellow" in ask(board, "hint")
    board.type("reset")
    assert "hint: LED 1 is green" in ask(board, "hint")


def test_the_prize_is_hidden_until_the_solve_and_then_stays_in_the_dark(virtual):
    board = virtual({"secret": "GYGM", "prize": "Drawer 0042", "sleep": 1, "remember": True})
    assert "0042" not in " ".join(ask(board, "status") + ask(board, "settings"))
    assert ask(board, "query GYGM")[-2:] == ["solved: GYGM", "prize: Drawer 0042"]
    prize = face(board)[2]
    board.wait(40 * 60_000)
    assert face(board) == ("----", "off", prize)
    assert power_cut(board)[-1] == "prize: Drawer 0042"
    assert face(board) == ("GYGM", "green", prize)


def test_disabled_it_is_dark_and_deaf_and_its_clocks_stand_still(virtual):
    board = virtual(ROOM | {"enabled": False, "time_limit": 5, "remember": True})
    assert face(board) == ("----", "off", BLANK)
    assert ask(board, "enable") == ["enabled"]
    board.press("led1")
    assert ask(board, "disable")[-1] == "disabled"
    board.press("led2")
    board.wait(7000)
    assert ask(board, "hint")[0].startswith("error: disabled")
    board.type("enable")
    assert ask(board, "status")[-1].endswith("time 5 s")
    assert (board.face.leds(), ask_json(board, "record")["seconds"]) == ("MWWW", 0)
    assert "disabled" not in power_cut(board)
    board.type("disable")
    board.type("solve")
    assert (board.face.solved, face(board)) == (True, ("----", "off", BLANK))
    board.type("enable")
    assert ask(board, "reset")[-3:] == ["new game: 12 left", "disabled", "new run"]


def test_the_staffs_reset_ends_a_reveal_that_was_disabled(virtual):
    board = virtual(ROOM | {"queries": 1})
    for line in ("query", "disable"):
        board.type(line)
    board.wait(5000)
    assert "new run" in ask(board, "reset")
    assert events(board, "strike") == []


def test_in_a_bomb_the_staff_wait_for_arming_which_begins_a_run(virtual):
    board = virtual(ROOM | {"link": "wires", "lockout": 60})
    for line in ("enable", "disable", "solve", "reset"):
        assert ask(board, line)[0].startswith("error: not armed")
    board.down("arm")
    board.wait(200)
    assert board.show()["console"] == ["new game: 12 left", "new run"]
    assert power_cut(board)[-1] == "lockout: 60 s"


def test_the_record_of_a_run_outlives_a_power_cut(virtual):
    board = virtual(ROOM | {"queries": 2, "remember": True})
    board.wait(3000)
    for line in ("query WWWW", "query WWWW", "hint"):
        board.type(line)
    board.press("reset")
    board.type("query RRRR")
    board.wait(4500)
    power_cut(board)
    figures = {"seconds": 4 + 30, "queries": 2, "strikes": 1, "resets": 1, "hints": 1}
    assert ask_json(board, "record") == figures | {"solved_by": None}
    board.type("query GYGM")
    solved = ask_json(board, "record")
    assert (solved["queries"], solved["solved_by"]) == (3, "players")
    board.wait(3000)
    assert ask_json(board, "record") == solved
    for line in ("reset", "solve"):
        board.type(line)
    assert ask_json(board, "record") == dict.fromkeys(figures, 0) | {"solved_by": "staff"}


def test_a_command_of_a_feature_that_is_off_names_its_setting(virtual):
    board = virtual({})
    assert ask(board, "scores") == ["error: scores needs the setting scores; switch that on"]
    assert "game_master" in ask(board, "enable")[0]
    assert "name" in ask(board, "record")[0]


def test_advice_and_refusals_suit_the_settings(virtual):
    board = virtual({"secret": "WMYY", "colors": 3, "queries": 1, "lockout": 0})
    assert "query W M Y W," in ask(board, "help")[0]
    assert ask(board, "set W")[0].endswith("try set W M Y W")
    ask(board, "query W M Y W")
    assert ask(board, "query") == ["error: locked until the strike; wait for the new game"]


def test_a_lockout_stands_still_while_it_is_disabled(virtual):
    board = virtual(ROOM | {"lockout": 3})
    board.type("disable")
    board.wait(4000)
    board.type("enable")
    assert "lockout 3 s" in ask(board, "status")[-1]


@pytest.mark.parametrize(
    ("settings", "key"), [({"controls": "two-button"}, "query"), ({"reset_key": "hold"}, "reset")]
)
def test_a_hold_that_began_before_it_was_disabled_does_nothing(virtual, settings, key):
    board = virtual(ROOM | settings)
    board.down(key)
    board.wait(100)
    board.type("disable")
    board.wait(2500)
    assert board.show()["console"] == ["disabled"]


def test_enabling_a_module_that_had_gone_to_sleep_lights_it(virtual):
    board = virtual(ROOM | {"sleep": 1})
    board.wait(61_000)
    for command in ("disable", "disable"):
        assert "disabled" in ask(board, command)
    for command in ("enable", "enable"):
        assert ask(board, command) == ["enabled"]
    assert face(board)[0] == "WWWW"
