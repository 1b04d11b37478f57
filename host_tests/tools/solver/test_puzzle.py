import json
import re
from pathlib import Path
from random import Random

import pytest

from mastermind.scoring import score
from mastermind_tools.solver.generator import make_puzzle
from mastermind_tools.solver.space import DIGITS, MODULE, Space


@pytest.mark.parametrize(
    "space", [Space(DIGITS, 3), MODULE, Space("012", 3, False), Space(DIGITS, 1)], ids=str
)
def test_a_puzzle_has_one_answer_and_needs_every_clue(space):
    codes = space.spell_all(space.codes())
    for seed in range(20):
        clues, answer = make_puzzle(space, Random(seed))
        fitting = [{c for c in codes if score(c, guess) == tuple(told)} for guess, *told in clues]
        assert set.intersection(*fitting) == {answer}
        for dropped in range(len(clues)):
            assert len(set(codes).intersection(*fitting[:dropped], *fitting[dropped + 1 :])) > 1
        assert answer not in [clue.guess for clue in clues]


def test_the_printed_seed_makes_the_puzzle_again(run):
    text = run("puzzle")
    assert run("puzzle", "--seed", re.match(r"# Seed (\d+)", text)[1]) == text
    made = [json.loads(run("puzzle", "--json", "--seed", seed))["clues"] for seed in "12"]
    assert made[0] != made[1]


@pytest.mark.parametrize(
    "options",
    [
        [],
        ["--colors", "3"],
        ["--symbols", "A-E"],
        ["--symbols", "1-12", "--length", "2"],
        ["--symbols", "cat,dog,light blue", "--length", "6"],
        ["--no-leading-zero", "--no-repeats"],
    ],
)
def test_solve_reads_a_puzzle_and_its_rules_with_or_without_the_options(run, solve, options):
    text = run("puzzle", "--seed", "5", *options)
    for again in ([], [] if "--colors" in options else options):
        result = solve("--file", "-", *again, typed=text)
        assert (result["codes"], result["redundant"]) == ([text.split("Answer: ")[1].strip()], [])


def test_a_single_code_makes_no_puzzle(run):
    options = ["--symbols", "01", "--length", "1", "--no-leading-zero"]
    assert "no puzzle" in run("puzzle", *options, status=1)


@pytest.mark.parametrize(
    ("answer", "options"),
    [
        ("GYGM", []),
        ("042", ["--no-repeats"]),
        ("blue black brown", ["--symbols", "black,blue,brown,red"]),
    ],
)
def test_a_puzzle_for_a_chosen_code(run, solve, answer, options):
    text = run("puzzle", "--answer", answer.lower(), *options)
    assert solve("--file", "-", *options, typed=text)["codes"] == [answer]


def test_an_answer_must_keep_the_rules(run):
    assert "--no-repeats rules it out" in run("puzzle", "--answer", "44", "--no-repeats", status=1)
    assert "has length 2" in run("puzzle", "--answer", "42", "--length", "3", status=1)


def test_the_cards_hold_the_puzzle(run, solve):
    run("puzzle", "--answer", "GYGM", "--cards", "cards.html")
    handed_out, answer = Path("cards.html").read_text("utf-8").split('<section class="answer">')
    cards = re.findall(r'<section class="clue">(.*)<p>(.*)</p>', handed_out)
    clues = ["".join(re.findall(r">(\w)</b>", code)) + f": {words}" for code, words in cards]
    assert solve(*clues)["codes"] == ["GYGM"]
    assert re.findall(r"background: (#\w+).*?>(\w)</b>", answer)[:2] == [
        ("#00ff00", "G"),
        ("#ffff00", "Y"),
    ]


def test_symbols_stay_text_on_the_cards(run):
    run("puzzle", "--symbols", "<img src>,a&amp", "--cards", "cards.html")
    page = Path("cards.html").read_text("utf-8")
    assert "<img" not in page
    assert ">&lt;img src&gt;</b>" in page
    assert ">a&amp;amp</b>" in page


@pytest.mark.parametrize("answer", [[], ["--answer", "GYGM"]])
def test_the_cards_keep_to_the_colours_of_the_module(run, solve, answer):
    made = json.loads(run("puzzle", "--colors", "4", "--json", "--cards", "cards.html", *answer))
    assert solve("--symbols", "WMYG", *made["clues"])["codes"] == [made["answer"]]
    assert set(re.findall(r">(\w)</b>", Path("cards.html").read_text("utf-8"))) == set("WMYG")


def test_the_answer_and_the_symbols_must_suit_the_colours(run):
    refusal = run("puzzle", "--colors", "4", "--answer", "green red green white", status=1)
    assert "--colors 4 allows only WMYG" in refusal
    assert "set colors to 5" in refusal
    assert "Give only one" in run("puzzle", "--colours", "4", "--symbols", "1-6", status=1)
