"""A picture that a feature draws in small letters. `put` and `clock` allocate nothing."""

from framebuf import MONO_VLSB, FrameBuffer

from mastermind import PassingImports
from mastermind.colors import LETTERS
from mastermind.display.glyphs import cut_sheet
from mastermind.drivers.oled import WIDTH, cut_tiles

TYPE_CHECKING = False
if TYPE_CHECKING:
    from mastermind.feature import Module

    Glyph = tuple[bytearray, FrameBuffer]  # its columns, and the same as a picture

LINE = 8  # rows of pixels
_LETTER_PITCH, _POINTED_PITCH = 8, 11
_ZERO, _COLON, _UNKNOWN, _POINTER = b"0:?>"


def _glyphs(art: bytes) -> "list[Glyph]":
    return [(each, FrameBuffer(each, len(each), LINE, MONO_VLSB)) for each in cut_sheet(art)[:-1]]


def _cut_font() -> "tuple[dict[int, Glyph], list[Glyph]]":
    with PassingImports():
        from mastermind.display.small_glyphs import SHEETS, W_AND_M

    font: dict[int, Glyph] = {}
    for characters, art in SHEETS:
        font.update(zip(characters, _glyphs(art)))
    return font, _glyphs(W_AND_M) + [font[letter] for letter in LETTERS[2:].encode()]


_FONT, _CODE_LETTERS = _cut_font()


def width_of(text: str) -> int:
    return sum([len(_FONT.get(code, _FONT[_UNKNOWN])[0]) + 1 for code in text.encode()]) - 1


def clock_text(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


def count_text(number: int, one: str, many: str) -> str:
    return f"{number} {one if number == 1 else many}"


class Sheet:
    """Each way of writing returns the column at which more could follow."""

    def __init__(self, module: "Module", height: int = 0) -> None:
        self.height = height or module.parts.oled.height
        frame = bytearray(WIDTH * self.height // LINE)
        self.canvas = FrameBuffer(frame, WIDTH, self.height, MONO_VLSB)
        self.tiles = cut_tiles(memoryview(frame))
        self._module = module

    def clear(self) -> None:
        self.canvas.fill(0)

    def show(self, has_corner: bool = False, lasting: bool = False) -> None:
        self._module.screen.show_tiles(self.tiles, has_corner, lasting)

    def put(self, character: int, x: int, y: int, scale: int = 1) -> int:
        columns, picture = _FONT.get(character) or _FONT[_UNKNOWN]
        if scale == 1:
            self.canvas.blit(picture, x, y)
            return x + len(columns) + 1
        for column in columns:
            top = y
            while column:
                if column & 1:
                    self.canvas.fill_rect(x, top, scale, scale, 1)
                column >>= 1
                top += scale
            x += scale
        return x + scale

    def write(self, text: str, x: int, y: int, scale: int = 1) -> int:
        for character in text.encode():
            x = self.put(character, x, y, scale)
        return x

    def centre(self, text: str, y: int, scale: int = 1) -> None:
        """Write smaller than `scale` if that would not fit."""
        width = max(width_of(text), 1)
        fitting = max(min(scale, WIDTH // width), 1)
        self.write(text, (WIDTH - width * fitting) // 2, y + (scale - fitting) * LINE // 2, fitting)

    def message(self, headline: str, *lines: str) -> None:
        """Fill all but the top line. The headline is as large as the panel allows."""
        self.clear()
        room = self.height - LINE
        pitch = LINE if room < 4 * LINE else LINE + 3
        scale = min((room - pitch * len(lines)) // LINE, 3)
        y = LINE + (room - scale * LINE - pitch * len(lines)) // 2
        self.centre(headline, y, scale)
        for number, line in enumerate(lines, 1):
            self.centre(line, y + (scale - 1) * LINE + pitch * number)

    def clock(self, seconds: int, x: int, y: int, scale: int = 1) -> None:
        """Write minutes and seconds, in 26 columns times the scale."""
        minutes = seconds // 60
        x = self.put(_ZERO + minutes // 10, x, y, scale) if minutes > 9 else x + 6 * scale
        x = self.put(_ZERO + minutes % 10, x, y, scale)
        x = self.put(_COLON, x, y, scale)
        x = self.put(_ZERO + seconds % 60 // 10, x, y, scale)
        self.put(_ZERO + seconds % 10, x, y, scale)

    def code(self, code: bytes | bytearray, x: int, y: int, pitch: int = _LETTER_PITCH) -> int:
        for color in code:
            if color < len(_CODE_LETTERS):  # a dark LED leaves a gap
                columns, picture = _CODE_LETTERS[color]
                self.canvas.blit(picture, x + (_LETTER_PITCH - len(columns)) // 2, y)
            x += pitch
        return x

    def top_line(self, with_leds: bool = True) -> int:
        """Clear it, and spell the LEDs there if colour-blind mode or two buttons call for that."""
        module = self._module
        self.canvas.fill_rect(0, 0, WIDTH, LINE, 0)
        if not (with_leds and (module.screen.colorblind or module.controls.two_button)):
            return 0
        selected = module.controls.selected()
        if selected >= 0:
            self.put(_POINTER, selected * _POINTED_PITCH, 0)
        return self.code(module.game.leds, 3, 0, _POINTED_PITCH) + 4


def how_to_play_again(module: "Module") -> str:
    """Return what a player can do about a solved game, or "" if nothing."""
    may = module.game.may_reset() and module.settings["reset_key"] != "off"
    return "Hold Reset to play again" if may else ""
