"""`view=history`: this game's queries with their counts, in place of the three numbers."""

from mastermind.colors import spell
from mastermind.display.canvas import LINE, Canvas, count_text
from mastermind.display.clue_list import LEGEND, capacity, draw_clues
from mastermind.display.guide import instructions
from mastermind.drivers.oled import WIDTH
from mastermind.feature import Feature, Module
from mastermind.game import PLAYING, REVEALING, SOLVED, Game
from mastermind.sheet import Sheet

TYPE_CHECKING = False
if TYPE_CHECKING:
    from mastermind.feature import Page

_HOW_TO_BEGIN = ("Set the four colours,", "then press Query")


class History(Feature):
    def __init__(self, module: Module) -> None:
        super().__init__(module)
        self._sheet = Sheet(module)
        self._rows = self._sheet.height - 2 * LINE  # between the top line and the badges
        self._listed: object = None

    def draw(self) -> bool:
        game, sheet = self.game, self._sheet
        guide = self._guide()
        listed = (guide, game.guesses[:], game.last, len(game.marked), game.phase == PLAYING)
        if listed != self._listed:  # else only the LEDs have changed, and a key must not wait
            self._listed = listed
            sheet.clear()
            if guide:
                sheet.paragraph(guide, LINE, self._rows + LINE * (not self.module.screen.badges))
            else:
                self._draw_list(sheet, game)
        if game.phase == PLAYING:
            words = ("left", "left") if sheet.top_line() else ("query left", "queries left")
            sheet.write_right(count_text(game.left, *words), WIDTH, 0)
        else:
            sheet.clear(0, LINE)
            self._write_outcome(sheet, game)
        sheet.show(with_badges=True)
        return True

    def pages(self, ended: Game) -> "list[Page]":
        def page(canvas: Canvas) -> None:
            self._write_outcome(canvas, ended)
            self._draw_list(canvas, ended)

        return [page]

    def _guide(self) -> tuple[str, ...]:
        module, game = self.module, self.game
        if game.phase != PLAYING or game.guesses:
            return ()
        guide = instructions(game, module.controls, module.has_menu, module.screen.lines)
        return guide if module.controls.two_button else _HOW_TO_BEGIN + guide

    def _write_outcome(self, canvas: Canvas, game: Game) -> None:
        if game.phase == SOLVED:
            canvas.centre("Solved! The code is " + spell(game.secret), 0)
        elif game.phase == REVEALING and game.leds == game.secret and not game.rules.fixed_secret:
            canvas.centre("Lost. The code was " + spell(game.secret), 0)
        elif game.phase == REVEALING:
            canvas.centre("Time is up" if game.left else "No queries left", 0)

    def _draw_list(self, canvas: Canvas, game: Game) -> None:
        clues = game.guesses[-capacity(self._rows) :]
        if game.last not in [clue[0] for clue in clues]:  # an old one, asked again
            clues[:1] = [clue for clue in game.guesses if clue[0] == game.last]
        with_counts = self.module.settings["feedback"]
        free_y = draw_clues(canvas, clues, self._rows, game.last, game.marked, with_counts)
        if with_counts and clues and game.phase == PLAYING:
            if free_y <= self._rows - LINE and len(clues) < 3:
                canvas.centre(LEGEND, self._rows - 2)
            elif len(clues) < 4:
                canvas.centre(LEGEND, canvas.height - LINE)
