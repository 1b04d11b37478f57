"""The layout of a panel with 32 rows. Its digits are the large ones, with rows left out."""

from framebuf import MONO_VLSB, FrameBuffer

from mastermind.display.art import cut_sheet
from mastermind.display.glyphs import DIGIT_HEIGHT, DIGIT_WIDTH, DIGITS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_FIGURE_ROWS = 28  # of a large digit, above its bar

_LETTERS = b"""\
.##........##. .###......###. ..###....###.. ...#########.. ..#########... ..#########...
.##...##...##. .#####..#####. ...###..###... ..##.......... ..##......##.. ..##......##..
.##..####..##. .##.######.##. .....####..... ..##...#####.. ..#########... ..#########...
.##.##..##.##. .##...##...##. ......##...... ..##......##.. ..##...###.... ..##......##..
..####..####.. .##........##. ......##...... ..##......##.. ..##....###... ..##......##..
..###....###.. .##........##. ......##...... ...########... ..##.....###.. ..#########...
.............. .............. .............. .............. .............. ..............
############## ############## ############## ############## ############## ##############
"""
_MARKS = b"""\
.............. .....
.....####..... ##...
....##..##.... ####.
...##....##... #####
...##....##... ####.
....##..##.... ##...
.....####..... .....
.............. .....
"""


def shrink(layout: "Any") -> None:
    """Change a `Layout` of layouts.py."""
    if layout.has_footer:
        pages, top, height, layout.bar_rows = 3, 3, 16, (20, 1)
        layout.footer_pages = (3, 1)
        layout.letters, layout.marks = cut_sheet(_LETTERS), cut_sheet(_MARKS)
    else:
        pages, top, height, layout.bar_rows = 4, 4, 21, (26, 2)
    layout.number_pages = (0, pages)
    layout.text_rows = layout.note_rows = (0, 24) if layout.has_footer else (3, 26)
    layout.borders = ((0, 0x03), (pages - 1, 0xC0))

    # All the digits side by side, so that a row is copied once.
    width = DIGIT_WIDTH * len(DIGITS)
    large, row, small = (_canvas(width, rows) for rows in (DIGIT_HEIGHT, 1, 8 * pages))
    for number, digit in enumerate(DIGITS):
        large.blit(_canvas(DIGIT_WIDTH, DIGIT_HEIGHT, digit), number * DIGIT_WIDTH, 0)
    for y in range(height):
        row.blit(large, 0, -((2 * y + 1) * _FIGURE_ROWS // (2 * height)))
        small.blit(row, 0, top + y)

    # The borders share their pages with the digits, so each digit carries its part of them.
    digits = [bytearray(DIGIT_WIDTH * pages) for _ in DIGITS]
    for number, digit in enumerate(digits):
        for page, rows in layout.borders:
            gray = bytes((rows & 0x55, rows & 0xAA)) * (DIGIT_WIDTH // 2)
            digit[page * DIGIT_WIDTH : (page + 1) * DIGIT_WIDTH] = gray
        _canvas(DIGIT_WIDTH, 8 * pages, digit).blit(small, -number * DIGIT_WIDTH, 0, 0)
    for number in (6, 9):
        digits[number] = layout.on_bar(digits[number])
    layout.digits = digits


def _canvas(width: int, height: int, pixels: bytearray | None = None) -> FrameBuffer:
    return FrameBuffer(pixels or bytearray(width * ((height + 7) // 8)), width, height, MONO_VLSB)
