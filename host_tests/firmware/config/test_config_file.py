import json
from unittest.mock import Mock

import pytest
from hypothesis import given
from hypothesis import settings as hypothesis_settings
from hypothesis import strategies as st

from host_tests.helpers.config_files import COSTLY_FILES, random_files
from mastermind.config.file import CUT_OFF, EMPTY, MAX_BYTES, read
from mastermind.config.settings import DEFAULTS, load

ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]


def entries_and_problems(raw):
    faults = []
    return read(raw, faults), [fault.problem for fault in faults]


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_any_encoding_and_line_ending(encoding, ending):
    text = '{\n\t"Sound":\xa0FALSE,\n"name": "a"\n}\n'.replace("\n", ending)
    assert entries_and_problems(text.encode(encoding)) == ({"sound": False, "name": "a"}, [])
    broken = text.replace(",", "").encode(encoding)
    assert entries_and_problems(broken)[1] == ["broken JSON in line 3"]


@pytest.mark.parametrize(
    "rest",
    [
        # MicroPython's json takes all of these.
        '"b": 2 "c": 3}',
        '"b" 2}',
        '"b", 2}',
        '"b"}',
        '"b": 6 0}',
        '"b":: 2}',
        ', "b": 2}',
        "}",
        '"b": [2}}',
        '"b": "\\q"}',
        '"b": "\\u00zz"}',
        '"b": "x\ny"}',
        # And CPython's takes this.
        '"b": NaN}',
        "// b\n}",
        "'b': 2}",
    ],
)
def test_what_is_not_json_is_a_fault_and_the_entries_before_it_count(rest):
    raw = ('{"a": 1,\n' + rest).encode()
    assert entries_and_problems(raw) == ({"a": 1}, ["broken JSON in line 2"])


@pytest.mark.parametrize("raw", [b"[]", b"7", b'"a"', b"{} {}", b"{},", b"{}}"])
def test_the_file_is_one_table(raw):
    assert entries_and_problems(raw) == ({}, ["broken JSON in line 1"])


@pytest.mark.parametrize("raw", [b"", b" \r\n", b"\xef\xbb\xbf", b"\xff\xfe", bytes(64)])
def test_an_empty_file_is_a_fault(raw):
    assert entries_and_problems(raw) == ({}, [EMPTY])


def test_a_file_that_is_cut_off_gives_its_whole_entries_and_no_part_of_one():
    raw = b'{"pins": {"solve": 20, "hint": 19}, "prize": "a, b", "sound": false, "lockout": 60}'
    seen = []
    for end in range(1, len(raw)):
        entries, problems = entries_and_problems(raw[:end])
        assert problems == [CUT_OFF]
        seen += [entries] * (entries not in seen)
    pins = {"pins": {"solve": 20, "hint": 19}}
    prize = pins | {"prize": "a, b"}
    assert seen == [{}, {"pins": {"solve": 20}}, pins, prize, prize | {"sound": False}]


def test_a_value_that_the_size_limit_cuts_is_not_used():
    raw = b'{"sound": false,'.ljust(MAX_BYTES - len(b'"brightness": 4')) + b'"brightness": 40}'
    assert entries_and_problems(raw) == ({"sound": False}, ["over 4096 bytes"])


@pytest.mark.parametrize(
    ("raw", "entries"),
    [
        (b'{"colorblind": true, "Colourblind": false}', {"colorblind": False}),
        (b'{"pins": {"led-data": 7, "led_data": 17}}', {"pins": {"led_data": 17}}),
    ],
)
def test_a_key_that_is_given_twice_is_a_fault_and_the_later_one_counts(raw, entries):
    assert entries_and_problems(raw) == (entries, ["a key is given twice in line 1"])


def test_nesting_has_a_limit():
    raw = b'{"a": 1, "b": ' + b"[" * 900 + b"]" * 900 + b"}"
    assert entries_and_problems(raw) == ({"a": 1}, ["too many keys or brackets by line 1"])


@pytest.mark.parametrize(
    ("written", "prize"),
    [
        ('"Under the Mat?"', "Under the Mat?"),
        ('"a\\"B\\\\ #1, //: \\u0043"', 'a"B\\ #1, //: C'),
        ("0042", "0042"),
        ("1.50", "1.50"),
        ("1E3", "1E3"),
        ("12345678901234", "12345678901234"),
        ("0", "0"),
    ],
)
def test_a_prize_stays_as_it_was_written(written, prize):
    config = load(b'{"prize": %s}' % written.encode())
    assert (config.values["prize"], config.faults) == (prize, [])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
@pytest.mark.parametrize("written", ['"Caf\u00e9"', '"Caf\\u00e9"', '"a\\nb"', "[1]", "true"])
def test_a_prize_that_the_display_cannot_show_is_a_fault(written, encoding):
    config = load(f'{{"prize": {written}}}'.encode(encoding))
    assert (config.values["prize"], [fault.key for fault in config.faults]) == (None, ["prize"])


def test_utf_16_that_looks_like_ascii_byte_by_byte_is_not_taken_for_it():
    assert load('{"prize": "\u4e2d\u4e00"}'.encode("utf-16")).faults


@pytest.mark.parametrize("number", ["40", "040", "40.000000", "4e1", "4.0E+1", "400e-1", "0.4e2"])
def test_a_whole_number_in_any_form(number):
    config = load(b'{"brightness": %s}' % number.encode())
    assert (config.values["brightness"], config.faults) == (40, [])


@pytest.mark.parametrize("number", ["40.000001", "4e-1", "-40", "1e999", "4" * 4000, '"4\u00b2"'])
def test_any_other_number_is_a_fault_of_its_setting(number):
    config = load(b'{"brightness": %s}' % number.encode())
    assert (config.values, [fault.key for fault in config.faults]) == (DEFAULTS, ["brightness"])


def test_a_file_that_the_board_has_no_room_for_is_a_fault(monkeypatch):
    monkeypatch.setattr("mastermind.config.file.json", Mock(loads=Mock(side_effect=MemoryError)))
    assert entries_and_problems(b'{"sound": false}') == ({}, ["too much for the memory"])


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
    entries, problems = entries_and_problems(text.encode(encoding))
    assert (entries["sound"], problems) == (False, [])


def test_whatever_the_file_its_faults_are_short_and_printable():
    for raw in [*random_files(500), *COSTLY_FILES.values()]:
        for fault in map(str, load(raw).faults):
            assert (fault.isascii(), fault.isprintable(), len(fault) < 200) == (True,) * 3, raw
