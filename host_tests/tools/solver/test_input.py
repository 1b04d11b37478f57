"""Clues and priors as people type them and as programs save them."""

from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mastermind_tools.errors import UserError
from mastermind_tools.solver.reading.notation import (
    clue_arguments,
    divide_clue,
    parse_clue,
    symbols_and_length,
)
from mastermind_tools.solver.space import MODULE, Space

DIGIT_CLUES = [("082", 1, 0), ("614", 0, None)]
COLOR_CLUES = [("WWMM", 0, 2), ("RGBY", 1, 1)]


def clues_of(result):
    return [(step["guess"], step["exact"], step["misplaced"]) for step in result["steps"]]


@pytest.mark.parametrize(
    "text",
    [
        "082=1,0\n614=0,?",
        "\ufeff082=1,0\r\n\r\n614=0,?\r\n",
        "082=1,0\r614=0,?\r",
        "# the lock\n  082 = 1 , 0  # one is right\n// next\n614 : 0 ; ?\n",
        "082\t1\t0\n614 0 ?\n",
        "0 8 2 -> (1, 0)\n6,1,4,0,?\n",
        "082=1,0 614=0,?",
        "082=1,0;614=0,?;",
        "1. 082=1,0\n2. 614=0,?\n",
        "```text\n- **082**=1,0\n- `614`=0,?\n```\n",
        "\uff10\uff18\uff12\xa0=\xa01,0\u200b\n614=0,?",
        "guess,exact,misplaced\n082,1.0,0E+00\n,,\n614,0,?\n",
        "guess=exact,misplaced\n082=1,0\n614=0,?\n",
        'sep=;\n"Guess";"Exact";"Misplaced"\n"082";"1";"0"\n"614";"0";"?"\n',
        "My lock puzzle\nSaved 2024-05-01\n\nVersuch;richtig;falsch\n082;1;0\n614;0;?\n",
        "misplaced,guess,exact\n0,082,1\n?,614,0\n",
        "guess misplaced exact\n082 0 1\n614 ? 0\n",
        'n,code,cows,bulls,note\n1,082,0,1,"first, 2 tries"\n2,614,?,0\n',
        "| guess | exact | misplaced |\n|:--|---|---|\n| 082 | 1 | 0 |\n| 614 | 0 | ? |\n",
    ],
)
def test_digit_files(solve, text):
    Path("clues").write_bytes(text.encode())
    assert clues_of(solve("--file", "clues")) == DIGIT_CLUES


@pytest.mark.parametrize(
    "text",
    [
        "wwmm=0,2\nRgBy=1,1",
        "White white MAGENTA magenta = 0 2\nred,green,blue,yellow,1,1",
        "white-white-magenta-magenta=0,2\nr g blue y;1;1",
        "LED 1,LED 2,LED 3,LED 4,exact,misplaced\nW,W,M,M,0,2\nR,G,B,Y,1,1",
        "guess,white,black\nWWMM,2,0\nRGBY,1,1",
        "query WWMM: 0 exact, 2 misplaced, 11 left\n\x1b[1mRGBY\x1b[0m=1,1",
    ],
)
def test_colours_on_standard_input(solve, text):
    assert clues_of(solve("--file", "-", typed=text)) == COLOR_CLUES


@pytest.mark.parametrize("encoding", ["utf-16", "utf-32", "cp1252"])
def test_encodings(solve, encoding):
    Path("clues").write_text("# Rätsel\n082=1,0\n614=0,?\n", encoding)
    assert clues_of(solve("--file", "clues")) == DIGIT_CLUES


@pytest.mark.parametrize(
    ("arguments", "clues"),
    [
        (["082", "=", "1,", "0", "614=", "0", "?"], DIGIT_CLUES),
        (["082", "1", "0", "614", "0", "?"], DIGIT_CLUES),
        (["0", "8", "2=1,0", ",", "6", "1", "4=0,?"], DIGIT_CLUES),
        (["082,1,0", "6 1 4 0 ?"], DIGIT_CLUES),
        (["082=1,0, 614=0,?"], DIGIT_CLUES),
        (["white", "white", "magenta", "magenta=0,2", "r", "g", "b", "y", "1", "1"], COLOR_CLUES),
    ],
)
def test_arguments_however_the_shell_cuts_them(solve, arguments, clues):
    assert clues_of(solve(*arguments)) == clues


@pytest.mark.parametrize(
    ("symbols", "clue", "expected", "guess"),
    [
        ("1-6", "123=1,0", "123456", "123"),
        ("a, b, c", "cab=1,0", "ABC", "CAB"),
        ("A-F R", "red=1,0", "ABCDEFR", "RED"),
        ("red,green,blue", "red red=1,0", "RGB", "RR"),
        ("Colours", "wb=1,0", "WMYGRB", "WB"),
    ],
)
def test_symbols(solve, symbols, clue, expected, guess):
    result = solve("--symbols", symbols, clue)
    assert (result["symbols"], result["steps"][0]["guess"]) == (expected, guess)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("682=1,0 6142=0,1", 'Clue 2, "6142=0,1": 6142 has length 4'),
        ("682=1,0 WMY=0,1", "Clue 2, \"WMY=0,1\": unknown symbol 'W'"),
        ("WWXM=0,1", "Clue 1, \"WWXM=0,1\": unknown symbol 'X'"),
        ("6O2=0,1", "unknown symbol 'O'"),
        ("WWMM=3,1", 'Clue 1, "WWMM=3,1": that answer is impossible'),
        ("WWMM=3,1", "That would be WWMM=1,3"),
        ("682=2,2", "add up to 3 at most"),
        ("682=4,?", "add up to 3 at most"),
        ("682=1,-1", '"-1" is no count'),
        ("682=1 614=0,1", 'Clue 1, "682=1": a clue needs a guess and two counts'),
        ("682=1,0,2", "two counts"),
        ("682 614=0,1", '"682 614" is not one code'),
        ("red magneta red red=0,1", "is not one code"),
        ("682=1,0 --check 42", '--check "42": 42 has length 2'),
        ("682=1,0 --split 6x2", "--split \"6x2\": unknown symbol 'X'"),
        ("682=1,0 --symbols 1-6", "unknown symbol '8'"),
        ("682=1,0 --symbols aA", "A is there twice"),
        ("682=1,0 --symbols 9-0", "cannot be a symbol"),
        ("111=1,0 --symbols 1", "two symbols or more"),
        ("682=1,0 --reliability 90", "between 0 and 1"),
        ("682=1,0 --reliability nan", "is not a number"),
        ("--file absent", "Cannot use absent"),
        ("--json", "There are no clues"),
    ],
)
def test_bad_arguments(run, arguments, message):
    assert message in run("solve", *arguments.split(), status=1)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("682=1,0\n\n61=0,1\n", 'clues, line 3, "61=0,1": 61 has length 2'),
        ("WWMM=o,l\nWWMM=0,1\n", 'line 1, "WWMM=o,l": "O" is no count'),
        ("XYZ=1\n682=1,0\n", 'line 1, "XYZ=1"'),
        ("682\n614=0,1\n", 'line 1, "682"'),
        ("1 682 1 0\n2 614 0 1\n", "is not one code"),
        ("exact,misplaced,guess\n1,0\n", "the header has 3 columns"),
        ("just some words\n", 'line 1, "just some words"'),
        ("guess,exact,misplaced\n", "no clues in clues"),
        ("PK\3\4\0\0", "not a text file"),
    ],
)
def test_bad_clue_files(run, text, message):
    Path("clues").write_text(text)
    assert message in run("solve", "--file", "clues", status=1)


@pytest.mark.parametrize(
    "text",
    [
        "042 0.75\n012 0.25",
        "\ufeffcode,weight\r\n042,3\r\n\r\n012,1 # less likely\r\n",
        "Code;Weight\n042;0,75\n012;0,25\n",
        '"042","0,75"\n"012","0,25"\n',
        "042: 75 %\n012: 25%\n",
        "0 4 2\t3/4\n0,1,2,2.5e-1\n",
        "probability,code,note\n0.75,042,likely\n0.25,012,\n",
        '042,"3,751.5"\n012;1.250,5\n',
        "042;3 000\n012;1000\n",
        "042;1.125\n012;0.375\n",
        "042 1.5e308\n012 0.5e308\n",
    ],
)
def test_prior_files(solve, text):
    Path("prior").write_bytes(text.encode())
    assert solve("--prior", "prior")["posterior"] == pytest.approx({"042": 0.75, "012": 0.25})


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("142 1\n42 1", 'prior, line 2, "42 1": 42 has length 2'),
        ("142 1\n142 2", "142 is listed twice"),
        ("142 -1", '"-1" is not a number of zero or more'),
        ("142 high\n112 1", '"high" is not a number'),
        ("142 inf", '"inf" is not a number'),
        ("142\n112 1", "needs a code and its weight"),
        ("142;1,250", "may mean 1250 or 1.250"),
        ("142 0", "no code a weight above zero"),
        ("042 1", "--no-leading-zero rules out 042"),
    ],
)
def test_bad_prior_files(run, text, message):
    Path("prior").write_text(text)
    assert message in run("solve", "614=0,1", "--no-leading-zero", "--prior", "prior", status=1)


@settings(deadline=None, max_examples=60)
@given(st.lists(st.sampled_from([*"0126wR=,; ?-.:ß²\n", "red", "=1,0", "12"])).map("".join))
def test_any_text_is_a_sound_clue_or_a_clear_error(text):
    try:
        entries = clue_arguments(text.split("\n"))
        guesses = [divide_clue(entry)[0] for entry in entries]
        space = Space(*symbols_and_length(guesses[0], None, ())) if guesses else MODULE
        clues = [parse_clue(entry, space) for entry in entries]
    except UserError as error:
        message = error.message
    else:
        assert all(clue.readings() and set(clue.guess) <= set(space.symbols) for clue in clues)
        return
    assert message.startswith("Clue ") or "ten million" in message
