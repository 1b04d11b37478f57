"""Answers in words, as puzzles are posted."""

from pathlib import Path

import pytest


def clues_of(result):
    return " ".join("{guess}={exact},{misplaced}".format(**step) for step in result["steps"])


WORDINGS = {
    "1,0": """
        one digit right, in its place
        One number is correct and well placed.
        ONE DIGIT IS RIGHT AND IN THE RIGHT PLACE!
        one number is correct and correctly placed
        1 right and in place
        one correct digit in the correct position
        one is present and well-placed
        with one dead-right and none misplaced
        one right colour, right place
        Only one digit is right, and it is in the right spot
        1 correct number and 1 correct location
        One number is correct and well placed, the other three are not in the code.
        one in place, the rest are wrong
        one digit is correct and its position is correct
        1 bull
        a bull and no cows
        0 white pegs, 1 black peg
        1A0B
        1A
    """,
    "0,1": """
        one digit right, wrong place
        One number is correct but wrongly placed
        One number is correct but wrong placed
        one digit is right but in the wrong place
        one digit is right but it isn't in the right place
        one is correct but not well placed
        one digit is present but out of place
        one correct, but incorrectly positioned
        with none dead-right and one misplaced
        nothing right, one misplaced
        1 white
    """,
    "0,2": """
        two digits right, wrong places
        Two digits are right, but both are in the wrong place
        Two numbers are correct but neither is in the right position
        2 correct digits, none in place
        2 cows, 0 bulls
    """,
    "2,0": """
        2 correct digits and both in the correct place
        two right, two of them well placed
        2 correct, 0 misplaced
    """,
    "1,1": """
        Two numbers are correct, one well placed
        2 correct digits but only 1 in the correct place
        Two digits are correct, one is well placed and another is wrongly placed
        two are right, one is in its place and the other is not
        two present, of which one is in place
        two right but one misplaced
        one right and one misplaced
        1 right and in place, 1 right but misplaced
    """,
    "1,2": """
        3 correct digits, only 1 in the correct place
        three are right, two of them in the wrong place
        three right: one in place, the others misplaced
        1 correct, 2 misplaced
        1 bull 2 cows
        1bull 2cow(s)
        1 in the right place, 2 in the wrong
        two cows and one bull
        bulls: 1, cows: 2
        white=2 black=1
        2 whites + 1 black
        1A2B
        2b1a
        1 A 2 B
        1B 2W
        2C1B
        B1C2
        1 exact, 2 misplaced, 11 left
    """,
    "0,0": """
        nothing
        none
        Nothing is correct
        All digits are wrong
        all wrong
        all four digits are incorrect
        None of the numbers are correct
        No digits are correct
        0 correct
        no bulls or cows
        no pegs
        0A0B
    """,
    "0,4": "all digits are right but in the wrong order",
    "4,0": "all correct and in place",
}


@pytest.mark.parametrize("counts", WORDINGS)
def test_a_phrase_in_a_file_or_as_arguments(solve, counts):
    for phrase in WORDINGS[counts].strip().splitlines():
        line, twice = f"1234 {phrase.strip()}", f"1234={counts} 1234={counts}"
        assert clues_of(solve("--file", "-", typed=f"{line}\n{line}")) == twice, line
        assert clues_of(solve(line, line)) == twice, line
        assert clues_of(solve(*line.split() * 2)) == twice, line


@pytest.mark.parametrize(
    "layout",
    [
        "682: {}",
        "682 - {}",
        "682\u2013 {}",
        "682-{}",
        "682 -> {}",
        "6 8 2   {}",
        "6-8-2: {}",
        "6 - 8 - 2 - {}",
        "[6][8][2] ({})",
        '682,"{}"',
        "\u2022 682 \u2014 {}.",
        "3. 682 {}",
        "1: 682 {}",
        "a) 682 {}",
        "Guess: 682, Result: {}",
        "- Clue #1: `682` \u2013 {}",
        "**Hint 2:** 6 8 2: {}",
        "#1: 682 {}",
        "S1: 682: {}",
        "Guess 682: {}",
        "Guess 1 - 682 - {}",
        "First try: 682, with {}",
        "682\n{}",
        "6 8 2\n{}",
    ],
)
def test_layouts(solve, layout):
    for phrase in ("one digit is right and in its place", "1A0B", "1 bull, 0 cows"):
        if (layout, phrase[0]) != ("682-{}", "1"):
            text = f"{layout.format(phrase)}\n614=0,1"
            assert clues_of(solve("--file", "-", typed=text)) == "682=1,0 614=0,1", text


@pytest.mark.parametrize(
    ("line", "clue"),
    [
        ("red red white white 1 black 2 white", "RRWW=1,2"),
        ("red white blue white: two white, one black", "RWBW=1,2"),
        ("white white red red nothing", "WWRR=0,0"),
        ("W M Y G one black", "WMYG=1,0"),
        ("WMYG one black two white", "WMYG=1,2"),
        ("red-red-blue all misplaced", "RRB=0,3"),
    ],
)
def test_white_is_a_colour_and_a_peg(solve, line, clue):
    assert clues_of(solve("--file", "-", typed=line)) == clue


@pytest.mark.parametrize(
    ("phrase", "messages"),
    [
        ("2 correct", ["2 placed", "2 present", "1234=2,?"]),
        ("two digits are right", ["2 placed", "2 present"]),
        ("2 correct, 1 misplaced", ["1234=1,1", "1234=2,1"]),
        ("1 exact, 2 present", ["1234=1,1", "1234=1,2"]),
        ("none in the right place", ["1234=0,0", "1234=0,?"]),
        ("2B", ["1234=2,0", "1234=0,2"]),
        ("2 present", ["do not tell"]),
        ("two are wrong", ["do not tell"]),
        ("1 right, 0 wrong", ["may mean"]),
        ("one right, two in place", ["do not tell"]),
        ("three right, one in place, one misplaced", ["do not tell"]),
        ("1 bull 2 bulls", ["do not tell"]),
        ("one digit is rigth and in place", ['"rigth" is not understood']),
        ("at least one in place", ["not understood"]),
        ("one bull or cow", ["not understood"]),
        ("two right, not both in place", ["not understood"]),
        ("one in place but misplaced", ["a count for each"]),
        ("3 bulls 1 cow", ["impossible"]),
        ("5 cows", ["impossible"]),
    ],
)
def test_a_doubtful_phrase_is_refused(run, phrase, messages):
    Path("clues").write_text(f"1234 {phrase}\n5678=0,0")
    printed = run("solve", "--file", "clues", status=1)
    assert all(message in printed for message in ["clues, line 1", *messages]), printed


def test_the_refusal_of_a_bare_count_shows_the_way_on(run, solve):
    counts = {"90342": 2, "70794": 0, "39458": 2, "34109": 1, "51545": 2, "12531": 1}
    printed = run("solve", *(f"{guess} {n} correct" for guess, n in counts.items()), status=1)
    assert "write 90342=2,?" in printed
    assert "the clues give 39542." in printed
    assert solve(*(f"{guess}={n},?" for guess, n in counts.items()))["codes"] == ["39542"]


def test_several_worded_clues_on_a_line(solve):
    result = solve("--file", "-", typed="682: 1A0B, 614: 0A1B; 206 two cows")
    assert result["codes"] == ["042"]
