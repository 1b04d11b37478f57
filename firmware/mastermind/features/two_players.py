"""`secret=player`: two players take turns to set the code, and their queries are added up."""

from mastermind.controls import QUERY
from mastermind.display.canvas import LINE, Canvas
from mastermind.display.guide import MENU
from mastermind.drivers.storage import whole
from mastermind.feature import Feature, Module
from mastermind.game import CHOSEN, LOST, PLAYING, REVEALING, SOLVED, WON, Game
from mastermind.sheet import Sheet

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from mastermind.feature import Page

_DOUBLE_TAP_MS = 1000


class TwoPlayers(Feature):
    def __init__(self, module: Module) -> None:
        super().__init__(module)
        self._sheet = Sheet(module)
        self._words: tuple[str, ...] = ()
        self._setter = 0
        self._totals = [0, 0]
        self._lost = False  # so that a solve by the staff in the reveal ends no second round
        self._deaf_ms = 0  # in which Query would be the setter's second tap

    def hear(self, events: list[int]) -> None:
        game = self.game
        self._deaf_ms = _DOUBLE_TAP_MS if CHOSEN in events else 0
        if LOST in events or (WON in events and not self._lost):
            self._setter ^= 1  # to the one who has just guessed
            cost = game.rules.queries + 1 if LOST in events else len(game.guesses)
            self._totals[self._setter] += cost
        self._lost = game.phase == REVEALING

    def advance(self, ms: int) -> None:
        self._deaf_ms = max(self._deaf_ms - ms, 0)

    def press(self, key: int) -> bool:
        return key == QUERY and self._deaf_ms > 0 and not self.module.controls.two_button

    def draw(self) -> bool:
        game = self.game
        if game.phase != PLAYING or game.begun:
            return False
        player = self._setter ^ bool(game.secret)
        task = "Guess the code," if game.secret else "Set a secret code,"
        query = "then hold Query" if self.module.controls.two_button else "then press Query"
        words = (f"Player {player + 1}", task, query)
        if words != self._words:
            self._words = words
            self._sheet.message(*words)
        if not self._sheet.top_line() and self.module.has_menu:
            self._sheet.centre(MENU, 0)
        self._sheet.show()
        return True

    def pages(self, ended: Game) -> "list[Page]":
        def totals(canvas: Canvas) -> None:
            outcome = "found it" if ended.phase == SOLVED else "lost"
            canvas.centre(f"Player {self._setter + 1} {outcome}. Totals:", 0)
            scale = 1 if canvas.height < 64 else 2
            for player, total in enumerate(self._totals):
                y = LINE * scale + player * (LINE + 2 * scale - 2) * scale
                canvas.centre(f"Player {player + 1}: {total}", y, scale)

        return [totals]

    def describe(self) -> str:
        return "" if self.game.secret else "choosing the secret"

    def snapshot(self) -> "dict[str, Any]":
        return {"setter": self._setter, "totals": self._totals}

    def restore(self, snapshot: "Any") -> None:
        if snapshot is not None:
            first, second = snapshot["totals"]
            self._setter, self._totals = whole(snapshot["setter"], 1), [whole(first), whole(second)]
