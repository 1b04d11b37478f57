"""The line of badges, and the view that leaves room for it on a panel of 32 rows."""

from mastermind.display.canvas import LINE, Canvas, width_of
from mastermind.drivers.oled import WIDTH, Oled, cut_tiles

TYPE_CHECKING = False
if TYPE_CHECKING:
    from mastermind.game import Game

_GAP = 10


class BadgeLine(Canvas):
    def __init__(self) -> None:
        super().__init__(LINE)
        self._tiles = cut_tiles(memoryview(self.frame))

    def draw(self, badges: list[str | bytearray], oled: Oled, page: int) -> None:
        width = -_GAP
        for badge in badges:
            width += width_of(badge) + _GAP
        x = min((WIDTH - width) // 2, WIDTH - width)  # if they are too many, the first is cut
        self.clear()
        for badge in badges:
            x = self.write(badge, x, 0) + _GAP - 1
        tiles = self._tiles
        for index in range(len(tiles)):
            oled.draw_tile(page * len(tiles) + index, tiles[index])


def small_view(game: "Game", selected: int, spelled: bool, guide: tuple[str, ...]) -> Canvas:
    """Return the three numbers, or the guide, in three lines."""
    canvas = Canvas(4 * LINE)
    top, scale = (LINE, 2) if spelled else (0, 3)
    if spelled:
        canvas.spell_leds(game.leds, selected)
    if guide:
        canvas.paragraph(guide, top, scale * LINE)
    elif game.result:
        for place, number in enumerate(game.result + (game.left,)):
            width = scale * width_of(str(number))
            x = (2 * place + 1) * WIDTH // 6 - width // 2
            canvas.write(str(number), x, top, scale)
            if number > 5:  # on a bar, as it may pass for another when upside down
                canvas.pixels.hline(x, 3 * LINE - 1, width, 1)
    return canvas
