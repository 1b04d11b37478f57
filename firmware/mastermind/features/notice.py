"""Names the faults on the display until a press, and again at each new game."""

from mastermind.display import text
from mastermind.drivers.oled import cut_tiles
from mastermind.feature import Feature
from mastermind.game import CHANGED, DISARMED, QUERIED, RESUMED, STARTED, WITHHELD, WON


class Notice(Feature):
    _up = False
    _named = 0  # how many faults the picture has; a plug-in may add one at any time
    _in_place_of_win = False

    def hear(self, events: list[int]) -> None:
        if self.game.rules.in_bomb:  # which plays on
            self._up &= events == [DISARMED]
        elif WITHHELD in events:
            self._up = self._in_place_of_win = True
        elif STARTED in events or RESUMED in events:
            self._up = True
        elif CHANGED in events or QUERIED in events or WON in events:  # by a command or a wire
            self._up = self._in_place_of_win = False

    def press(self, key: int) -> bool:
        is_no_move = self._in_place_of_win
        self._up = self._in_place_of_win = False
        return is_no_move

    def draw(self) -> bool:
        faults = self.module.config.faults
        if len(faults) > self._named:
            self._named, self._up = len(faults), True
            self._tiles = cut_tiles(memoryview(text.render(self._lines())))
        if self._up and faults:
            self.module.screen.show_tiles(self._tiles, lasting=True)
            return True
        return False

    def _lines(self) -> list[str]:
        """Name as many faults as fit; the console has them all."""
        faults = self.module.config.faults
        name = faults[0].file.rpartition("/")[2]
        lines = ["FIX " + name if len(faults) == 1 else f"{name} ({len(faults)})"]
        for fault in faults:
            lines += text.wrap(fault.problem)
        if len(faults) == 1:
            lines += text.wrap(faults[0].fix)
        room = text.ROWS - 1
        return lines[:room] + [""] * (room - len(lines)) + ["(press any key)"]
