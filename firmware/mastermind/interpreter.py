"""Runs a line from the console."""

from mastermind.console.commands import parse
from mastermind.feature import Module


class Interpreter(Module):
    def run(self, line: str) -> str:
        """Return the answer, or "" if the game's own lines will do."""
        try:
            name, code = parse(line, self.game.colors, self.commands)
            command = self.commands[name]
            if command.game_master and not self.settings["game_master"]:
                raise ValueError(f"{name} needs the setting game_master; switch that on")
            return command.run(self, code)
        except ValueError as refusal:
            return f"error: {refusal}"
