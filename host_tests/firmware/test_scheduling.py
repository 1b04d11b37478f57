"""The parts that App schedules: commands, waiting reports and garbage collections."""

import gc

import pytest

from mastermind import collector
from mastermind.config.settings import DEFAULTS
from mastermind.console import event_queue
from mastermind.console.commands import COMMANDS
from mastermind.game import Game
from mastermind.interpreter import Interpreter


@pytest.fixture
def game():
    game = Game(lambda: bytes([3, 2, 3, 1]))
    game.events.clear()
    return game


def test_reports_wait_with_the_game_as_it_was(game):
    said = []
    reports = event_queue.EventQueue(said.append)
    for _ in range(2):
        game.next_color(0)
        reports.add(game)
        game.events.clear()
    assert said == []
    while reports.waiting:
        reports.tell_oldest()
    assert said == ["leds: MWWW", "leds: YWWW"]


def test_few_reports_wait_and_none_is_lost(game):
    said = []
    reports = event_queue.EventQueue(said.append)
    for _ in range(100):
        game.next_color(0)
        reports.add(game)
        game.events.clear()
    assert (len(reports.waiting), len(said)) == (6, 94)


@pytest.mark.parametrize(
    ("changes", "playing", "collections"),
    [(0, False, 0), (1, False, 1), (100, True, 0), (200, True, 1)],
)
def test_garbage_is_collected_while_locked_or_once_there_is_much(
    monkeypatch, changes, playing, collections
):
    runs = []
    monkeypatch.setattr(gc, "collect", lambda: runs.append(1))
    chooser = collector.Collector()
    chooser.garbage = changes * collector.CHANGE
    for _ in range(3):
        chooser.collect_if_due(playing)
    assert len(runs) == collections


@pytest.mark.parametrize("name", [name for name in COMMANDS if COMMANDS[name].game_master])
@pytest.mark.parametrize("game_master", [False, True])
def test_a_game_masters_command_runs_only_for_one(game, name, game_master):
    settings = DEFAULTS | {"game_master": game_master}
    module = Interpreter(None, game, None, None, None, settings, [], [])
    module.commands = COMMANDS
    answer = module.run(name)
    assert answer.startswith("error:") != game_master
    assert bool(game.events or "GYGM" in answer) == game_master
