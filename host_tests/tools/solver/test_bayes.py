from pathlib import Path

import pytest

from mastermind.scoring import score
from mastermind_tools.solver.bayes import Belief, noise, posterior
from mastermind_tools.solver.clues import Clue, possible_answers
from mastermind_tools.solver.space import DIGITS, Space


def test_the_likelihood_is_a_function():
    space = Space(DIGITS, 3)
    prior = Belief.of(space, {"042": 0.75, "012": 0.25})
    belief = posterior(space, [Clue("614", 0, 1)], lambda a, b: 0.9 if a == b else 0.1, prior)
    assert space.spell_all(belief.codes) == ["012", "042"]
    assert belief.weights.round(4).tolist() == [0.0357, 0.9643]


@pytest.mark.parametrize("swap_share", [0, 0.5])
@pytest.mark.parametrize("length", [1, 3, 4])
def test_the_reports_of_each_truth_sum_to_one(length, swap_share):
    likelihood, answers = noise(length, 0.8, swap_share), possible_answers(length)
    for truth in answers:
        assert sum(likelihood(report, truth) for report in answers) == pytest.approx(1)


@pytest.mark.parametrize("reliability", ["0.9", "90%", "0,9", "9/10"])
def test_slips_are_spread_over_the_other_eight_reports(solve, reliability):
    Path("prior").write_text("042 3\n012 1\n")
    right, wrong = 0.75 * 0.9, 0.25 * 0.1 / 8
    found = solve("614=0,1", "--prior", "prior", "--reliability", reliability)["posterior"]
    assert found == pytest.approx({"042": right / (right + wrong), "012": wrong / (right + wrong)})


def test_a_forgotten_count_sums_over_its_readings(solve):
    # 1,? stands for three of the nine reports.
    weights = {
        f"{code:03}": 0.8 + 2 * 0.025 if score(f"{code:03}", "682")[0] == 1 else 3 * 0.025
        for code in range(1000)
    }
    total = sum(weights.values())
    expected = {code: weight / total for code, weight in weights.items()}
    assert solve("682=1,?", "--reliability", "0.8")["posterior"] == pytest.approx(expected)


def test_a_prior_alone_trusts_the_clues(solve):
    Path("prior").write_text("042 1\n012 5\n402 3\n420 0\n")
    assert solve("614=0,1", "--prior", "prior")["posterior"] == pytest.approx(
        {"402": 0.75, "042": 0.25}
    )


def test_many_clues_do_not_round_to_zero(solve):
    found = solve(*["1=1,0", "2=1,0"] * 400, "--reliability", "0.9")["posterior"]
    assert found == pytest.approx({"1": 0.5, "2": 0.5})


def test_a_swap_is_suspected_before_other_slips(solve):
    # The secret is BYGW. Were all slips alike, another clue would take the blame.
    first, *others = solve("GWMB=0,3", "BWGY=2,2", "RMWG=2,0", "BYRG=2,1")["misread"]
    assert (first["clue"], first["correction"], first["swapped"]) == ("RMWG=2,0", "RMWG=0,2", True)
    assert first["probability"] > 0.9 > others[0]["probability"]


def test_a_slip_that_is_no_swap_is_found_too(solve, lock):
    first = solve(*lock, "042=3,0", "999=1,1")["misread"][0]
    assert (first["clue"], first["correction"], first["swapped"]) == ("999=1,1", "999=0,0", False)


def test_a_conflict_with_the_prior_names_a_clue(run):
    Path("prior").write_text("042 1\n")
    text = run("solve", "682=1,0", "614=1,0", "--prior", "prior")
    assert "Most likely misread: 614=1,0 (100%). It may be 614=0,1, the counts swapped." in text
