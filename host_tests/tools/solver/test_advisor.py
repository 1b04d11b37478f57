import re

import pytest

from mastermind.scoring import score
from mastermind_tools.solver.advisor import Advisor


@pytest.fixture
def advise(run):
    """Return what the aid says to the last of the lines."""
    return lambda *lines: run("expert", typed="\n".join(lines) + "\n").split("\n> ")[-2]


@pytest.mark.parametrize("strategy", ["minimax", "entropy"])
@pytest.mark.parametrize("secret", ["WWMM", "BRGY", "GGGB"])
def test_following_the_advice_wins(capsys, strategy, secret):
    def player():
        for _ in range(6):
            query = re.search(r"Query \d+: (\w+)", capsys.readouterr().out)[1]
            yield "{} {}".format(*score(secret, query))

    Advisor(strategy).converse(player())
    assert re.match(rf"Solved in \d quer\w+: {secret}", capsys.readouterr().out)


def test_the_query_is_shown_in_the_colours_of_the_leds(run, monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("COLORTERM", "truecolor")
    monkeypatch.setenv("TERM", "xterm")
    assert "48;2;255;0;255m magenta " in run("expert", typed="")


@pytest.mark.parametrize(
    "line",
    [
        "0 2",
        "0,2",
        "02",
        " 0;2 # noted",
        "wwmm=0,2",
        "0 2 11",
        "WWMM 0 2 11",
        "0A2B",
        "two white pegs",
        "WWMM: two cows",
    ],
)
def test_two_counts_answer_the_proposal(advise, line):
    assert "\n96 codes left" in advise(line)


@pytest.mark.parametrize("lines", [["RRRR 1 0"], ["red red red red", "1 0"]])
def test_another_query_may_have_been_made(advise, lines):
    assert "500 codes left" in advise(*lines)


def test_undo_takes_back_one_change_at_a_time(advise):
    assert "\n96 codes left.\nQuery 2" in advise("0 2", "1 1", "undo")
    assert "1,296 codes left.\nQuery 1: WWMM" in advise("0 2", "1 1", "undo", "undo")
    assert "nothing to undo" in advise("undo")
    assert "1,296 codes left" in advise("0 2", "new")
    assert "\n96 codes left" in advise("0 2", "new", "undo")


def test_a_conflict_is_fixed_by_reading_the_query_again(advise):
    lines = ["WWWW 0 1"]
    assert "It may be WWWW=1,0, the counts swapped" in advise(*lines)
    assert "This replaces WWWW=0,1.\n\n500 codes left.\nQuery 2" in advise(*lines, "1 0")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("3 1", "impossible"),
        ("1 2 11 4", "give two counts"),
        ("11 2 0", "read from the wrong end"),
        ("2 correct", "may mean"),
        ("WMYX 1 1", "unknown symbol 'X'"),
        ("[/what]", "neither a command"),
    ],
)
def test_a_bad_line_changes_nothing(advise, line, message):
    assert message in advise(line)
    assert "\n96 codes left" in advise(line, "0 2")


def test_bytes_that_are_not_text_are_a_bad_line(run):
    assert "neither a command" in run("expert", typed=b"\xff\xfe\n")


def test_the_twelfth_miss_ends_the_game(advise):
    guesses = [f"WW{third}{fourth}" for third in "WMYG" for fourth in "WMY"]
    lines = [f"{guess} 0 0" for guess in guesses]
    assert "Query 12" in advise(*lines[:11])
    assert "All 12 queries are spent" in advise(*lines)


def test_list_and_quit(advise, run):
    assert "Answers: WMYG=0,0\n  RRRR RRRB RRBR" in advise("WMYG 0 0", "list")
    assert "\n96 codes" not in run("expert", typed="quit\n0 2\n")


def test_the_third_number_shows_a_missed_query(advise):
    assert "10 left, but the answers here make it 11" in advise("1 1 10")
    assert "208 codes left" in advise("1 1 10")
    assert "make it" not in advise("0 2 11", "1 1 10")


def test_no_answer_is_said_to_have_been_a_solve(advise):
    said = advise("WWMM 0 4", "WWMY 3 0")
    assert "It may be " in said
    assert "4,0" not in said


def test_the_settings_are_followed(run):
    said = run("expert", "--colors", "2", "--queries", "2", typed="WWWR 0 0\n1 2 1\nWWWW 1 0\n")
    assert "\n16 codes left" in said
    assert "the symbols are WM." in said
    assert "make it" not in said
    assert "All 2 queries are spent" in said
