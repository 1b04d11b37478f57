"""SSD1306 and SH1106 panels.

Drawing only changes a frame in memory and notes the piece. `send` passes on a few pieces a
call, so the bus never holds up a key, and it brings a lost panel back from that same frame.
Noise can change anything in a panel, so its set-up and picture are also sent round and round.
Both controllers are driven in page mode, the only one that the SH1106 has.
"""

from struct import pack_into

from framebuf import GS8, FrameBuffer

from mastermind.drivers.panels import DISPLAYS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from mastermind.drivers.i2c import Bus

WIDTH, HEIGHT = 128, 64  # of the largest panel
TILE_WIDTH = 32  # a tile is so many columns of one page
# Levels, as the commands that set them: contrast (81), then display on (AF) or off (AE).
BRIGHT, DIM, OFF = b"\x81\xcf\xaf", b"\x81\x08\xaf", b"\xae"

_ADDRESSES = (0x3C, 0x3D)
_COMMANDS = b"\x00"
_STATUS_OFF = 0x40
_NO_OPERATIONS = b"\xe3\xe3"  # for a command that a broken transfer left waiting for its argument
_SETUP = (
    b"\xd5\x80"  # clock
    b"\xd3\x00\x40"  # no vertical offset, start at line 0
    b"\xa4\xa6"  # show the memory, not inverted
)
_UPRIGHT, _TURNED = b"\xa1\xc8", b"\xa0\xc0"  # segment remap and row direction

_CHECK_MS = 250
_REFRESHES_PER_CHECK = 2  # tiles, so the whole picture takes 4 s
_TILES_ACROSS = WIDTH // TILE_WIDTH
_STALE = b"\x01"
_PIECE_BYTES = 64
_OVERHEAD_BYTES = 8  # the address, and the header that places a piece
_BYTES_PER_TURN = 144  # 3.2 ms of the bus: about a page


def cut_tiles(frame: memoryview) -> list[memoryview]:
    return [frame[at : at + TILE_WIDTH] for at in range(0, len(frame), TILE_WIDTH)]


class Oled:
    def __init__(self, bus: "Bus", model: str, upside_down: bool) -> None:
        self.faulty = False
        self.level = OFF
        self._bus = bus
        panel = DISPLAYS[model]
        self.height = panel.height
        self._first_column = panel.first_column
        setup = _SETUP + panel.setup + (_TURNED if upside_down else _UPRIGHT)
        self._first_setup = (_COMMANDS, _NO_OPERATIONS + OFF + panel.power_up + setup)
        self._refresh_setup = (_COMMANDS, _NO_OPERATIONS + setup)
        self._level_messages = {level: (_COMMANDS, level) for level in (BRIGHT, DIM, OFF)}
        self._frame = memoryview(bytearray(WIDTH * self.height // 8))
        # With a byte for a pixel and a page for a row, one call copies a whole glyph.
        self._canvas = FrameBuffer(self._frame, WIDTH, self.height // 8, GS8)
        self._pieces: list[int] = []  # each is start << 8 | length
        self._in_order = True
        # Three single commands (80) for page and column, then data (40).
        self._header = bytearray(b"\x80\xb0\x80\x00\x80\x10\x40")
        # Made beforehand, so that neither refreshing nor a clock leaves garbage.
        self._tile_messages = [(self._header, tile) for tile in cut_tiles(self._frame)]
        self._page_messages = [
            (self._header, self._frame[at : at + WIDTH]) for at in range(0, len(self._frame), WIDTH)
        ]
        self._stale_tiles = bytearray(len(self._tile_messages))
        self._next_stale = -1
        self._refresh_next = 0
        self._refreshes_due = 0
        self._status = bytearray(1)
        self._has_status = False
        self._address = _ADDRESSES[0]
        self._ready = False
        self._level_sent = b""
        self._check_in_ms = 0

    def draw(self, start: int, pixels: bytearray, pages: int) -> None:
        """Put a picture up to 64 columns wide at offset `start` in the frame."""
        pieces = self._pieces
        width = len(pixels) // pages
        self._canvas.blit(FrameBuffer(pixels, width, pages, GS8), start % WIDTH, start // WIDTH)
        for _ in range(pages):
            if start << 8 | width not in pieces:
                pieces.append(start << 8 | width)
            start += WIDTH
        self._in_order = False

    def draw_frame(self, frame: bytearray) -> None:
        for at in range(0, min(len(frame), len(self._frame)), _PIECE_BYTES):
            piece = frame[at : at + _PIECE_BYTES]
            if piece != self._frame[at : at + _PIECE_BYTES]:
                self.draw(at, piece, 1)

    def draw_tile(self, index: int, pixels: memoryview) -> None:
        """Unlike `draw`, this allocates nothing."""
        tile = self._tile_messages[index][1]
        if tile != pixels:
            pack_into("32s", tile, 0, pixels)
            self._stale_tiles[index] = 1
            self._next_stale = index

    def show_now(self, frame: bytearray) -> None:
        """Send a last picture, dim, since it may stand for days. Any call may have been cut off."""
        self._frame[:] = frame[: len(self._frame)]
        self.level = DIM
        self._ready = False
        self._check_in_ms = 0
        while self.send() and not self.faulty and self._level_sent is not DIM:
            pass

    def set_level(self, level: bytes) -> None:
        if self.level is OFF and level is not OFF and self._ready:
            # While it was off, a loss of power would not have shown in its status.
            self._ready = False
            self._check_in_ms = 0
        self.level = level

    def advance(self, ms: int) -> None:
        if self._check_in_ms > 0:
            self._check_in_ms -= ms

    def send(self) -> bool:
        """Do a little of what is due. Return whether there was anything."""
        try:
            if not self._ready:
                if self._check_in_ms > 0:
                    return False
                self._connect()
            elif self._pieces:
                self._send_pieces()
            elif self._next_stale >= 0:
                self._send_stale_tiles()
            elif self.level is not self._level_sent:  # last, so that no stale frame is lit
                self._write(self._level_messages.get(self.level) or (_COMMANDS, self.level))
                self._level_sent = self.level
            elif self._refreshes_due:
                self._refresh_tile()
            elif self._check_in_ms <= 0:
                self._check()
            else:
                return False
        except OSError:
            self.faulty = True
            self._ready = False
            self._check_in_ms = _CHECK_MS
        return True

    def _connect(self) -> None:
        if not self._bus.free():
            raise OSError
        try:
            self._write(self._first_setup)
        except OSError:
            self._address = sum(_ADDRESSES) - self._address
            self._write(self._first_setup)
        self._pieces = [at << 8 | _PIECE_BYTES for at in range(0, len(self._frame), _PIECE_BYTES)]
        self._level_sent = b""
        self._has_status = False
        self._ready = True
        self.faulty = False

    def _send_pieces(self) -> None:
        pieces = self._pieces
        if not self._in_order:
            pieces.sort()  # page by page, which fills each turn
            self._in_order = True
        room = _BYTES_PER_TURN
        while pieces:
            start, length = pieces[0] >> 8, pieces[0] & 0xFF
            room -= length + _OVERHEAD_BYTES
            if room < 0:
                return
            self._aim(start)
            self._write((self._header, self._frame[start : start + length]))
            pieces.pop(0)

    def _send_stale_tiles(self) -> None:
        """Send one page's. Most of a page goes quicker whole, in one transfer."""
        stale, page = self._stale_tiles, self._next_stale // _TILES_ACROSS
        first = page * _TILES_ACROSS
        is_whole = stale[first] + stale[first + 1] + stale[first + 2] + stale[first + 3] > 2
        if is_whole:
            self._aim(page * WIDTH)
            self._write(self._page_messages[page])
        for index in range(first, first + _TILES_ACROSS):
            if stale[index] and not is_whole:
                self._send_tile(index)
            stale[index] = 0
        self._next_stale = stale.find(_STALE)

    def _refresh_tile(self) -> None:
        self._send_tile(self._refresh_next)
        self._refresh_next = (self._refresh_next + 1) % len(self._tile_messages)
        self._refreshes_due -= 1

    def _send_tile(self, index: int) -> None:
        self._aim(index * TILE_WIDTH)
        self._write(self._tile_messages[index])

    def _aim(self, start: int) -> None:
        header = self._header
        column = start % WIDTH + self._first_column
        header[1] = 0xB0 | start // WIDTH
        header[3] = column & 0x0F
        header[5] = 0x10 | column >> 4

    def _check(self) -> None:
        """Notice a loss of power. Otherwise send the set-up again, and then more pieces."""
        if self.level is not OFF:
            if self._lost_power():
                self._ready = False
                return
            self._write(self._refresh_setup)
            self._refreshes_due = _REFRESHES_PER_CHECK
        self._level_sent = b""
        self._check_in_ms = _CHECK_MS

    def _lost_power(self) -> bool:
        """Such a panel still answers, but says that it is off. Some always say so."""
        try:
            self._bus.i2c.readfrom_into(self._address, self._status)
        except OSError:
            return False
        if self._status[0] & _STATUS_OFF:
            return self._has_status
        self._has_status = True
        return False

    def _write(self, message: "tuple[bytes | bytearray, bytes | memoryview]") -> None:
        # A refusal in mid-transfer raises nothing: it only shortens the count.
        if self._bus.i2c.writevto(self._address, message) != len(message[0]) + len(message[1]):
            raise OSError
