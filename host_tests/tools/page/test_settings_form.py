"""What the page writes into config.json. The browser runs the same file on MicroPython."""

import json

import pytest

from mastermind_tools.page.onboard import settings_form as form


def merge(old, chosen, **kept):
    merged = form.merge(old.hex(), chosen, **kept)
    return json.loads(merged["text"]), merged["lossy"], merged["faults"]


def test_the_form_replaces_its_own_keys_however_spelled_and_keeps_the_rest():
    old = {
        "ColourBlind": "on",
        "Brightness": 9,
        "Room": [10**30],
        "PINS": {"Query": 7, "x": 1},
    }
    assert merge(json.dumps(old).encode(), {"brightness": "40%", "pins.buzzer": "none"}) == (
        {"Brightness": 40, "Room": [10**30], "PINS": {"x": 1, "buzzer": "none"}},
        False,
        [],
    )


@pytest.mark.parametrize(
    ("chosen", "withheld", "kept"),
    [
        ({}, ["secret"], {"secret": "GYGM"}),
        ({"secret": "rrbb"}, ["prize"], {"secret": "RRBB", "prize": "Attic"}),
        ({"prize": "hidden"}, [], {"prize": "hidden"}),
        ({"prize": "0451"}, [], {"prize": "0451"}),
    ],
)
def test_only_what_is_withheld_stays(chosen, withheld, kept):
    old = b'{"secret": "GYGM", "prize": "Attic"}'
    assert merge(old, chosen, withheld=withheld) == (kept, False, [])


@pytest.mark.parametrize("key", ["brigthness", "My Room", "Café", "a" * 30, 'say "hi"; now'])
def test_an_unknown_key_can_be_dropped_by_the_name_in_its_fault(key):
    old = json.dumps({key: 1, "pins": {key: 2}}).encode()
    unknown = form.from_file(old.hex())["unknown"]
    assert merge(old, {}, dropped=unknown[:1])[0] == {"pins": {key: 2}}
    assert merge(old, {}, dropped=unknown)[0] == {}


def test_a_module_of_1_1_0_hides_its_secret_without_saying_so():
    answer = {"values": {"secret": "hidden", "queries": 5}, "given": ["secret", "queries"]}
    reading = form.from_answer(answer | {"faults": []})
    assert (reading["private"], reading["chosen"]) == ({"secret": None}, {"queries": 5})
    assert not reading["hasMenu"]


def test_a_change_that_would_spoil_the_hidden_secret_is_a_fault_that_does_not_tell_it():
    (fault,) = merge(b'{"secret": "GYGM"}', {"colors": "3"}, withheld=["secret"])[2]
    assert fault.startswith("secret ")
    assert "gygm" not in fault.lower()


def test_hidden_is_no_secret():
    assert form.judge({"secret": "hidden"})["faults"] != []


@pytest.mark.parametrize(
    "old", [b'{"brightness": 9,,', b'{"pins": 5}', b"[1]", '{"Room": "é"}'.encode("cp1252")]
)
def test_a_file_that_cannot_be_carried_over_whole_is_marked_for_keeping(old):
    new, lossy, faults = merge(old, {"sound": False})
    assert (new["sound"], lossy, faults) == (False, True, [])


def test_a_rescue_writes_no_placeholder():
    assert merge(b'{"rooms": [1], "note": "a",,', {})[0] == {"note": "a"}


def test_a_file_gives_the_form_its_bad_values_too():
    raw = b'\xef\xbb\xbf{"Queries": "20", "brightness": 200, "pins": {"query": "GP7"}}'
    reading = form.from_file(raw.hex())
    assert reading["chosen"] == {"queries": 20, "brightness": 200, "pins.query": 7}
    assert reading["faults"] == ['brightness is "200"; use 1 to 100']
