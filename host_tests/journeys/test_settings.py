"""config.json, as MicroPython reads it."""

import pytest

from host_tests.helpers.player import win
from host_tests.helpers.screens import numbers
from mastermind.config.settings import DEFAULTS

CLEAN = b'{"brightness": 50, "colorblind": true, "led_order": "RGB"}'
HALF = (127, 127, 127)


@pytest.mark.parametrize(
    "raw",
    [
        b'\xef\xbb\xbf{\r\n "Brightness": "50",\r\n "COLORBLIND": "yes", "led_order": "rgb"\r\n}',
        CLEAN.decode().encode("utf-16"),
    ],
    ids=["as-typed", "utf-16"],
)
def test_an_untidy_file_gives_the_clean_result(start, raw):
    seen = []
    for board in (start(CLEAN), start(raw)):
        board.press("led1")
        seen.append((board.show() | {"ms": 0}, board.face.lights))  # it starts later
    assert seen[0] == seen[1]
    assert seen[0][1][:2] == [(127, 0, 127), HALF]


def test_a_file_full_of_faults_leaves_room_for_the_other_lines(start):
    board = start(dict.fromkeys(DEFAULTS, "?"))
    board.wait(300)
    lines = board.show()["console"]
    assert len([line for line in lines if line.startswith("config.json")]) == 10
    assert lines[0].startswith("Mastermind Restricted")
    assert lines[-1] == "new game: 12 left"


def test_every_pin_can_move(start):
    pins = {"led1": 2, "led2": 3, "query": 15, "reset": 14, "strike": 10, "solved": 11}
    board = start({"pins": pins | {"sda": 26, "scl": 27, "led_data": 22, "buzzer": 7}})
    board.press("led2")
    assert board.face.leds() == "WMWW"
    win(board)
    seen = board.show()
    assert (seen["solved"], numbers(seen["screen"])) == (True, (4, 0, 11))
    assert board.face.tone
