"""The four LEDs and the status light: colours in, one frame out when something changed."""

from mastermind.colors import CHANNELS, CODE_LENGTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from neopixel import NeoPixel

LIGHTS = CODE_LENGTH + 1
_UNSELECTED_SHARE = 5  # with two buttons, the other LEDs get a fifth of the selected one's light
_REFRESH_MS = 500  # an LED keeps whatever noise on its wire has told it, until the next frame
_PULSE_MS, _PULSES = 250, 12  # faint and full by turns


class Lights:
    def __init__(self, pixels: "NeoPixel", brightness: int) -> None:
        self._pixels = pixels
        self.set_brightness(brightness)
        self._shown: list[object] = [None] * LIGHTS
        self._refresh_in_ms = _REFRESH_MS
        self._pulsing = 0
        self._pulses_left = 0
        self._leds: bytes | bytearray = b""
        self._status, self._selected = 0, -1

    def set_brightness(self, brightness: int) -> None:
        """In percent, from the next `show` on."""
        full = max(255 * brightness // 100, 3)
        faint = max(full // _UNSELECTED_SHARE, 1)
        # An RGBW LED's own white stays off: a warm one would pass for yellow.
        white = (0,) * (self._pixels.bpp - 3)
        self._full, self._faint = (
            [(r * level, g * level, b * level) + white for r, g, b in CHANNELS + ((0, 0, 0),)]
            for level in (full, faint)
        )

    def show(self, leds: bytes | bytearray, status: int, selected: int = -1) -> None:
        self._leds, self._status, self._selected = leds, status, selected
        shown, full = self._shown, self._full
        others = full if selected < 0 else self._faint
        changed = False
        for light in range(LIGHTS):
            if light == CODE_LENGTH:
                channels = full[status]
            elif self._pulsing >> light & 1:
                channels = (self._faint if self._pulses_left % 2 else full)[leds[light]]
            else:
                channels = (full if light == selected else others)[leds[light]]
            if channels is not shown[light]:
                shown[light] = self._pixels[light] = channels
                changed = True
        if changed:
            self._send()

    def pulse(self, leds: int) -> None:
        """Draw the eye to the LEDs of these bits for three seconds, keeping their colours."""
        self._pulsing = leds
        self._pulses_left = _PULSES if leds else 0
        if leds:
            self._refresh_in_ms = _PULSE_MS

    def advance(self, ms: int) -> None:
        self._refresh_in_ms -= ms

    def refresh(self) -> bool:
        """Send the frame again if it is time, and return whether it was."""
        if self._refresh_in_ms > 0:
            return False
        if self._pulses_left:
            self._pulses_left -= 1
            if not self._pulses_left:
                self._pulsing = 0
            self.show(self._leds, self._status, self._selected)
        if self._refresh_in_ms <= 0:  # else `show` has just sent it
            self._send()
        return True

    def switch_off(self) -> None:
        self._pixels.fill(0)
        self._shown = [None] * LIGHTS
        self._send()

    def _send(self) -> None:
        self._pixels.show()
        self._refresh_in_ms = _PULSE_MS if self._pulses_left else _REFRESH_MS
