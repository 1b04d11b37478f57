"""`coach`: how many codes still fit what the player has been told, and a review of each game."""

from math import log

from mastermind.candidates import Candidates
from mastermind.colors import spell
from mastermind.display.canvas import LINE, Canvas
from mastermind.drivers.oled import WIDTH
from mastermind.feature import Feature, Module
from mastermind.game import HINTED, PLAYING, QUERIED, RESUMED, STARTED, TAKEN_BACK, Game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from mastermind.feature import Page

    Steps = list[tuple[bytes, int, int]]  # each query, with the codes before and after it

_BEFORE_END, _AFTER_END, _MARK_X = 68, 98, 101


class Coach(Feature):
    def __init__(self, module: Module) -> None:
        super().__init__(module)
        self._every = Candidates(self.game.rules.colors)
        self._every_count = self._every.count
        self._untold = False
        self._begin()

    def hear(self, events: list[int]) -> None:
        if STARTED in events or RESUMED in events or TAKEN_BACK in events:
            self._begin()
        self._untold |= QUERIED in events or HINTED in events

    def work(self) -> bool:
        """Take one clue at each turn, so that no key waits long."""
        game = self.game
        if len(self._steps) < len(game.guesses):
            clue = game.guesses[len(self._steps)]
            if clue[0] not in self._fitting and clue[0] not in game.marked:
                game.marked.append(clue[0])
            self._steps.append((clue[0], self._count, self._keep(self._fitting.narrow(clue))))
        elif self._hints < game.hints:
            self._keep(self._fitting.with_color(self._hints, game.secret[self._hints]))
            self._hints += 1
        elif not self._untold:
            return False
        self._untold = len(self._steps) < len(game.guesses) or self._hints < game.hints
        if not self._untold:
            self.module.say(f"coach: {self._count} left")
        return True

    def badge(self) -> str:
        return self._badge if self.game.phase == PLAYING else ""

    def pages(self, ended: Game) -> "list[Page]":
        steps, queries = self._steps, len(ended.guesses)
        rows = self.module.parts.oled.height // LINE - 2

        def review_from(first: int) -> "Page":
            return lambda canvas: _draw_review(canvas, steps, first, rows, ended.marked)

        pages = [review_from(first) for first in range(0, queries, rows)]
        return pages + [lambda canvas: _draw_verdict(canvas, steps, ended.secret)] * bool(queries)

    def _begin(self) -> None:
        self._fitting, self._count = self._every, self._every_count
        self._steps: Steps = []
        self._hints = 0
        self._badge = ""
        self._untold = False

    def _keep(self, fitting: Candidates) -> int:
        self._fitting, self._count = fitting, fitting.count
        self._badge = f"{self._count} codes fit" if self._count > 1 else "You can know it now"
        return self._count


def _draw_review(
    canvas: Canvas, steps: "Steps", first: int, rows: int, marked: list[bytes]
) -> None:
    canvas.write("Query", 0, 0)
    canvas.write_right("Codes left", _AFTER_END, 0)
    canvas.write_right("Bits", WIDTH, 0)
    for row, (guess, before, after) in enumerate(steps[first : first + rows], 1):
        y = row * LINE
        canvas.write_right(str(first + row), 11, y)
        canvas.write(spell(guess), 15, y)
        canvas.write_right(str(before), _BEFORE_END, y)
        canvas.write(">", _BEFORE_END + 5, y)
        canvas.write_right(str(after), _AFTER_END, y)
        canvas.write("~" * (guess in marked), _MARK_X, y)
        canvas.write_right(f"{log(before / after) / log(2):.1f}", WIDTH, y)


def _draw_verdict(canvas: Canvas, steps: "Steps", secret: bytes) -> None:
    lines = ["The code was never certain"] + [f"{step[2]} codes still fit" for step in steps[-1:]]
    for number, (guess, before, after) in enumerate(steps, 1):
        if after == 1:
            lines = ["The code was certain", f"after query {number}" if before > 1 else "by a hint"]
            if guess == secret and before > 1:
                lines.append(f"A guess among {before} codes")
            break
    canvas.paragraph(lines, 0, canvas.height - LINE)
