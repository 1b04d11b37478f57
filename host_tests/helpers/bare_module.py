"""A game and some features with no parts, whose files go to the current folder."""

import json
from unittest.mock import MagicMock

from mastermind.config.settings import DEFAULTS
from mastermind.feature import Module
from mastermind.game import Game


class BareModule:
    features = ()

    def __init__(self, drawn=bytes([5, 4, 5, 4]), **changed):
        settings = DEFAULTS | changed
        self.said = []
        self.game = game = Game(lambda: bytes(drawn), queries=settings["queries"])
        outputs = MagicMock()
        outputs.reports.say = lambda line, later: self.said.append(line)
        outputs.react = lambda click: game.events.clear()
        self.inner = inner = Module(None, game, None, None, outputs, settings, [], [])
        inner.features = [make(inner) for make in self.features]
        inner.react()

    def saves(self):
        """Give each feature the turns that a save takes. Return whether any had work."""
        self.inner.react()
        turns = [feature.work() for feature in self.inner.features for _ in range(4)]
        return any(turns)

    def ask(self, command):
        return json.loads(self.inner.commands[command].run(self.inner, None).partition(" ")[2])
