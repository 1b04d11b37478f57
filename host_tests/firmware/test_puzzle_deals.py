"""The numbered puzzles, against the computer's solver."""

import hashlib
from functools import cache

import pytest

from mastermind.colors import LETTERS, spell
from mastermind.console.report import clues_text
from mastermind.features.puzzles import deal_puzzle
from mastermind_tools.solver.clues import Clue
from mastermind_tools.solver.deduction import deduce
from mastermind_tools.solver.space import Space


@cache
def puzzle(number):
    *_, dealt = deal_puzzle(number)
    return dealt


def fitting(colors, clues):
    space = Space(LETTERS[:colors], 4)
    written = [Clue(spell(guess), exact, misplaced) for guess, exact, misplaced in clues]
    return space.spell_all(deduce(space, written).survivors)


def test_each_of_the_first_500_has_one_answer_and_no_spare_clue():
    for number in range(1, 501):
        secret, colors, clues = puzzle(number)
        assert 2 <= len(clues) <= 4
        assert secret not in [clue[0] for clue in clues]
        assert fitting(colors, clues) == [spell(secret)]
        for spare in clues:
            assert len(fitting(colors, [clue for clue in clues if clue != spare])) > 1


def test_the_colours_rise_and_none_of_the_first_hundred_repeats():
    first = [puzzle(number) for number in range(1, 101)]
    assert [colors for _, colors, _ in first] == [2] * 3 + [3] * 7 + [4] * 15 + [5] * 20 + [6] * 55
    assert len({frozenset(clues) for _, _, clues in first}) == 100


@pytest.mark.parametrize(
    ("number", "clues"),
    [
        (1, "MWWW=2,2 WWMM=1,2"),
        (4, "MYMW=0,2 WYWY=3,0"),
        (26, "WGGW=3,0 RRGR=0,1 YRMM=0,0"),
        (100, "GBWR=0,3 BMWB=0,1 YYGR=1,2 WYRR=1,1"),
        (1_000_000, "MRGG=1,0 WRRW=2,0 YGMM=0,2"),
    ],
)
def test_a_puzzle_never_changes(number, clues):
    assert clues_text(puzzle(number)[2]) == clues


def test_the_first_500_never_change():
    text = "\n".join(clues_text(puzzle(number)[2]) for number in range(1, 501))
    assert hashlib.sha256(text.encode()).hexdigest()[:16] == "638e255340381f30"
