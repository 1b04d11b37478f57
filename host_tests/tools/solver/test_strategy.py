import re
from pathlib import Path

import pytest

from mastermind.scoring import score
from mastermind_tools.solver import strategy
from mastermind_tools.solver.deduction import split
from mastermind_tools.solver.space import MODULE
from mastermind_tools.solver.strategy import propose


def game_lengths(name, secrets, query=1):
    guess = propose(MODULE, secrets, name).guess
    for answer, group in split(MODULE, guess, secrets).items():
        yield from [query] if answer.exact == 4 else game_lengths(name, group, query + 1)


@pytest.mark.parametrize(("name", "opening"), [("minimax", "WWMM"), ("entropy", "WMYG")])
def test_the_opening(solve, name, opening):
    assert solve("--next", name)["next"] == opening


@pytest.mark.slow
@pytest.mark.parametrize(("name", "total", "longest"), [("minimax", 5801, 5), ("entropy", 5722, 6)])
def test_every_secret_is_won(name, total, longest):
    lengths = list(game_lengths(name, MODULE.codes()))
    assert (len(lengths), sum(lengths), max(lengths)) == (1296, total, longest)


def test_a_small_search_is_exhaustive(solve, run):
    details = solve("WWMM=0,2", "--next", "minimax")["next_details"]
    assert (details["sampled"], details["guesses_tried"]) == (False, 1296)
    assert "samples" not in run("solve", "WWMM=0,2", "--next", "minimax")


def test_a_large_search_says_that_it_samples_but_gives_true_figures(solve, run, monkeypatch):
    monkeypatch.setattr(strategy, "MOST_PAIRS", 20_000)
    monkeypatch.setattr(strategy, "SAMPLED_SECRETS", 200)
    arguments = ["1234=0,1", "--next", "minimax"]
    assert re.search(r"it samples: \d+ guesses against 200 codes", run("solve", *arguments))
    result = solve(*arguments)
    assert result == solve(*arguments)
    answers = [score(code, result["next"]) for code in result["codes"]]
    assert result["next_details"]["worst_case"] == max(map(answers.count, set(answers)))


def test_the_next_guess_heeds_the_prior(solve):
    Path("prior").write_text("042 1\n742 9\n")
    assert solve("--prior", "prior", "--next", "minimax")["next"] == "042"
    Path("prior").write_text("000 1\n111 1\n222 1\n333 1\n444 50\n555 50\n")
    result = solve("--prior", "prior", "--next", "entropy")
    assert score("444", result["next"]) != score("555", result["next"])
