"""With no settings, the module finds out whether its LEDs can be pressed."""

import pytest

from host_tests.helpers.player import COLORS, SECOND_SECRET, ask, ask_json, power_cut, screen
from host_tests.helpers.screens import numbers


def build(board):
    return ask_json(board, "settings")["build"]


def test_a_hold_of_query_means_two_buttons_and_the_game_is_won_with_them(start):
    board = start()
    question = screen(board)
    board.press("query", 1800)
    assert board.show()["console"][-1] == "new game: 12 left"
    gestures = screen(board)
    board.wait(500)
    for color in SECOND_SECRET:
        for _ in range(COLORS.index(color)):
            board.press("query")
        board.press("reset")
    board.press("query", 700)
    assert (board.face.solved, board.face.strikes) == (True, 0)
    power_cut(board)
    assert screen(board) == gestures != question


def test_an_led_means_six_keys_then_or_at_any_later_time(virtual):
    board = virtual()
    assert build(board) is None
    board.press("query", 1800)
    board.press("led2")
    assert (board.face.leds(), build(board)) == ("WMWW", "led-keys")
    board.wait(400)  # it saves in a lull
    power_cut(board)
    board.press("query", 1800)
    assert (build(board), "11 left" in ask(board, "status")[-1]) == ("led-keys", True)


def test_the_question_comes_back_when_the_query_key_repeats_a_query(virtual):
    board = virtual()
    question = screen(board)
    board.press("query", 1400)
    assert numbers(screen(board))[2] == 11
    board.press("query")
    assert (screen(board), build(board)) == (question, None)


@pytest.mark.parametrize("config", [{"controls": "led-keys"}, {"link": "wires"}], ids=str)
def test_a_setting_or_a_link_settles_it(virtual, config):
    board = virtual(config)
    board.down("arm")
    board.wait(100)
    board.press("query", 1800)
    assert (build(board), "saved/build.json" in board.files()) == ("led-keys", False)


def test_the_hold_costs_no_strike_and_no_score(virtual):
    board = virtual({"queries": 1})
    board.press("query", 1800)
    board.wait(4000)
    assert (board.face.strikes, board.face.leds()) == (0, "WWWW")
    board = virtual({"game": "classic"})
    board.press("query", 1800)
    assert ask_json(board, "scores")["played"] == 0


def test_a_damaged_answer_is_asked_for_again(virtual):
    assert build(virtual(files={"saved/build.json": b'{"version": 1, "controls": "two-b'})) is None
