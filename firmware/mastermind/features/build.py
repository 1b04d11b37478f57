"""`controls=auto`: finds out whether the LEDs can be pressed, and keeps the answer."""

from mastermind.controls import QUERY
from mastermind.display.guide import MENU
from mastermind.drivers.storage import WRONG_SHAPE, SealedFile
from mastermind.feature import Feature, Module
from mastermind.game import PLAYING, SET_UP, SOLVED, STARTED

HOLD_MS = 1500
_VERSION = 1
_SIX_KEYS, _TWO_BUTTONS = "led-keys", "two-button"
_QUESTION = ("Press an LED to begin,", "or if you cannot, hold Query")
_LULL_MS = 300  # a save could swallow one of a run of taps


class Build(Feature):
    def __init__(self, module: Module) -> None:
        super().__init__(module)
        self._file = SealedFile("build", module.say)
        self._held_ms = -1  # while Query is down, and may be the answer
        self._asks_again = False
        self._question = _QUESTION + (MENU,) * module.has_menu
        module.build = None
        try:
            saved = self._file.read()
            if saved["version"] == _VERSION and saved["controls"] in (_SIX_KEYS, _TWO_BUTTONS):
                self._learn(saved["controls"])
        except WRONG_SHAPE:
            pass
        self._kept: str | None = module.build

    def hear(self, events: list[int]) -> None:
        if STARTED in events:
            self._asks_again = False

    def press(self, key: int) -> bool:
        game = self.game
        if key < QUERY:
            self._learn(_SIX_KEYS)
        elif key == QUERY and not self.module.build and game.phase == PLAYING:
            self._held_ms = 0
            asked = [guess for guess, _, _ in game.guesses] + [game.last]
            self._asks_again = bytes(game.leds) in asked
        return False

    def release(self, key: int) -> None:
        if key == QUERY:
            self._held_ms = -1

    def advance(self, ms: int) -> bool:
        if self._held_ms < 0:
            return False
        self._held_ms = -1 if self.module.refusal else self._held_ms + ms
        if self._held_ms < HOLD_MS:
            return False
        self._learn(_TWO_BUTTONS)
        if self.game.phase != SOLVED:
            self.game.start(SET_UP)
        return True

    def work(self) -> bool:
        module = self.module
        if self._kept == _SIX_KEYS:  # which is final, so there is no more to watch for
            module.features.remove(self)
            module.hearers.remove(self)
            return True
        if self._kept == module.build or module.quiet_ms < _LULL_MS:
            return False
        self._kept = module.build
        self._file.save({"version": _VERSION, "controls": module.build})
        return True

    def draw(self) -> bool:
        module, game = self.module, self.game
        if module.build or game.phase != PLAYING or (game.last and not self._asks_again):
            return False
        module.screen.show(game, module.controls, self._question)
        return True

    def _learn(self, build: str) -> None:
        if build != self.module.build:
            self.module.build = build
            self.module.controls.two_button = build == _TWO_BUTTONS
            self.module.controls.start_over()
            self._held_ms = -1
