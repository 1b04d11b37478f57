"""Where things stand on the display, and in which glyphs. A page is eight rows."""

from framebuf import MONO_VLSB, FrameBuffer

from mastermind.display import glyphs
from mastermind.display.glyphs import DIGIT_WIDTH

_LEFT_X = 90
_TENS_X, _UNITS_X = 88, 106  # even, so that any gray in a digit meets the border's


class Layout:
    """As made, this is the original's: 64 rows, and at most 11 queries left to show."""

    def __init__(self, has_footer: bool) -> None:
        self.has_footer = has_footer
        # Each border is a page, and its rows as bits.
        self.borders = ((0, 0x0F), (5, 0x3C)) if has_footer else ((0, 0xF0), (6, 0xF0))
        self.number_pages = (1 if has_footer else 2, 4)  # the first, and how many
        self.text_rows = (8, 33) if has_footer else (10, 40)  # the first, and how many
        self.note_rows = self.text_rows if has_footer else (56, 8)  # for a single line
        self.footer_pages = (6, 2)
        self.bar_rows = (30, 2)
        self.digits = glyphs.DIGITS
        # Each cell is a column, and what it shows for each number of queries left.
        self.left_cells = [(_LEFT_X, glyphs.QUERIES_LEFT)]
        self.letters = glyphs.LETTERS
        self.marks = [glyphs.RING, glyphs.POINTER, glyphs.NO_POINTER]

    def on_bar(self, digit: bytearray) -> bytearray:
        barred = bytearray(digit)
        canvas = FrameBuffer(barred, DIGIT_WIDTH, 8 * self.number_pages[1], MONO_VLSB)
        canvas.fill_rect(0, self.bar_rows[0], DIGIT_WIDTH, self.bar_rows[1], 1)
        return barred

    def count_up_to(self, queries: int) -> None:
        """Turned, 18 would pass for 81, so two digits stand on a bar as 6 and 9 do."""
        plain, blank = self.digits[:10], self.digits[-1:]
        barred = [self.on_bar(digit) for digit in plain]
        numbers = range(10, queries)
        self.left_cells = [
            (_TENS_X, blank * 10 + [barred[number // 10] for number in numbers] + blank),
            (_UNITS_X, plain + [barred[number % 10] for number in numbers] + blank),
        ]


def choose_layout(height: int, has_footer: bool, queries: int) -> Layout:
    layout = Layout(has_footer)
    if height < 64:
        from mastermind.display.small_layout import shrink

        shrink(layout)
    if height < 64 or queries >= len(glyphs.QUERIES_LEFT):
        layout.count_up_to(queries)
    return layout
