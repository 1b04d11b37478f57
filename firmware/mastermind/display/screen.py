"""What the display shows. All is drawn upright; the panel itself turns the picture."""

from mastermind.drivers.oled import BRIGHT, DIM, HEIGHT, OFF, TILE_WIDTH, WIDTH, Oled, cut_tiles
from mastermind.game import UNARMED, Game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from mastermind.controls import Controls
    from mastermind.display.badges import BadgeLine
    from mastermind.display.layouts import Layout

DIM_MS = 5 * 60 * 1000
OFF_MS = 30 * 60 * 1000

_BLANK = _NO_PAGE = -1
_EXACT_X, _MISPLACED_X = 10, 50
_LETTER_X, _LETTER_PITCH, _POINTER_X = 9, 32, 2


class Screen:
    def __init__(self, oled: Oled, colorblind: bool) -> None:
        self.colorblind = colorblind
        self.badges: list[str | bytearray] = []
        self.lines = 4 if oled.height == HEIGHT else 3  # of text, in place of the numbers
        self._oled = oled
        self._last_page = oled.height // 8 - 1
        self._layout: Layout | None = None
        self._layout_is_for: object = None
        self._background: object = None  # None while another picture covers the game's
        self._footer: object = None
        self._drawn: dict[int, bytearray] = {}
        self._badge_line: BadgeLine | None = None
        self._badge_page = _NO_PAGE
        self._idle_ms = 0
        self._lasting = self._has_badges = False

    def show(self, game: Game, controls: "Controls", guide: tuple[str, ...] = ()) -> None:
        """Draw the three numbers, or the guide in their place."""
        if game.phase == UNARMED:
            self.switch_off()
            return
        selected, footer = controls.selected(), self.colorblind or controls.two_button
        if self.badges and self._oled.height < HEIGHT:  # where the numbers fill every row
            from mastermind.display.badges import small_view

            frame = small_view(game, selected, footer, guide).frame
            self.show_tiles(cut_tiles(memoryview(frame)), with_badges=True)
            return
        layout = self.layout(footer, game.rules.queries)
        background = (layout, guide, controls.two_button, guide and bool(self.badges))
        if self._background != background or (self._has_badges and not self.badges):
            self._background = background
            self._draw_background(layout, guide)
        self._has_badges = bool(self.badges)
        if not guide:
            self._draw_numbers(layout, game)
        if footer and self._footer != (self.colorblind, game.leds, selected):
            self._footer = (self.colorblind, bytearray(game.leds), selected)
            self._draw_footer(layout, game.leds, selected, controls.two_button)
        self._light_up(0 if footer else self._last_page)

    def layout(self, footer: bool, queries: int) -> "Layout":
        """The large digits are loaded only now, after the first light, and never for a list."""
        if not self._layout or self._layout_is_for != (footer, queries):
            from mastermind.display.layouts import choose_layout

            self._layout = choose_layout(self._oled.height, footer, queries)
            self._layout_is_for = (footer, queries)
        return self._layout

    def show_tiles(
        self, tiles: list[memoryview], with_badges: bool = False, lasting: bool = False
    ) -> None:
        """Fill the display, allocating nothing. A `lasting` picture dims, but never goes dark."""
        pages = self._last_page + (0 if with_badges and self.badges else 1)
        for index in range(pages * WIDTH // TILE_WIDTH):
            self._oled.draw_tile(index, tiles[index])
        self._background = None
        self._light_up(self._last_page if with_badges else _NO_PAGE, lasting)

    def draw_badges(self) -> None:
        """Call this after changing a badge in place, as a clock does."""
        if self.badges and self._badge_page != _NO_PAGE:
            if not self._badge_line:
                from mastermind.display.badges import BadgeLine

                self._badge_line = BadgeLine()
            self._badge_line.draw(self.badges, self._oled, self._badge_page)

    def keep_awake(self) -> None:
        self._idle_ms = 0

    def switch_off(self) -> None:
        self._badge_page = _NO_PAGE
        self._oled.set_level(OFF)

    def advance(self, ms: int) -> None:
        if self._idle_ms < OFF_MS:
            self._idle_ms += ms
            if self._idle_ms >= DIM_MS and self._oled.level != OFF:
                self._set_level()

    def _light_up(self, badge_page: int, lasting: bool = False) -> None:
        self._badge_page = badge_page
        self._lasting = lasting
        self.draw_badges()
        self._set_level()

    def _set_level(self) -> None:
        resting = DIM if self._idle_ms < OFF_MS or self._lasting else OFF
        self._oled.set_level(BRIGHT if self._idle_ms < DIM_MS else resting)

    def _draw_background(self, layout: "Layout", guide: tuple[str, ...]) -> None:
        frame = bytearray(WIDTH * self._oled.height // 8)
        for page, rows in layout.borders:
            gray = bytes((rows & 0x55, rows & 0xAA))
            frame[page * WIDTH : (page + 1) * WIDTH] = gray * (WIDTH // 2)
        if guide:
            from mastermind.display.canvas import Canvas

            canvas = Canvas(self._oled.height, frame)
            is_note = len(guide) == 1 and not self.badges
            top, rows = layout.note_rows if is_note else layout.text_rows
            canvas.clear(top, rows)
            canvas.paragraph(guide, top, rows)
        self._oled.draw_frame(frame)
        self._drawn.clear()
        self._footer = None

    def _draw_numbers(self, layout: "Layout", game: Game) -> None:
        exact, misplaced = game.result or (_BLANK, _BLANK)
        page, pages = layout.number_pages
        self._place(_EXACT_X, page, layout.digits[exact], pages)
        self._place(_MISPLACED_X, page, layout.digits[misplaced], pages)
        for x, art in layout.left_cells:
            self._place(x, page, art[game.left if game.result else _BLANK], pages)

    def _draw_footer(
        self, layout: "Layout", leds: bytearray, selected: int, two_button: bool
    ) -> None:
        page, pages = layout.footer_pages
        ring, pointer, no_pointer = layout.marks
        for led in range(len(leds)):
            x = led * _LETTER_PITCH
            art = layout.letters[leds[led]] if self.colorblind else ring
            self._place(x + _LETTER_X, page, art, pages)
            if two_button:
                self._place(x + _POINTER_X, page, pointer if led == selected else no_pointer, pages)

    def _place(self, x: int, page: int, art: bytearray, pages: int) -> None:
        start = page * WIDTH + x
        if self._drawn.get(start) is not art:
            self._drawn[start] = art
            self._oled.draw(start, art, pages)
