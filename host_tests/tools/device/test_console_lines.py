import pytest

from mastermind_tools.console_lines import parse, search, status


@pytest.mark.parametrize(
    ("text", "kind", "fields"),
    [
        ("new game: 12 left", "new game", {"left": "12"}),
        (
            "query WMYG: 1 exact, 2 misplaced, 11 left",
            "query",
            {"code": "WMYG", "exact": "1", "misplaced": "2", "left": "11"},
        ),
        ("coach: 18 left", "coach", {"left": "18"}),
        (
            "puzzle 7, 3 colours: WWMY=1,0 MMYY=0,2",
            "puzzle",
            {"number": "7", "colors": "3", "text": "WWMY=1,0 MMYY=0,2"},
        ),
        ("wrong: WMYY breaks clue 2", "wrong", {"code": "WMYY", "clue": "2"}),
        ("not solved: mend the fault first", "not solved", {"text": "mend the fault first"}),
        ("plugins/bell.py: solved: 1", "plugin", {"file": "plugins/bell.py", "text": "solved: 1"}),
        ("lockout: 30 s", "lockout", {"seconds": "30"}),
        ('record: {"queries": 3}', "record", {"text": '{"queries": 3}'}),
        ("prize: new game: 1 left", "prize", {"text": "new game: 1 left"}),
    ],
)
def test_a_line_is_read_as_sent_and_as_logged(text, kind, fields):
    assert parse(text) == search(text) == search("12:00:01 " + text) == (kind, fields)
    assert parse("12:00:01 " + text).kind == ""


def test_a_word_counts_only_as_a_whole_line():
    assert parse("strike").kind == "strike"
    assert search("WMYG 1 strike").kind == ""


@pytest.mark.parametrize("file", ["config.json", "plugins/bell.py"])
def test_a_fault_s_words_are_no_details_of_the_status(file):
    found = status(
        "status: playing, leds WMYG, 3 left, last query 0 exact and 2 misplaced, lockout 25 s, "
        f'version 1.2.0, {file}: unknown key "a, disabled, time 4 s, b"; correct or remove it'
    )
    assert found == ("playing", "WMYG", 3, 0, 2, ("lockout 25 s", "version 1.2.0"))
    assert (found.seconds("lockout"), found.seconds("time")) == (25, None)
    assert status("leds: WMYG") is None
