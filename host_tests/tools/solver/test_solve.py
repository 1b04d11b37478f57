import os
import subprocess
import sys
from functools import partial

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mastermind.scoring import score
from mastermind_tools.solver.clues import Clue
from mastermind_tools.solver.deduction import deduce
from mastermind_tools.solver.report import json_object
from mastermind_tools.solver.space import DIGITS, Space, chunks

ENIGMA = ["--no-leading-zero", "1234=1,1", "1355=1,0", "1627=0,1"]


def test_the_lock_puzzle(solve, lock):
    result = solve(*lock)
    assert [step["left"] for step in result["steps"]] == [343, 78, 13, 5, 1]
    assert [step["guess"] for step in result["steps"]] == ["738", "380", "206", "682", "614"]
    assert round(result["steps"][0]["bits"], 2) == 1.54
    assert (result["verdict"], result["count"], result["codes"]) == ("one", 1, ["042"])
    assert result["redundant"] == ["738", "380"]
    assert solve(*lock[2:])["codes"] == ["042"]
    assert not {"next", "posterior", "misread"} & result.keys()


def test_enigma_570(solve):
    result = solve(*ENIGMA, "--split", "2054")
    assert (result["total"], result["count"], result["codes"][0]) == (9000, 42, "2054")
    assert result["codes"] == sorted(result["codes"])
    assert sum(group["count"] for group in result["split"]) == 42
    decisive = [group for group in result["split"] if group["exact"] == 0 and group["count"] == 1]
    assert [(group["misplaced"], group["codes"]) for group in decisive] == [(4, ["4205"])]


def test_no_survivors_is_an_answer(solve, run):
    arguments = ["123=3,0", "123=0,0", "--next", "entropy", "--split", "123", "--reliability", "1"]
    result = solve(*arguments)
    assert (result["verdict"], result["count"], result["codes"]) == ("none", 0, [])
    assert result["steps"][1]["bits"] is None
    assert (result["next"], result["split"], result["posterior"]) == (None, [], {})
    assert "No code fits" in run("solve", *arguments)


def test_a_forgotten_count_fits_any_number(solve):
    either = [code for count in "012" for code in solve(f"682=1,{count}")["codes"]]
    assert solve("682=1,?")["codes"] == sorted(either)
    assert solve("682=?,?")["count"] == solve("682=?")["count"] == 1000


def test_check_names_each_rejecting_clue(solve, lock):
    assert solve(*lock, "--check", "062")["check"]["rejected_by"] == [
        {"guess": "206", "clue": "206=0,2", "would_give": [0, 3]},
        {"guess": "682", "clue": "682=1,0", "would_give": [1, 1]},
    ]
    assert solve(*lock, "--check", "042")["check"]["fits"]
    assert not solve(*lock, "--check", "042", "--no-leading-zero")["check"]["fits"]


def test_twin_clues_are_redundant_but_not_both(run):
    text = run("solve", "682=1,0", "682=1,0")
    assert "Redundant, though not all at once: 682=1,0 682=1,0\n" in text
    assert "These alone suffice: 682=1,0\n" in text


def test_a_lone_code_has_no_bits_to_gain(run):
    assert "1  0.00 " in run("solve", "1=1,0", "--symbols", "01", "--no-leading-zero")


counts = st.none() | st.integers(0, 2)


@settings(deadline=None, max_examples=25)
@given(
    st.lists(st.builds(Clue, st.text("ABC", min_size=3, max_size=3), counts, counts), max_size=5)
)
def test_deduction_agrees_with_a_plain_filter(clues):
    space = Space("ABC", 3)

    def survivors(clues):
        codes = space.spell_all(space.codes())
        for guess, *told in clues:
            codes = [
                code
                for code in codes
                if all(a in (None, b) for a, b in zip(told, score(code, guess), strict=True))
            ]
        return codes

    def droppable(clues):
        whole = survivors(clues)
        return [c for at, c in enumerate(clues) if survivors(clues[:at] + clues[at + 1 :]) == whole]

    found = deduce(space, clues)
    assert space.spell_all(found.survivors) == survivors(clues) == survivors(found.sufficient)
    assert found.redundant == droppable(clues)
    assert droppable(found.sufficient) == []


def test_json_stays_whole_beyond_one_chunk(solve, monkeypatch):
    monkeypatch.setattr(json_object, "chunks", partial(chunks, size=300))
    result = solve("123=?,?", "--reliability", "0.9")
    assert result["codes"] == list(result["posterior"]) == [f"{n:03}" for n in range(1000)]


def test_ten_million_codes_are_the_limit(run):
    assert Space(DIGITS, 7).size == 10_000_000
    for arguments in (["12345678=1,1"], ["--length", "9999999999", "--next", "minimax"]):
        assert "more than ten million" in run("solve", *arguments, status=1)


@pytest.mark.parametrize("encoding", ["cp1252", pytest.param("ascii", marks=pytest.mark.slow)])
def test_output_suits_a_pipe_without_unicode(encoding):
    command = [sys.executable, "-c", "from mastermind_tools.cli import main; main()", "solve"]
    environment = {**os.environ, "PYTHONIOENCODING": encoding}
    text = subprocess.check_output([*command, "♠♥=0,2", "--symbols", "♠♥"], env=environment)
    assert b"#" * 30 in text
    assert rb"One code fits: \u2665\u2660" in text
