"""`time_limit`: a clock in the display's corner, from a game's first move to its loss."""

from mastermind.display.screen import CORNER_TILE
from mastermind.drivers.oled import TILE_WIDTH, WIDTH
from mastermind.feature import Feature, Module
from mastermind.game import PLAYING, STARTED, whole
from mastermind.sheet import LINE, Sheet, width_of

_CLOCK_X = WIDTH - 26
_SCALE = 3  # of the three numbers on a panel of 32 rows


class TimeLimit(Feature):
    def __init__(self, module: Module) -> None:
        super().__init__(module)
        self._limit_ms: int = 1000 * module.settings["time_limit"]
        self._used_ms = 0
        self._clock = Sheet(module, LINE)
        self._shown = -1
        module.screen.corner = self._clock.tiles[CORNER_TILE]
        # There the usual numbers fill every row, and leave no corner.
        self._small = Sheet(module) if module.parts.oled.height < 64 else None
        self._numbers: tuple[int, ...] = ()

    def hear(self, events: list[int]) -> None:
        if STARTED in events:
            self._used_ms = 0
        self._tick()

    def advance(self, ms: int) -> None:
        game = self.game
        if game.begun and game.phase == PLAYING and not self.module.refusal:
            self._used_ms = min(self._used_ms + ms, self._limit_ms)
            self._tick()
            if self._used_ms == self._limit_ms:
                game.run_out_of_time()
                self.module.react()

    def draw(self) -> bool:
        sheet, game = self._small, self.game
        if not sheet:
            return False
        numbers = game.result + (game.left,) if game.result else ()
        if numbers != self._numbers:
            self._numbers = numbers
            sheet.clear()
            for place, number in enumerate(numbers):
                width = _SCALE * width_of(str(number))
                x = (2 * place + 1) * WIDTH // 6 - width // 2
                sheet.write(str(number), x, LINE, _SCALE)
                if number > 5:  # on a bar, as it may pass for another when upside down
                    sheet.canvas.fill_rect(x, sheet.height - 2, width, 2, 1)
        sheet.top_line()
        sheet.show(has_corner=True)
        return True

    def describe(self) -> str:
        return f"time {self._seconds()} s"

    def snapshot(self) -> int:
        return self._used_ms

    def restore(self, snapshot: object) -> None:
        self._used_ms = min(whole(snapshot or 0), self._limit_ms)

    def _seconds(self) -> int:
        return (self._limit_ms - self._used_ms + 999) // 1000

    def _tick(self) -> None:
        if self._shown != self._seconds():
            self._shown = self._seconds()
            self._clock.canvas.fill_rect(WIDTH - TILE_WIDTH, 0, TILE_WIDTH, LINE, 0)
            self._clock.clock(self._shown, _CLOCK_X, 0)
            self.module.screen.draw_corner()
