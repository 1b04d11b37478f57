"""Guesses with their counts as pegs, in the largest rows in which they all fit."""

from framebuf import MONO_VLSB, FrameBuffer

from mastermind import PassingImports
from mastermind.colors import CODE_LENGTH
from mastermind.display.art import cut_sheet
from mastermind.display.canvas import LINE, Canvas
from mastermind.drivers.oled import WIDTH

with PassingImports():
    from mastermind.display import clue_glyphs as art

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from mastermind.deals import Clue

LEGEND = "* right place  @ wrong place"
_FULL, _HOLLOW, _EMPTY = range(3)


def _cut(sheet: bytes) -> list[FrameBuffer]:
    height = sheet.count(b"\n")
    return [
        FrameBuffer(glyph, len(glyph) * LINE // height, height, MONO_VLSB)
        for glyph in cut_sheet(sheet)[:-1]
    ]


class _Size:
    """Places are counted from the corner of a row. The pointer stands before its first letter."""

    def __init__(
        self,
        columns: int,
        height: int,
        letters: list[FrameBuffer],
        letters_x: range,
        pegs: list[FrameBuffer],
        pegs_at: list[tuple[int, int]],
        cross_x: int,
    ) -> None:
        self.columns = columns
        self.height = height
        self.letters, self.letters_x = letters, letters_x
        self.pegs, self.pegs_at = pegs, pegs_at
        self.cross_x = cross_x


_LARGE = _cut(art.LARGE_LETTERS)
# fmt: off
_SIZES = (
    _Size(1, 16, _LARGE, range(8, 60, 13), _cut(art.LARGE_PEGS),
          [(x, 0) for x in range(66, 118, 13)], 122),
    _Size(2, 16, _LARGE, range(4, 44, 10), _cut(art.MEDIUM_PEGS),
          [(44, 0), (51, 0), (44, 7), (51, 7)], 58),
    _Size(2, 8, _cut(art.SMALL_LETTERS), range(4, 32, 7), _cut(art.SMALL_PEGS),
          [(x, 0) for x in range(33, 57, 6)], 58),
)
# fmt: on
del art


def capacity(rows: int) -> int:
    """Return the most clues that fit in so many rows of pixels."""
    return _SIZES[-1].columns * (rows // _SIZES[-1].height)


def draw_clues(
    canvas: Canvas,
    clues: "Sequence[Clue]",
    rows: int,
    pointed: bytes,
    crossed: "Sequence[bytes]" = (),
    with_counts: bool = True,
) -> int:
    """Draw in so many rows below the top line, and return the first row that is still free."""
    for size in _SIZES:
        per_column = rows // size.height
        if len(clues) <= size.columns * per_column:
            break
    blit = canvas.pixels.blit
    for number, (guess, exact, misplaced) in enumerate(clues):
        x = number // per_column * WIDTH // size.columns
        y = LINE + number % per_column * size.height + (size.height > LINE)
        text_y = y + 3 * (size.height > LINE)
        for color, at in zip(guess, size.letters_x):
            blit(size.letters[color], x + at, y, 0)
        if with_counts:
            for place, (across, down) in enumerate(size.pegs_at):
                peg = _FULL if place < exact else _HOLLOW if place < exact + misplaced else _EMPTY
                blit(size.pegs[peg], x + across, y + down, 0)
        else:
            canvas.write("yes" if exact == CODE_LENGTH else "no", x + size.pegs_at[0][0], text_y)
        if guess == pointed:
            canvas.write(">", x, text_y)
        if guess in crossed:
            canvas.write("~", x + size.cross_x, text_y)
    return LINE + min(len(clues), per_column) * size.height
