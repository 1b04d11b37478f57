"""The large digits and letters, as pixels."""

from framebuf import GS8, FrameBuffer

from mastermind import PassingImports
from mastermind.display.art import cut_sheet

with PassingImports():
    from mastermind.display import large_glyphs

DIGIT_WIDTH, DIGIT_HEIGHT = 16, 32
_LEFT_WIDTH = 28  # of 10 and 11, whose first digit sheds its left margin


def _queries_left(*digits_at: tuple[int, int]) -> bytearray:
    glyph = bytearray(_LEFT_WIDTH * DIGIT_HEIGHT // 8)
    pages = DIGIT_HEIGHT // 8
    canvas = FrameBuffer(glyph, _LEFT_WIDTH, pages, GS8)
    for digit, x in digits_at:
        canvas.blit(FrameBuffer(DIGITS[digit], DIGIT_WIDTH, pages, GS8), x, 0)
    return glyph


DIGITS = cut_sheet(large_glyphs.DIGITS_0_TO_4)[:-1] + cut_sheet(large_glyphs.DIGITS_5_TO_9)

QUERIES_LEFT = [_queries_left((digit, 6)) for digit in range(10)]
QUERIES_LEFT += [_queries_left((1, -4), (units, 12)) for units in (0, 1)] + [_queries_left()]
LETTERS = cut_sheet(large_glyphs.LETTERS)  # by colour; the blank is also at DARK
RING, POINTER, NO_POINTER = cut_sheet(large_glyphs.RING_AND_POINTER)

del large_glyphs  # as text, the art takes several times the room of its pixels
