"""`menu`: leads the player through the long hold of Reset. The menu is imported only then."""

from mastermind import PassingImports
from mastermind.controls import RESET
from mastermind.feature import Feature, Module
from mastermind.game import CHANGED, PLAYERS, PLAYING, STARTED, TAKEN_BACK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from mastermind.features.menu import Menu
    from mastermind.game import Game
    from mastermind.sheet import Sheet

OPEN_MS = 4000
_STEP_MS = 500  # of the bar that grows during the hold
_STUCK_MS = 30_000


class MenuKey(Feature):
    def __init__(self, module: Module) -> None:
        super().__init__(module)
        self._held_ms = -1  # while Reset is down with no other press
        self._before: Game | None = None  # the game that the hold may wipe
        self._before_ms = self._before_pointer = 0
        self._wiped = False
        self._menu: Menu | None = None
        self._sheet: Sheet | None = None

    def hear(self, events: list[int]) -> None:
        if STARTED in events and self._held_ms >= 0:
            self._wiped = self.game.started_by == PLAYERS

    def advance(self, ms: int) -> bool:
        if self._menu:
            return self._follow(self._menu.advance(ms))
        if self._held_ms < 0:
            return False
        steps = self._held_ms // _STEP_MS
        self._held_ms = self._held_ms + ms if self._held_ms < _STUCK_MS else -1
        return self._held_ms // _STEP_MS != steps and self._held_ms < OPEN_MS + ms

    def press(self, key: int) -> bool:
        if self._menu:
            self._menu.press(key)
            return True
        self._held_ms = -1
        if key == RESET and self.module.has_menu:  # a plug-in may have failed since
            module, game = self.module, self.game
            self._held_ms, self._wiped = 0, False
            self._before = game.copy() if game.phase == PLAYING else None
            self._before_ms, self._before_pointer = module.clock.game_ms, module.controls.pointer
        return False

    def release(self, key: int) -> None:
        if self._menu:
            self._menu.release(key)
        elif key == RESET:
            if self._held_ms >= OPEN_MS:
                self._open()
            self._held_ms, self._before = -1, None

    def work(self) -> bool:
        return self._follow(self._menu.work()) if self._menu else False

    def draw(self) -> bool:
        if self._menu:
            self._menu.draw(self._own_sheet())
        elif self._held_ms >= _STEP_MS:
            self._draw_hold(self._own_sheet())
        else:
            self._sheet = None
            return False
        self._own_sheet().show()
        return True

    def describe(self) -> str:
        return "menu open" if self._menu else ""

    def _own_sheet(self) -> "Sheet":
        if not self._sheet:
            from mastermind.sheet import Sheet

            self._sheet = Sheet(self.module)
        return self._sheet

    def _draw_hold(self, sheet: "Sheet") -> None:
        if self._held_ms >= OPEN_MS:
            sheet.message("Let go", "to open the menu")
        elif self._wiped:
            sheet.message("New game", "Let go to play, or keep", "holding for the menu")
        else:
            sheet.message("Keep holding", "for a new game,", "and then for the menu")
        steps = min(self._held_ms, OPEN_MS) // _STEP_MS
        for step in range(OPEN_MS // _STEP_MS):
            sheet.pixels.fill_rect(1 + 16 * step, 0, 14, 5 if step < steps else 1, 1)

    def _open(self) -> None:
        module, game = self.module, self.game
        with PassingImports():
            from mastermind.features.menu import Menu

        if self._before and game.phase == PLAYING:
            module.clock.game_ms = self._before_ms
            module.controls.pointer = self._before_pointer
            if self._wiped:
                game.become(self._before)
                game.events += (TAKEN_BACK, CHANGED)
        module.controls.drop_holds()
        module.say("menu: open")
        self._menu = Menu(module)
        self._follow(True)

    def _follow(self, changed: bool) -> bool:
        """Hold the game for as long as the menu is open."""
        if self._menu and not self._menu.is_open:
            self._menu = None
        self.pauses = bool(self._menu)
        self.refusal = "the menu is open; save it, or wait for it to close" if self._menu else ""
        return changed
