import json

import pytest

from mastermind.config.games import GAMES, TITLES
from mastermind.config.settings import DEFAULTS, load

LOCK = {"game": "lock", "secret": "GYRM", "queries": 1, "feedback": False, "lockout": 60}
CLASSIC = {"view": "history", "coach": True, "scores": True, "remember": True}
CLASSIC |= {"sleep": 10, "reset_key": "hold"}


def read(**written):
    return load(json.dumps(written).encode())


@pytest.mark.parametrize(
    ("written", "follows"),
    [
        ({"game": "classic"}, CLASSIC),
        ({"game": "easy", "colors": 5, "secret": "GYRM", "remember": False}, CLASSIC),
        ({"game": "classic", "feedback": False}, CLASSIC | {"coach": False}),
        ({"game": "puzzles", "coach": False}, {"sleep": 10, "reset_key": "hold"}),
        ({"scores": True}, {"remember": True}),
        ({"game": "lock", "secret": "GYRM"}, LOCK),
        ({"secret": "GYRM", "queries": 1}, LOCK),
        ({"secret": "GYRM", "feedback": False, "lockout": 0}, LOCK),
        ({"secret": "GYRM", "feedback": False, "game": "original"}, {}),
        ({"secret": "GYRM", "queries": 2}, {}),
        ({"secret": "player", "queries": 1}, {}),
        # As the menu of 1.2.0 wrote its two players.
        ({"view": "history", "secret": "player", "sleep": 10, "reset_key": "hold"}, {}),
    ],
)
def test_a_game_gives_defaults_and_the_file_wins(written, follows):
    config = read(**written)
    assert (config.values, config.faults) == (DEFAULTS | follows | written, [])
    assert config.given == sorted(written)


def test_it_is_known_which_values_come_from_the_game():
    assert read(secret="GYRM", queries=1).from_game == ["feedback", "lockout"]
    from_game = read(game="classic", sleep=10, feedback=False).from_game
    assert sorted(from_game) == ["remember", "reset_key", "scores", "view"]
    assert read(scores=True).from_game == []


@pytest.mark.parametrize(
    ("written", "key"),
    [
        ({"game": "lock"}, "secret"),
        ({"game": "lock", "secret": "player"}, "secret"),
        ({"game": "lock", "secret": "GYR"}, "secret"),
        ({"game": "easy", "secret": "GYRM"}, "secret"),
        ({"coach": True, "feedback": False}, "coach"),
        ({"secret": "player", "link": "wires"}, "secret"),
        ({"secret": "player", "prize": "Box"}, "secret"),
        ({"game": "two-players", "link": "ring"}, "game"),
        ({"game": "two-players", "prize": "Box"}, "game"),
        ({"game": "puzzles", "link": "wires"}, "game"),
        ({"game": "puzzles", "coach": True}, "coach"),
        ({"game": "puzzles", "scores": True}, "scores"),
        ({"game": "puzzles", "feedback": False}, "feedback"),
        ({"game": "puzzles", "time_limit": 60}, "time_limit"),
        ({"game": "puzzles", "secret": "GYRM"}, "secret"),
        ({"game": "puzzles", "secret": "player"}, "secret"),
        ({"enabled": False}, "enabled"),
    ],
)
def test_settings_that_do_not_go_together_are_one_fault(written, key):
    config = read(**written)
    assert [fault.key for fault in config.faults] == [key]
    assert config.values["link"] == written.get("link", "none")


def test_an_enable_wire_that_clashes_cannot_leave_the_module_disabled():
    config = read(enabled=False, pins={"enable": 14})
    assert [fault.key for fault in config.faults] == ["pins.enable", "enabled"]
    assert config.values["enabled"]


@pytest.mark.parametrize("game", GAMES)
def test_each_game_has_a_title_and_gives_only_good_values(game):
    assert game in TITLES
    assert read(**GAMES[game]).faults == []
