"""Random key events on the virtual board, checked after each against a model of the rules."""

import random
from collections import Counter

import pytest

from host_tests.helpers.player import secrets
from host_tests.helpers.rules_model import RulesModel
from host_tests.helpers.screens import numbers
from mastermind.controls import KEYS
from mastermind_tools.simulation.board import Build

# Events are 40 ms apart, and each check is made 20 ms into a gap: clear of any timed change.
GAP_MS = 40
SIX_KEYS = b'{"controls": "led-keys", "menu": false}'


class Player:
    """Mashes keys, and in some games makes for the secret, so that every ending comes up."""

    def __init__(self, chance, model):
        self._chance, self._model = chance, model
        self.down = set()

    def next_key(self):
        chance, model = self._chance, self._model
        if model.solved and "reset" in self.down and chance.random() < 0.97:
            return chance.choice(KEYS[:5])
        if model.secret[0] in "WM" and not model.locked and chance.random() < 0.8:
            wrong = [KEYS[led] for led in range(4) if model.leds[led] != model.secret[led]]
            return (wrong or ["query"])[0]
        return chance.choices(KEYS, (10, 10, 10, 10, 16, 10 if model.locked else 0.5))[0]


def soak(backend, events, seed):
    model = RulesModel(secrets(seed))
    player = Player(random.Random(seed), model)
    tally = Counter()
    reset_held_ms = None
    # The millisecond counter wraps a minute in.
    with backend(Build(SIX_KEYS, seed=seed, uptime_us=(2**30 - 60_000) * 1000)) as board:
        board.wait(500)
        for event in range(events):
            key = player.next_key()
            player.down ^= {key}
            before = (model.numbers, model.solved)
            if key not in player.down:
                board.up(key)
                reset_held_ms = None if key == "reset" else reset_held_ms
            else:
                board.down(key)
                if key == "query":
                    model.query()
                elif key != "reset":
                    model.step_led(KEYS.index(key))
                elif model.solved:
                    reset_held_ms = 0
                elif not model.locked:
                    model.new_game()
                    tally["resets"] += 1
            tally["solves"] += model.solved and not before[1]

            board.wait(GAP_MS / 2)
            face = board.face
            assert (face.strikes, face.solved) == (model.strikes, model.solved), event
            assert (face.status() == "green") == model.solved, event
            if model.reveal_ms is None or model.reveal_ms > 1000:
                assert face.leds() == model.leds, event
            is_win = model.solved and not before[1]  # which has words to draw too
            if not is_win and (model.numbers != before[0] or event % 50 == 0):
                assert numbers(face.oled.rows()) == model.numbers, event
            board.events.clear()
            face.take_console()

            board.wait(GAP_MS / 2)
            # What is timed to the end of a gap happens 0.4 ms after it, as its press did. Let
            # it, so that it does not race the next key.
            strikes_before = model.strikes
            model.wait(GAP_MS)
            if reset_held_ms is not None:
                reset_held_ms += GAP_MS
                if reset_held_ms == 2000:
                    model.new_game()
                    reset_held_ms = None
                    board.wait(GAP_MS)
            if model.strikes > strikes_before:
                board.wait(GAP_MS)
    return tally + Counter(strikes=model.strikes)


LONG_RUNS = [pytest.param(10_000, seed, marks=pytest.mark.soak) for seed in range(3)]


@pytest.mark.parametrize(("events", "seed"), [(800, 3), *LONG_RUNS])
def test_random_keys_follow_the_rules(virtual_backend, events, seed):
    tally = soak(virtual_backend, events, seed)
    print(f"\n{events} key events: {dict(tally)}")
    assert tally.keys() == {"solves", "strikes", "resets"}
