"""Debouncing, on random waveforms, sampled as unevenly as the loop does, across the wrap."""

import random
from bisect import bisect

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from host_tests.helpers.ticks import PERIOD, Ticks
from mastermind.drivers.debounce import Debouncer

LONGEST_PASS_US = 3000


def waveform(chance, presses):
    """Return the times at which a contact changes, and those at which a finger moved it."""
    changes, moves, now = [], [], 0
    for _ in range(2 * presses + 1):
        # After 10 ms of bounce, this makes fifteen presses a second at the fastest.
        steady = chance.choice((23_333, 23_333, chance.randrange(23_333, 90_000)))
        if steady > 40_000:
            spike = now + chance.randrange(1000, steady - 2000)
            changes += [spike, spike + chance.randint(1, 1000)]
        now += steady
        if len(moves) < 2 * presses:
            moves.append(now)
            chatter = chance.sample(range(now + 1, now + 10_001), 2 * chance.randrange(6))
            changes += [now, *sorted(chatter)]
            now += 10_000
    return changes, moves, now


@settings(max_examples=200)
@given(
    st.integers(0, 2**32),
    st.integers(0, 300_000),
    st.lists(st.integers(0, 6), min_size=1, max_size=6),
)
def test_each_move_of_each_key_counts_once_and_soon(seed, us_to_wrap, presses):
    chance = random.Random(seed)
    changes, moves, ends = zip(*[waveform(chance, count) for count in presses], strict=True)
    debouncer, ticks = Debouncer(len(presses), 0, first_button=4), Ticks(PERIOD - us_to_wrap)
    seen = [[] for _ in presses]
    now = 0
    while now < max(ends):
        gap = chance.randint(80, 200 if debouncer.closing else LONGEST_PASS_US)
        now += gap
        closed = sum(bisect(times, now) % 2 << key for key, times in enumerate(changes))
        edges = debouncer.update(closed, ticks.after(gap))
        for key, times in enumerate(seen):
            if edges >> key & 1:
                times.append(now)
    assert debouncer.down == 0
    for counted, made in zip(seen, moves, strict=True):
        assert len(counted) == len(made)
        assert all(0 <= late - moved < 45_000 for late, moved in zip(counted, made, strict=True))


@pytest.mark.parametrize(("key", "noise_us"), [(0, 1000), (3, 1000), (4, 5000), (5, 5000)])
def test_a_clean_press_counts_as_soon_as_it_cannot_be_noise(key, noise_us):
    debouncer = Debouncer(6, 0, first_button=4)
    gaps = [9999] + [100] * (noise_us // 100)
    assert not any(debouncer.update(1 << key, us) for us in gaps)
    assert debouncer.update(1 << key, 100) == 1 << key


def test_a_release_counts_as_soon_as_it_cannot_be_a_dropout():
    debouncer = Debouncer(1, 1, first_button=4)
    assert not any(debouncer.update(0, 100) for _ in range(101))
    assert debouncer.update(0, 100) == 1


def test_two_dropouts_either_side_of_a_long_pause_are_no_release():
    debouncer = Debouncer(1, 1, first_button=4)
    assert [debouncer.update(0, 100), debouncer.update(0, 50_000)] == [0, 0]
