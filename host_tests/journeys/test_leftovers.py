"""Nothing is left over from an earlier game, a notice, a stop, or noise on the display."""

import pytest

from host_tests.helpers.player import ask, events, led_changes
from host_tests.helpers.screens import BLANK
from mastermind.drivers.panels import DISPLAYS


@pytest.mark.parametrize("ended_by", ["player", "staff"])
def test_a_hints_pulse_ends_with_its_game(start, ended_by):
    board = start({"game_master": True})
    steady = list(board.face.lights)
    ask(board, "hint")
    if ended_by == "player":
        board.press("reset")
    else:
        ask(board, "reset")
    since = board.us
    for _ in range(10):
        assert board.face.lights == steady
        board.wait(100)
    assert led_changes(board, since) == []


@pytest.mark.parametrize("display", DISPLAYS)
def test_the_refresh_reaches_the_first_and_the_last_piece_of_the_picture(start, display):
    board = start({"display": display})
    panel, right = DISPLAYS[display], board.face.oled.rows()
    for page, column in ((0, 0), (panel.height // 8 - 1, 127)):
        column += panel.first_column
        place = [0x80, 0xB0 | page, 0x80, column & 0x0F, 0x80, 0x10 | column >> 4]
        before = board.face.oled.rows()
        board.face.oled.write(bytes([*place, 0x40, 0x5A]))
        assert board.face.oled.rows() != before
    for _ in range(50):
        board.wait(100)
    assert board.face.oled.rows() == right


def test_the_letters_come_back_after_a_notice(start):
    clean, faulty = start({"colorblind": True}), start({"colorblind": True, "volume": 3})
    for board in (clean, faulty):
        board.press("query")
        board.wait(100)
    assert faulty.show()["screen"] == clean.show()["screen"]


def test_a_stop_ends_the_strikes_pulse(start):
    board = start({"queries": 1})
    board.press("query")
    board.wait(3500)
    while not board.face.strikes and board.us < 10e6:
        board.wait(10)
    board.send(b"\x03")
    board.wait(300)
    assert [level for _, level in events(board, "strike")][-2:] == [1, 0]


def test_a_panel_that_begins_to_say_it_is_off_is_not_set_up_again_and_again(board):
    board.wait(600)
    board.display("status-ff")
    for _ in range(10):
        board.wait(100)
    since = board.us
    for _ in range(10):
        board.wait(100)
    assert max(len(write) // 2 for _, write in events(board, "i2c", since)) <= 40


def test_dimming_does_not_light_the_display_of_a_disarmed_module(start):
    board = start({"link": "wires"}, held=["arm"])
    board.wait(200)
    assert board.show()["screen"] != BLANK
    board.up("arm")
    for ms in (500, 6 * 60_000, *[100] * 8):  # a long wait runs few passes
        board.wait(ms)
        assert board.show()["screen"] == BLANK
