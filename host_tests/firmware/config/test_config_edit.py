import json

import pytest

from host_tests.helpers.config_files import random_files
from mastermind.config.settings import parse
from mastermind.config_edit import REMOVE, WouldLose, edited

MINE = {
    "My Note": 'Zo\u00eb\'s "room", {2}: \U0001f511\u00a0c:\\',
    "Colourblind ": "NO",
    "old": {"link": "wires", "list": [0.1234567890123, {"a": None}]},
    "Pins": {"LED-data": 17, "laser": 1},
}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_change_finds_its_key_in_any_spelling_and_keeps_the_rest_in_order(encoding):
    raw = json.dumps(MINE, ensure_ascii=False).encode(encoding)
    text = edited(raw, {"colorblind": True, "pins.led_data": 7, "prize": "0042"})
    changed = {"Colourblind ": True, "Pins": {"LED-data": 7, "laser": 1}, "prize": "0042"}
    assert list(json.loads(text).items()) == list((MINE | changed).items())
    assert text.isascii()


def test_unknown_keys_and_pins_can_be_removed():
    raw = json.dumps(MINE | {"caf\u00e9": 1, "pins.query": 7}, ensure_ascii=False).encode()
    names = ["my note", "old", "caf\u00e9", "pins.query", "pins.laser", "pins.led_data", "sound"]
    assert json.loads(edited(raw, dict.fromkeys(names, REMOVE))) == {"Colourblind ": "NO"}


@pytest.mark.parametrize("raw", [b"", b" \r\n", b"{}", b'{"pins": {}}'])
def test_an_empty_file_is_a_start(raw):
    assert edited(raw, {"pins.hint": 7}) == '{\n  "pins": {\n    "hint": 7\n  }\n}\n'


@pytest.mark.parametrize(
    ("raw", "cause"),
    [
        (b'{"sound": false, // for the library\n}', "broken JSON"),
        (b'{"sound": true, "Sound ": false}', "twice"),
        (b'{"sound": false, "pins": [7]}', "no table"),
        (b'{"sound": false, "note": "caf\xe9"}', "UTF-8"),
        (b'{"sound": false,' + b" " * 5000, "4096"),
    ],
)
def test_a_damaged_file_is_rewritten_only_on_request(raw, cause):
    with pytest.raises(WouldLose, match=cause):
        edited(raw, {"pins.query": 7})
    values = parse(edited(raw, {"pins.query": 7}, rescue=True).encode())[0]
    assert (values["sound"], values["pins"]["query"]) == (False, 7)


def test_a_result_that_the_module_could_not_read_is_refused():
    with pytest.raises(ValueError, match="over 4096 bytes"):
        edited(b"", {"note": "x" * 5000}, rescue=True)


def test_a_file_that_is_too_long_can_be_shortened():
    raw = json.dumps({"note": "x" * 5000, "sound": False}).encode()
    assert json.loads(edited(raw, {"note": REMOVE})) == {"sound": False}


def test_whatever_the_file_only_the_named_setting_changes():
    for raw in random_files(500):
        after = parse(edited(raw, {"sleep": 5}, rescue=True).encode())[0]
        assert after == parse(raw)[0] | {"sleep": 5}, raw
