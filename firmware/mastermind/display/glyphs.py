"""The large digits and letters, as pixels: a byte is eight rows of one column."""

from framebuf import GS8, MONO_VLSB, FrameBuffer

from mastermind import PassingImports

with PassingImports():
    from mastermind.display import large_glyphs

DIGIT_WIDTH, DIGIT_HEIGHT = 16, 32
_LEFT_WIDTH = 28  # of 10 and 11, whose first digit sheds its left margin


def cut_sheet(sheet: bytes) -> list[bytearray]:
    """Return the glyphs that stand side by side in a sheet, and a blank at index -1."""
    stride = sheet.index(b"\n") + 1
    height = len(sheet) // stride
    # Read as a grayscale picture in which "." is clear, the text converts at the speed of C.
    text = FrameBuffer(bytearray(sheet), stride, height, GS8)
    glyphs, x = [], 0
    for top_row in sheet[:stride].split():
        width = len(top_row)
        glyphs.append(bytearray(width * height // 8))
        FrameBuffer(glyphs[-1], width, height, MONO_VLSB).blit(text, -x, 0, ord("."))
        x += width + 1
    return glyphs + [bytearray(len(glyphs[-1]))]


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
