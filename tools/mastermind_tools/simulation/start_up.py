"""Scripts begin with `wait 500`, but the emulated chip may take longer than that to start."""

from mastermind_tools.simulation.board import Board

_PROMISED_US = 450_000
_FIRST_PICTURE_US = 320_000  # from the first light, with the console's first lines
_STEP_US, _MOST_US = 10_000, 2_000_000


class StartUp:
    """Made at a power-on. What start-up takes beyond the promise is kept off the script's clock."""

    def __init__(self, board: Board, uncounted_us: int = 0) -> None:
        self.uncounted_us = uncounted_us
        self._board = board
        board.first_light_us = None
        self._due_us: int | None = board.us + _PROMISED_US

    def finish_if_due(self) -> None:
        if self._due_us is None or self._board.us < self._due_us:
            return
        self._due_us = None
        for _ in range(_MOST_US // _STEP_US):
            if self.is_over():
                return
            self._run(_STEP_US)

    def _run(self, us: int) -> None:
        self._board.request("run", us)
        self.uncounted_us += us

    def is_over(self) -> bool:
        lit_us, now_us = self._board.first_light_us, self._board.us + self.uncounted_us
        return lit_us is not None and now_us - lit_us >= _FIRST_PICTURE_US
