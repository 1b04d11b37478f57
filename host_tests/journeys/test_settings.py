"""config.json, as MicroPython reads it."""

import pytest

from host_tests.helpers.player import win
from host_tests.helpers.screens import check_picture, numbers
from mastermind.config.settings import parse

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


@pytest.mark.parametrize(
    ("raw", "named"),
    [
        (b'{"brightness": 50, "sound": false', "broken JSON"),
        (b'{"brightness": 50\n"sound": false}', "broken JSON"),
        (b'{"brightness": 50, "volume": 3}', "volume"),
        (b'{"brightness": 50, "display": ["\\u00e9", 1e999]}', "display"),
        (b'{"brightness": 50, "pins": {"buzzer": 14}}', "buzzer and query"),
        (b'{"brightness": 50,\n"x":' + b"[" * 5000, "4096"),
    ],
    ids=["cut-off", "no-comma", "unknown-key", "bad-value", "pin-twice", "huge"],
)
def test_a_fault_is_named_and_the_module_plays_with_the_good_settings(start, raw, named):
    board = start(raw)
    board.wait(1000)
    seen = board.show()
    assert named in "\n".join(line for line in seen["console"] if line.startswith("config.json"))
    assert "#" in seen["screen"][-1] + seen["screen"][-2]  # text, right up to the edge
    assert board.face.lights[0] == HALF
    win(board)
    assert numbers(board.show()["screen"]) == (4, 0, 11)
    board.type("status")
    board.wait(60)
    assert named in board.show()["console"][0]


def test_the_notice_stands_until_a_press_which_also_acts(start, pytestconfig):
    raw = b'{"brightness": 500, "upside_down": false}'
    board = start(raw)
    board.wait(5000)
    seen = board.show()
    assert ["config.json: " + fault for fault in parse(raw)[1]] == seen["console"][1:2]
    check_picture(pytestconfig, "settings-fault", seen["screen"])
    board.press("led1")
    assert board.show()["screen"] != seen["screen"]
    assert board.face.leds() == "MWWW"


def test_a_file_full_of_faults_leaves_room_for_the_other_lines(start):
    board = start({f"key{number:02}": 1 for number in range(30)})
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
