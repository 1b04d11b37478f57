"""Clue files that release 1.0.0 or 1.1.0 read rightly give the same clues."""

import json

import pytest
from click.testing import CliRunner

from mastermind_tools.cli import main

# The first digits count up, as the numbers of rows do.
CLUES = [("123", 0, 1), ("234", 0, 2), ("345", 1, 0)]
WHOLE, SPREAD = "{g},{e},{m}", "{0},{1},{2},{e},{m}"


def read(text: str, *options: str) -> list[tuple[str, int, int]]:
    result = CliRunner().invoke(main, ["solve", "--json", "--file", "-", *options], input=text)
    assert result.exit_code == 0, result.output
    steps = json.loads(result.stdout)["steps"]
    return [(step["guess"], step["exact"], step["misplaced"]) for step in steps]


def written(above: str, row: str, clues: list[tuple[str, int, int]]) -> str:
    rows = (row.format(*g, n=n, g=g, e=e, m=m) for n, (g, e, m) in enumerate(clues, 1))
    return "\n".join([above, *rows])


@pytest.mark.parametrize(
    ("above", "row"),
    [
        ("n,o,p,exact,misplaced", SPREAD),
        ("n,o,p,q,r", SPREAD),
        ("n,o,p,misplaced,exact", "{0},{1},{2},{m},{e}"),
        ("hundreds,t,u,bulls,cows", SPREAD),
        ("one,two,three,exact matches,colour matches", SPREAD),
        ("guess,,,total correct,total misplaced", SPREAD),
        ("try,guess,guess,guess,bulls,cows", "{n}," + SPREAD),
        ("n,a,b,c,exact,misplaced", "{n}," + SPREAD),
        ("guess right place wrong place", "{g} {e} {m}"),
        ("colours exact right colour wrong place", "{0} {1} {2} {e} {m}"),
        ("left middle right correct position correct colour", "{0} {1} {2} {e} {m}"),
        ("guess,No. misplaced,No. correct", "{g},{m},{e}"),
        ("Answer: 042", WHOLE),
        ("", "{g}\n{e}B {m}W"),
    ],
)
def test_a_layout(above: str, row: str) -> None:
    assert read(written(above, row, CLUES)) == CLUES


@pytest.mark.parametrize(
    ("above", "row"),
    [
        ("exact,misplaced,guess", "{e},{m},{g}"),
        ("turn,p1,p2,p3,p4,black,white", "{n},{0},{1},{2},{3},{e},{m}"),
    ],
)
def test_a_table_of_letters_whose_rows_start_with_a_number(above: str, row: str) -> None:
    clues = [("DCBF", 1, 0), ("DECB", 0, 2)]
    assert read(written(above, row, clues), "--symbols", "A-F") == clues


@pytest.mark.parametrize(
    "text",
    [
        "1 2 3 0 1\n2 3 4 0 2\n3 4 5 1 0\nClue 4",
        "Hint 1. 1,2,3 -> (0, 1), Hint 2. 2,3,4 -> (0, 2), Hint 3. 3,4,5 -> (1, 0)",
        "123 0 exact. 1 misplaced., 234 0 exact. 2 misplaced., 345 1 exact. 0 misplaced.",
    ],
)
def test_a_text(text: str) -> None:
    assert read(text) == CLUES
