from itertools import product

import numpy as np
import pytest

from mastermind.scoring import score
from mastermind_tools.solver.clues import possible_answers
from mastermind_tools.solver.scoring import answer_of, key_count, score_guess, score_pairs
from mastermind_tools.solver.space import CHUNK, DIGITS, MODULE, Space


def answers_by_key(space):
    return [answer_of(space, key) for key in range(key_count(space))]


@pytest.mark.parametrize(
    "space",
    [
        pytest.param(MODULE, marks=pytest.mark.slow),
        pytest.param(Space(DIGITS, 3), marks=pytest.mark.slow),
        Space("WMYG", 4),
        Space("AB", 6),
        Space("XYZ", 1),
    ],
    ids=str,
)
def test_all_pairs_score_as_in_the_firmware(space):
    spelled = space.spell_all(space.codes())
    assert spelled == ["".join(code) for code in product(space.symbols, repeat=space.length)]
    answers = answers_by_key(space)
    keys = score_pairs(space, space.codes(), space.codes()).tolist()
    for guess, row in zip(spelled, keys, strict=True):
        assert [answers[key] for key in row] == [score(secret, guess) for secret in spelled], guess


def test_the_longest_codes_score_rightly_across_chunks():
    space = Space("AB", 23)
    secrets = np.arange(space.size - CHUNK - 50, space.size, dtype=np.int32)
    guess = "B" * 20 + "ABA"
    answers = answers_by_key(space)
    found = [answers[key] for key in score_guess(space, guess, secrets)[-100:]]
    assert found == [score(secret, guess) for secret in space.spell_all(secrets[-100:])]


@pytest.mark.parametrize("length", [1, 2, 3, 4])
def test_the_possible_answers_are_those_that_occur(length):
    codes = list(product("ABCD", repeat=length))
    assert set(possible_answers(length)) == {score(a, b) for a in codes for b in codes}


def test_a_leading_zero_is_barred_wherever_zero_stands_among_the_symbols():
    space = Space("102", 2, leading_zero=False)
    assert space.spell_all(space.codes()) == ["11", "10", "12", "21", "20", "22"]
    assert space.size == 6
