"""A picture to write on in small letters. Only a `str` to write makes any garbage."""

from struct import pack_into

from framebuf import MONO_VLSB, FrameBuffer

from mastermind import PassingImports
from mastermind.colors import spell
from mastermind.display.art import cut_sheet
from mastermind.drivers.oled import WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    Text = str | bytes | bytearray

LINE = 8  # rows of pixels
_LED_PITCH = 11


def _cut_font() -> dict[int, bytes]:
    with PassingImports():
        from mastermind.display.small_glyphs import SHEETS

    font: dict[int, bytes] = {}
    for characters, art in SHEETS:
        font.update(zip(characters, map(bytes, cut_sheet(art))))
    return font


_FONT = _cut_font()
_UNKNOWN = _FONT[ord("?")]
_STAMP = bytearray(LINE)  # each letter in turn, for a clock that must leave no garbage
_STAMP_PICTURE = FrameBuffer(_STAMP, LINE, LINE, MONO_VLSB)


def _columns(text: str) -> bytes:
    return b"\0".join([_FONT.get(character, _UNKNOWN) for character in text.encode()])


def width_of(text: "Text") -> int:
    if isinstance(text, str):
        return len(_columns(text))
    width = -1
    for character in text:
        width += len(_FONT.get(character, _UNKNOWN)) + 1
    return width


def spell_clock(seconds: int, text: bytearray) -> bytearray:
    """Put minutes and seconds into five characters, with no garbage, and return them."""
    text[0] = ord("0") + seconds // 600 if seconds >= 600 else ord(" ")
    text[1] = ord("0") + seconds // 60 % 10
    text[2] = ord(":")
    text[3] = ord("0") + seconds % 60 // 10
    text[4] = ord("0") + seconds % 10
    return text


def clock_text(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


def count_text(number: int, one: str, many: str) -> str:
    return f"{number} {one if number == 1 else many}"


class Canvas:
    def __init__(self, height: int, frame: bytearray | None = None) -> None:
        self.height = height
        self.frame = frame or bytearray(WIDTH * height // LINE)
        self.pixels = FrameBuffer(self.frame, WIDTH, height, MONO_VLSB)

    def clear(self, y: int = 0, rows: int = 0) -> None:
        self.pixels.fill_rect(0, y, WIDTH, rows or self.height, 0)

    def write(self, text: "Text", x: int, y: int, scale: int = 1) -> int:
        """Return the column at which more could follow."""
        pixels = self.pixels
        if text and scale == 1 and isinstance(text, str):  # all at once, which is twice as quick
            line = bytearray(_columns(text))
            pixels.blit(FrameBuffer(line, len(line), LINE, MONO_VLSB), x, y, 0)
            return x + len(line) + 1
        for character in text.encode() if isinstance(text, str) else text:
            columns = _FONT.get(character, _UNKNOWN)
            if scale == 1:
                pack_into("8s", _STAMP, 0, columns)
                pixels.blit(_STAMP_PICTURE, x, y, 0)
                x += len(columns) + 1
                continue
            for column in columns:
                top = y
                while column:
                    if column & 1:
                        pixels.fill_rect(x, top, scale, scale, 1)
                    column >>= 1
                    top += scale
                x += scale
            x += scale
        return x

    def write_right(self, text: "Text", end: int, y: int) -> None:
        self.write(text, end - width_of(text), y)

    def centre(self, text: "Text", y: int, scale: int = 1) -> None:
        """Write smaller than `scale` if that would not fit."""
        width = max(width_of(text), 1)
        fitting = max(min(scale, WIDTH // width), 1)
        self.write(text, (WIDTH - width * fitting) // 2, y + (scale - fitting) * LINE // 2, fitting)

    def paragraph(self, lines: "Sequence[str]", top: int, rows: int) -> None:
        """Centre as many of the lines as fit in those rows."""
        lines = lines[: rows // LINE]
        pitch = min(rows // len(lines), LINE + 3)
        y = top + (rows - pitch * len(lines) + pitch - LINE + 1) // 2
        for number, line in enumerate(lines):
            self.centre(line, y + number * pitch)

    def message(self, headline: str, *lines: str, spare_lines: int = 0) -> None:
        """Fill all but the top line and any spare ones at the foot, as large as there is room."""
        self.clear()
        room = self.height - LINE - spare_lines * LINE
        pitch = LINE if room < 4 * LINE else LINE + 3
        scale = max(min((room - pitch * len(lines)) // LINE, 3), 1)
        y = LINE + (room - scale * LINE - pitch * len(lines)) // 2
        self.centre(headline, y, scale)
        for number, line in enumerate(lines, 1):
            self.centre(line, y + (scale - 1) * LINE + pitch * number)

    def spell_leds(self, leds: bytearray, selected: int) -> int:
        """Write their letters on the top line, and return the column after them."""
        for led, letter in enumerate(spell(leds)):
            self.write(letter, led * _LED_PITCH + 4, 0)
        if selected >= 0:
            self.write(">", selected * _LED_PITCH, 0)
        return len(leds) * _LED_PITCH + 4
