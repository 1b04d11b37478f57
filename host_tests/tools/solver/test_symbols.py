"""Symbols with names, and codes with no repeats."""

from itertools import permutations

import pytest

from mastermind_tools.solver.space import Space


@pytest.mark.parametrize(
    ("symbols", "clue", "code"),
    [
        ("red,green,yellow,pink", "RGYR 0 0", "pink pink pink pink"),
        ("black,blue,brown", "Blue BLACK=0,2", "black blue"),
        ("black blue brown red", "r brown 1A0B", "black brown"),
        ("black,white,red", "black-white: 2 white pegs", "white black"),
        ("light blue, blue, Dark Blue", "light blue blue=0,2", "blue light blue"),
        ("cat,dog", "dog cat cat=3,0", "dog cat cat"),
        ("colours,pink", "pink W=0,2", "white pink"),
        ("1-12", "12 1 10=3,0", "12 1 10"),
        ("red,green,blue", "red green=0,2", "GR"),
        ("abc, 123", "a3=0,2", "3A"),
    ],
)
def test_names(solve, run, symbols, clue, code):
    assert solve("--symbols", symbols, clue)["codes"][0] == code
    assert code in run("solve", "--symbols", symbols, "--file", "-", typed=clue)


def test_every_result_is_given_by_name(run):
    options = ["--check", "blue blue", "--split", "blue black", "--next", "entropy"]
    options += ["--symbols", "black,blue,brown", "--reliability", "0.9", "black blue=1,0"]
    for more in ([], ["black blue=0,0"]):
        assert "\\ue00" not in run("solve", "--json", *options, *more)
        assert not set(run("solve", *options, *more)) & set("\ue000\ue001\ue002")


def test_colours_beyond_the_module_are_inferred(solve):
    result = solve("red purple=0,1", "orange purple=0,2")
    assert (result["symbols"], result["codes"]) == ("red,purple,orange", ["purple orange"])
    assert (result["verdict"], result["unnamed_colors_fit"]) == ("one", False)


@pytest.mark.parametrize(
    ("clues", "verdict", "codes"),
    [
        (["red red orange orange=2,0", "orange pink pink pink=0,0"], "open", ["red red red red"]),
        (["red pink=0,0"], "open", []),
        (["red pink=1,0"], "several", ["red red", "pink pink"]),
        (["red pink gold=0,0", "--no-repeats"], "open", []),
    ],
)
def test_a_colour_that_no_clue_names_leaves_the_verdict_open(solve, run, clues, verdict, codes):
    result = solve(*clues)
    assert (result["verdict"], result["codes"]) == (verdict, codes)
    assert result["unnamed_colors_fit"]
    assert "misread" not in result
    report = run("solve", *clues)
    assert "Not settled: a code with a colour that no clue names fits." in report
    assert "code fits" not in report


def test_an_unnamed_colour_does_not_excuse_a_repeat(solve):
    clues = ["red red pink=2,0", "pink pink pink=0,0"]
    assert solve(*clues)["verdict"] == "open"
    assert not solve(*clues, "gold gold gold=0,0", "--no-repeats")["unnamed_colors_fit"]


def test_a_list_of_the_colours_settles_the_verdict(solve):
    clues = "red red orange orange 2 0\norange pink pink pink 0 0"
    listed = solve("--file", "-", "--symbols", "red,orange,pink", typed=clues)
    assert (listed["verdict"], listed["unnamed_colors_fit"]) == ("one", False)
    stated = solve("--file", "-", typed=f"Colours: red, orange, pink and green\n{clues}")
    assert (stated["verdict"], stated["count"]) == ("several", 4)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("BB=1,0 --symbols black,blue", 'unknown symbol in "BB"'),
        ("blue red=1,0 --symbols black,red", 'unknown symbol in "BLUE"'),
        ("red pink=1,0 --symbols colours", "--symbols white,magenta,yellow,green,red,blue,pink"),
        ("pink pink=1,0", "List every colour with --symbols"),
        ("pink=1,0 --symbols pink,Pink", "there twice"),
        ("pink=1,0 --symbols pink,what?", "cannot be a name"),
        ("1111=1,0 --symbols 1-3 --no-repeats", "cannot fill 4 places"),
        ("0123456789=1,0 --no-repeats", "too many"),
    ],
)
def test_refusals(run, arguments, message):
    assert message in run("solve", *arguments.split(), status=1)


@pytest.mark.parametrize("leading_zero", [True, False])
def test_a_space_with_no_repeats(leading_zero):
    space = Space("10234", 3, leading_zero, repeats=False)
    codes = ["".join(code) for code in permutations("10234", 3) if leading_zero or code[0] != "0"]
    assert (space.spell_all(space.codes()), space.size) == (codes, len(codes))


def test_no_repeats(solve, run):
    clues = ["2657=0,2", "0415=0,1", "4268=0,0", "1749=2,0", "--no-repeats"]
    assert solve(*clues)["codes"] == ["5739"]
    assert "5779 is ruled out by --no-repeats" in run("solve", *clues, "--check", "5779")
