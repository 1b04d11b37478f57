"""Clue files and replay scripts give the results that the first release gave."""

import json
import re
from copy import deepcopy
from pathlib import Path

import pytest

from host_tests.stored import observe, release

RECORDED = json.loads(release.RESULTS.read_text())
# The `show` steps at which the display is empty or solved, and now also says what to do next.
REDRAWN = {"keys": [3], "commands": [0, 1, 3], "strike": [0, 1, 2], "two-button": [1]}
REPLAYS = [case for case in observe.cases() if case.startswith("replay")]


def as_far_as(old, new):
    """Return `new` without what has been added since `old`: keys, and words in the help line."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {key: as_far_as(old[key], new[key]) for key in old if key in new}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return list(map(as_far_as, old, new))
    if isinstance(old, float) and isinstance(new, float):
        return old if new == pytest.approx(old) else new
    if str(old).startswith("commands: ") and str(new).startswith("commands: "):
        return old if set(re.findall(r"\w+", old)) <= set(re.findall(r"\w+", new)) else new
    if isinstance(new, str) and re.sub("(1e0b0200)+", "1e0b0200", new) == old:
        return old  # the ring's disarm is sent more than once, against flipped bits
    return new


@pytest.mark.parametrize("case", [case for case in observe.cases() if case not in REPLAYS])
def test_the_result_is_the_same(case):
    assert as_far_as(RECORDED[case], observe.result(case)) == RECORDED[case]


@pytest.mark.parametrize("case", REPLAYS)
def test_a_replay_shows_the_same(case, quick_replay):
    script, expected = Path(case.split()[1]).stem, deepcopy(RECORDED[case])
    for step in REDRAWN.get(script, []):
        del expected[step]["screen"]
    if script == "strike":  # its `reset` after the last miss is no longer refused
        reveal, strike, later = expected
        reveal |= {"leds": "WWWW", "console": [*reveal["console"][:-1], "new game: 12 left"]}
        strike |= {"status": "off", "strikes": 0, "console": []}
        later |= {"strikes": 0}
    assert as_far_as(expected, observe.result(case)) == expected


@pytest.mark.parametrize(
    ("old", "new", "same"),
    [
        ([{"a": 1}], [{"a": 1, "b": 2}], True),
        ([{"a": 1}], [{"b": 1}], False),
        ({"a": {"b": 1}}, {"a": {"b": 2}}, False),
        (["strike"], ["strike", "strike"], False),
        ([0.5], [0.51], False),
        (["commands: set, help"], ["commands: set, hint, help"], True),
        (["commands: set, help"], ["commands: hint, help"], False),
    ],
)
def test_only_additions_are_forgiven(old, new, same):
    assert (as_far_as(old, new) == old) is same
