"""`feedback=false`: a guess is right or wrong, and the display shows no counts."""

from mastermind.display.canvas import count_text
from mastermind.feature import Feature, Module
from mastermind.game import SOLVED
from mastermind.sheet import Sheet


class Verdict(Feature):
    def __init__(self, module: Module) -> None:
        super().__init__(module)
        self._sheet = Sheet(module)
        self._drawn: tuple[str, ...] = ()

    def draw(self) -> bool:
        game, sheet = self.game, self._sheet
        if game.phase == SOLVED:
            words: tuple[str, ...] = ("Right",)
        elif game.result:
            words = ("Wrong", count_text(game.left, "try left", "tries left"))
        else:
            return False
        if words != self._drawn:
            self._drawn = words
            sheet.message(*words, spare_lines=int(bool(self.module.screen.badges)))
        sheet.top_line()
        sheet.show(with_badges=True)
        return True
