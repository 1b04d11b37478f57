"""What the display shows. All is drawn upright; the panel itself turns the picture."""

from mastermind.display.layouts import Layout, choose_layout
from mastermind.drivers.oled import BRIGHT, DIM, OFF, WIDTH, Oled
from mastermind.game import UNARMED, Game

DIM_MS = 5 * 60 * 1000
OFF_MS = 30 * 60 * 1000

CORNER_TILE = 3  # the top right

_BLANK = -1
_EXACT_X, _MISPLACED_X = 10, 50
_LETTER_X, _LETTER_PITCH, _POINTER_X = 9, 32, 2


class Screen:
    def __init__(self, oled: Oled, colorblind: bool, two_button: bool) -> None:
        self.colorblind = colorblind
        self.corner: memoryview | None = None  # a tile that lies over the game's pictures
        self.shows_notice = False
        self._oled = oled
        self._two_button = two_button
        self._layout: Layout | None = None
        self._footer: object = None
        self._drawn: dict[int, bytearray] = {}
        self._idle_ms = 0
        self._covered = self._has_corner = self._lasting = False

    def show(self, game: Game, selected: int) -> None:
        """Draw what has changed. Like any sign of life, this wakes the display."""
        if game.phase == UNARMED:
            self.switch_off()
            return
        footer = self.colorblind or self._two_button
        layout = self._layout
        if not layout or layout.has_footer != footer:
            layout = self._layout = choose_layout(self._oled.height, footer, game.queries)
            self._covered = True
        if self._covered:
            self._draw_borders(layout)
        exact, misplaced = game.result or (_BLANK, _BLANK)
        page, pages = layout.number_pages
        self._place(_EXACT_X, page, layout.digits[exact], pages)
        self._place(_MISPLACED_X, page, layout.digits[misplaced], pages)
        for x, art in layout.left_cells:
            self._place(x, page, art[game.left if game.result else _BLANK], pages)
        if footer and self._footer != (self.colorblind, game.leds, selected):
            self._footer = (self.colorblind, bytearray(game.leds), selected)
            self._draw_footer(layout, game.leds, selected)
        self._light_up(covered=False, has_corner=True)

    def show_tiles(
        self, tiles: list[memoryview], has_corner: bool = False, lasting: bool = False
    ) -> None:
        """Fill the display, allocating nothing. A `lasting` picture dims, but never goes dark."""
        skipped = CORNER_TILE if has_corner and self.corner else -1
        for index in range(len(tiles)):
            if index != skipped:
                self._oled.draw_tile(index, tiles[index])
        self._light_up(covered=True, has_corner=has_corner)
        self._lasting = lasting

    def draw_corner(self) -> None:
        if self._has_corner and self.corner:
            self._oled.draw_tile(CORNER_TILE, self.corner)
            self._idle_ms = 0

    def switch_off(self) -> None:
        self._has_corner = self.shows_notice = False
        self._oled.set_level(OFF)

    def show_notice(self, frame: bytearray) -> None:
        """Fill the display until the next `show`."""
        self._oled.draw_frame(frame)
        self._light_up(covered=True, has_corner=False)
        self.shows_notice = True

    def advance(self, ms: int) -> None:
        if self._idle_ms < OFF_MS:
            self._idle_ms += ms
            if self._idle_ms >= DIM_MS and self._oled.level != OFF:
                self._oled.set_level(DIM if self._idle_ms < OFF_MS or self._lasting else OFF)

    def _light_up(self, covered: bool, has_corner: bool) -> None:
        self._covered, self._has_corner = covered, has_corner
        self._lasting = self.shows_notice = False
        self._idle_ms = 0
        self.draw_corner()
        self._oled.set_level(BRIGHT)

    def _draw_borders(self, layout: Layout) -> None:
        frame = bytearray(WIDTH * self._oled.height // 8)
        for page, rows in layout.borders:
            gray = bytes((rows & 0x55, rows & 0xAA))
            frame[page * WIDTH : (page + 1) * WIDTH] = gray * (WIDTH // 2)
        self._oled.draw_frame(frame)
        self._drawn.clear()
        self._footer = None

    def _draw_footer(self, layout: Layout, leds: bytearray, selected: int) -> None:
        page, pages = layout.footer_pages
        ring, pointer, no_pointer = layout.marks
        for led in range(len(leds)):
            x = led * _LETTER_PITCH
            art = layout.letters[leds[led]] if self.colorblind else ring
            self._place(x + _LETTER_X, page, art, pages)
            if self._two_button:
                self._place(x + _POINTER_X, page, pointer if led == selected else no_pointer, pages)

    def _place(self, x: int, page: int, art: bytearray, pages: int) -> None:
        start = page * WIDTH + x
        if self._drawn.get(start) is not art:
            self._drawn[start] = art
            self._oled.draw(start, art, pages)
