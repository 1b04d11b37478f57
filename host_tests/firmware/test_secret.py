from collections import Counter
from contextlib import suppress
from itertools import islice, product

import pytest

from host_tests.helpers.player import ALL_CODES, secrets
from mastermind.colors import spell
from mastermind.deals import draw_secret


def test_every_code_comes_from_equally_many_draws():
    accepted = Counter()
    for draw in range(65536):
        draws = [bytes(2), draw.to_bytes(2)]
        code = draw_secret(lambda size, draws=draws: draws.pop())
        if draws:  # no second draw was needed
            accepted[spell(code)] += 1
    assert accepted == dict.fromkeys(ALL_CODES, 50)


def test_a_long_run_of_secrets_is_uniform():
    counts = Counter(islice(secrets(1), 1296 * 40))
    chi_squared = sum((counts[code] - 40) ** 2 / 40 for code in ALL_CODES)
    assert 1140 < chi_squared < 1460  # the middle 99.8 % for 1,295 degrees of freedom


@pytest.mark.parametrize("colors", [2, 3, 4, 5])
def test_with_fewer_colours_every_code_is_still_equally_likely(colors):
    draws = (number.to_bytes(2, "big") for number in range(2**16))
    counts = Counter()
    with suppress(StopIteration):
        while True:
            counts[draw_secret(lambda size: next(draws), colors)] += 1
    assert counts.keys() == set(map(bytes, product(range(colors), repeat=4)))
    assert len(set(counts.values())) == 1
