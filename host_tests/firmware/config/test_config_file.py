import json
from unittest.mock import Mock

import pytest
from hypothesis import given
from hypothesis import settings as hypothesis_settings
from hypothesis import strategies as st

from host_tests.helpers.config_files import COSTLY_FILES, random_files
from mastermind.config.file import MAX_BYTES, read
from mastermind.config.settings import DEFAULTS, parse

# Ways to keep `link` and `colorblind` in a file without meaning them.
DECOYS = [
    '/*\n "link": "wires",\n "colorblind": true,\n */',
    '/* "link": "wires", "colorblind": true, */',
    '/* old /* older */ "link": "wires",\n "colorblind": true, */',
    '<!--\n "link": "wires",\n "colorblind": true,\n -->',
    '"""\n "link": "wires",\n "colorblind": true,\n """',
    *(
        f'{sign} "link": "wires", "colorblind": true,'
        for sign in ("//", "#", ";", "--", "%", "REM")
    ),
    "for the bomb, link: wires, colorblind: true",
    '"old": {"link": "wires", "colorblind": true},',
    '"old": {\n  "link": "wires",\n  "pins": {"query": 7},\n  "query": 7\n },',
    '"old":\n {\n "link": "wires"\n },',
    '"old": [{"a": "}]"}, {"link": "wires"}],',
    '"old": {\n  // }\n  "link": "wires"\n },',
    '"pins": {"old": {"query": 7}, "link": "wires"},',
    "old:\n   link: wires\n   colorblind: true",
    '"note": "for the bomb, link: wires, colorblind = true",',
    "'note': 'for the bomb, link: wires, colorblind = true',",
    "\u201cnote\u201d: \u201cZo\u00eb\u2019s, link: wires, colorblind = true\u201d,",
    '"note": "the \u201cbomb\u201d \u2022, link: wires, \u2022",',
    '"note": "\\"a\\", \\"link\\": \\"wires\\", \\"colorblind\\": true",',
    '"note": "c:\\\\", "more": ", link: wires, ",',
    '"note": "say "hi, link: wires, colorblind: true, so" there",',
    '"note": "for the bomb\nlink: wires\ncolorblind: true\n",',
]
MEANT = DEFAULTS | {"brightness": 40, "sound": False}


def with_decoy(decoy):
    return '{\n "brightness": 40,\n ' + decoy + '\n "sound": false,\n}'


def switched_on(raw):
    settings = parse(raw)[0]
    return [key for key in ("link", "colorblind", "pins") if settings[key] != DEFAULTS[key]]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
@pytest.mark.parametrize("decoy", DECOYS)
def test_the_rescue_takes_the_settings_around_a_decoy_and_none_inside_it(decoy, encoding):
    settings, faults = parse(with_decoy(decoy).replace("\n", "\r\n").encode(encoding))
    assert settings == MEANT
    assert "broken JSON" in faults[0]


@pytest.mark.parametrize("decoy", DECOYS)
def test_a_decoy_stays_off_wherever_the_file_is_cut_or_loses_a_mark_before_it(decoy):
    text = with_decoy(decoy)
    damaged = [text[:end] for end in range(len(text))]
    damaged += [text[:at] + text[at + 1 :] for at in range(text.index(decoy) - 2)]
    assert [text for text in damaged if switched_on(text.encode())] == []


@pytest.mark.parametrize(
    "raw",
    [
        b'{"brightness": 40, "old": {"link": "wires", "brightness": 100},}',
        b'{"brightness": 40, "note": "for the bomb, link: wires",}',
        b'{"brightness": 40, "old": "link": "wires", "colorblind": true}}',
        b'{"brightness": 40,\n"old: {\n"link": "wires"\n}}',
        b'{"brightness": 40,\n"old":\n  "a": 1,\n  "link": "wires"\n}}',
        b'{"brightness": 40,\n"note": "\n"link": "wires",\n"colorblind": true\n"}',
        b'{"brightness": 40, "x": n/a, "y": $5, "old": {\n"link": "wires"}}',
        b'old = {"link": "wires"}\nbrightness = 40',
        b'{"brightness": 40, "note": "use "link": "wires", "colorblind": true"}',
        b"brightness = 40\n[old]\nlink = wires",
    ],
)
def test_nor_does_damage_to_the_decoy_switch_it_on(raw):
    assert parse(raw)[0] == DEFAULTS | {"brightness": 40}


@pytest.mark.parametrize(
    "text",
    [
        '{\n"brightness: 40,\n"sound": false\n}',
        '{\nbrightness": 40,\n"sound": false\n}',
        '{\n"brightness": "40,\n"sound": false\n}',
        '{\n"brightness": "40\u201d,\n"sound": false\n}',
        '{\n"brightness": 40\n"sound": "no}',
        '{"brightness: 40, "sound": false}',
        '{"old: {"link": "wires"}, "brightness": 40, "sound": false}',
        '{"brightness":\n40, "sound"\n: false,}',
        '{"display" "sh1106", "brightness": 40, "sound": false}',
        '{"brightness": 40 /* dim */, "note": "a // b # c", "sound": false,}',
        '{"brightness": 40}\n{"sound": false}',
        '{"brightness": 40},\n"sound": false',
        "Zoe's settings\nbrightness = 40% ; dim\nsound: off // shh",
        '\'{"brightness": 40, "sound": false}\' \r\n',
        '```json\n{"brightness": 40, "sound": false}\n```',
        'config = {"brightness": 40, "sound": false}',
        '[{"brightness": 40, "sound": false}]',
        'My settings:\n```json\n{"brightness": 40, "sound": false}\n```',
        "[mastermind]\nbrightness=40\nsound=off",
        '{"brightness": 40 "sound": false}',
        '{\n"brightness": "40";\n"sound": false;\n}',
        '{"brightness": 40, "pins": {"query": 14, "sound": false}',
        '{"pins": "query": 14}, "brightness": 40, "sound": false}',
        '{"brightness": 40, {"sound": false}',
        '{"note": [1, 2, "brightness": 40, "sound": false}',
        '{"note": "Room 2, "brightness": 40, "sound": false}',
        '{"note": "say "hi" there", "brightness": 40, "sound": false}',
        '{"brightness": "40," "sound": false}',
        '{\n"brightness": "40,\n"sound": false,\n"old": "#1"\n}',
        '{"brightness":" "40", "sound": false}',
        '.{\n"brightness": 40,\n"sound": false\n}',
        '{",brightness": 40, "sound": false,}',
        '{\n"upside_down{: true,\n"brightness": 40,\n"sound": false\n}',
        "{controls: led-keys= display: ssd1306, brightness: 40, sound: false}",
        '{"old": [{"link": "wires"}, "brightness": 40, "sound": false}',
    ],
)
def test_what_is_plainly_meant_is_rescued(text):
    settings, faults = parse(text.encode())
    assert (settings, "broken JSON" in faults[0]) == (MEANT, True)


@pytest.mark.parametrize("raw", [b"pins:\n  query: 7", b"[pins]\nquery=7", b'"pins"\n{"query": 7}'])
def test_pins_are_rescued_from_under_their_heading(raw):
    assert read(raw, []) == {"pins": {"query": 7}}


def test_pins_are_rescued_after_a_missing_comma():
    settings, (fault,) = parse(b'{"sound": false "pins": {"solved": 7}}')
    assert (settings["sound"], settings["pins"]["solved"]) == (False, 7)
    assert "broken JSON" in fault


@pytest.mark.parametrize("note", [b"[" * 30 + b"]" * 30, b"[" + b"1," * 400 + b"1]"])
def test_good_json_with_a_deep_or_long_note_is_read_whole(note):
    assert read(b'{"note": %s, "sound": false}' % note, faults := [])["sound"] is False
    assert faults == []


@pytest.mark.parametrize("form", ['{"Prize": %s}', '{"prize": %s,}', "prize = %s"])
@pytest.mark.parametrize(
    ("written", "prize"),
    [
        ('"Under the Mat?"', "Under the Mat?"),
        ('"a\\"B\\\\ #1, //: \\u0043"', 'a"B\\ #1, //: C'),
        ('"0042"', "0042"),
        ("0042", "0042"),
        ("1.50", "1.50"),
        ("1E3", "1E3"),
        ("0", "0"),
    ],
)
def test_a_prize_stays_as_it_was_written(form, written, prize):
    assert parse((form % written).encode())[0]["prize"] == prize


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    "written", ['"Caf\u00e9"', '"Caf\\u00e9"', "\u00e9lan", '"Zo\u2019s"', '"a\\nb"', "[1]", "true"]
)
def test_a_prize_that_the_display_cannot_show_is_a_fault(written, encoding):
    settings, faults = parse(f'{{"prize": {written}}}'.encode(encoding))
    assert (settings["prize"], faults[-1][:18]) == (None, "prize is not valid")


@pytest.mark.parametrize(
    "raw",
    [
        b'{"colours": "GYGM", "secret": "GYGM"}',
        b'{"secret": "GYGMM", "prize": "GYGM is the code of the safe"}',
        b'{"secret GYGM": true, "pins": {"prize=GYGM": 1}}',
        b"secret GYGM sound: off",
    ],
)
def test_no_fault_gives_a_secret_or_a_prize_away(raw):
    faults = parse(raw)[1]
    assert faults
    assert "gygm" not in str(faults).lower()


def test_a_value_that_the_size_limit_cuts_is_not_used():
    raw = b'{"sound": false,'.ljust(MAX_BYTES - len(b'"brightness": 4')) + b'"brightness": 40}'
    assert parse(raw)[0] == DEFAULTS | {"sound": False}


@pytest.mark.parametrize(
    ("raw", "values", "named"),
    [
        (b'{"colorblind": true, "colourblind": false}', {"colourblind": False}, 'key "colorblind"'),
        (b'{"led_order": "rgb", "LED order": "bgr"}', {"led order": "bgr"}, 'key "led_order"'),
        (
            b'{"pins": {"led-data": 7, "led_data": 17}}',
            {"pins": {"led_data": 17}},
            'pin "led_data"',
        ),
        (b'{"pins": {"tx": 0}, "pins ": {"rx": 1}}', {"pins": {"tx": 0, "rx": 1}}, 'key "pins"'),
        (b'{"sound": true, "SOUND": false}', {"sound": False}, "repeated keys"),
        (b'{"pins": {"tx": 0, "TX": 4}}', {"pins": {"tx": 4}}, "repeated keys"),
    ],
)
def test_a_key_that_is_given_twice_is_a_fault_and_the_later_one_counts(raw, values, named):
    faults = []
    assert read(raw, faults) == values
    assert [named in fault for fault in faults] == [True]


@pytest.mark.parametrize("number", ["40", "40.0", "40.000000", "4e1", "4.0E+1", "400e-1", "0.4e2"])
def test_a_whole_number_in_any_form(number):
    assert parse(b'{"sound": 0, "brightness": %s}' % number.encode()) == (MEANT, [])


@pytest.mark.parametrize("number", ["40.000001", "4e-1", "-40", "1e999", "4" * 4000, '"4\u00b2"'])
def test_any_other_number_is_a_fault_of_its_setting(number):
    settings, (fault,) = parse(b'{"brightness": %s}' % number.encode())
    assert (settings, fault[:13]) == (DEFAULTS, "brightness is")


def test_a_file_that_the_board_has_no_room_for_gives_the_defaults(monkeypatch):
    monkeypatch.setattr("mastermind.config_tokens.array", Mock(side_effect=MemoryError))
    settings, (fault,) = parse(b'{"sound": false}')
    assert (settings, "memory" in fault) == (DEFAULTS, True)


def test_entries_beyond_the_limit_are_named_and_left_out():
    notes = {f"n{number}": 0 for number in range(200)}
    faults = []
    values = read(json.dumps({"sound": False} | notes | {"link": "ring"}).encode(), faults)
    assert (values["sound"], "link" in values, "too many" in faults[-1]) == (False, False, True)


_anything = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(-1e30, 1e30) | st.text(max_size=9),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["a", "link", "pins"]), inner)
    ),
    max_leaves=6,
)


@hypothesis_settings(max_examples=40)
@given(_anything, st.booleans(), st.sampled_from([None, 2]), st.sampled_from(["utf-8", "utf-16"]))
def test_good_json_is_never_called_broken(note, ensure_ascii, indent, encoding):
    text = json.dumps({"note": note, "sound": False}, ensure_ascii=ensure_ascii, indent=indent)
    faults = []
    assert (read(text.encode(encoding), faults)["sound"], faults) == (False, [])


def test_whatever_the_file_its_faults_are_short_and_printable():
    for raw in [*random_files(500), *COSTLY_FILES.values()]:
        for fault in parse(raw)[1]:
            assert (fault.isascii(), fault.isprintable(), len(fault) < 200) == (True,) * 3, raw


@pytest.mark.parametrize(
    "raw",
    [
        b'{"pins": ["solved": 7, "buzzer": 17], "old": ["link": "wires"], "sound": false}',
        b'["pins": {"solved": 7, "buzzer": 17}, "sound": false]',
        b'{"pins": ["solved": 7, "buzzer": 17}, "sound": false}',
        b'{"pins": [{"solved": 7, "buzzer": 17}, "sound": false}',
        b'{"pins": "{"solved": 7, "buzzer": 17}, "sound": false}',
        b'{.pins"] {"solved": 7, "buzzer": 17}, "sound": false}',
        b"{\n  pins {\n    solved: 7,\n    buzzer: 17\n  },\n  sound: false\n}",
    ],
)
def test_pins_are_rescued_whatever_is_wrong_with_their_brackets(raw):
    values = parse(raw)[0]
    assert (values["pins"]["solved"], values["pins"]["buzzer"]) == (7, 17)
    assert (values["sound"], values["link"]) == (False, "none")
