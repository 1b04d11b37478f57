"""`time_limit`: a clock on the display, from a game's first move to its loss."""

from mastermind.display.canvas import spell_clock
from mastermind.drivers.storage import whole
from mastermind.feature import Feature, Module


class TimeLimit(Feature):
    def __init__(self, module: Module) -> None:
        super().__init__(module)
        self._limit_ms: int = 1000 * module.settings["time_limit"]
        self._clock = module.clock
        self._clock.is_wanted = self._clock.matters = True
        self._text = bytearray(5)
        self._shown = -1

    def advance(self, ms: int) -> None:
        if self._shown != self._seconds():
            self.badge()
            self.module.screen.keep_awake()
            self.module.screen.draw_badges()
        if self._clock.game_ms >= self._limit_ms and not self.module.refusal:
            self.game.run_out_of_time()

    def badge(self) -> bytearray:
        self._shown = self._seconds()
        return spell_clock(self._shown, self._text)

    def describe(self) -> str:
        return f"time {self._seconds()} s"

    def snapshot(self) -> int:
        return self._clock.game_ms

    def restore(self, snapshot: object) -> None:
        self._clock.game_ms = whole(snapshot or 0)

    def _seconds(self) -> int:
        return max(self._limit_ms - self._clock.game_ms + 999, 0) // 1000
