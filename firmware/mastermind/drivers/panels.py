"""The table of panels. Each is 128 pixels wide."""

from collections import OrderedDict


class DisplayType:
    """`setup` is sent again and again; `power_up` only while the panel is off."""

    def __init__(
        self, controller: str, height: int, setup: bytes, power_up: bytes = b"", column: int = 0
    ) -> None:
        self.controller = controller
        self.height = height
        self.setup = setup
        self.power_up = power_up
        self.first_column = column


_ROWS_64 = b"\xa8\x3f\xda\x12"  # their number, and that they are wired alternately
_ROWS_32 = b"\xa8\x1f\xda\x02"  # and these in sequence
_SSD1306 = b"\x2e\x8d\x14\x20\x02\xd9\xf1\xdb\x30"  # no scrolling, pump on, page mode, drive levels
_SH1106 = b"\xd9\x22\xdb\x35"  # drive levels
_CONVERTER_ON = b"\xad\x8b"

DISPLAYS = OrderedDict(
    (
        ("ssd1306", DisplayType("ssd1306", 64, _ROWS_64 + _SSD1306)),
        ("sh1106", DisplayType("sh1106", 64, _ROWS_64 + _SH1106, _CONVERTER_ON, column=2)),
        ("ssd1306-128x32", DisplayType("ssd1306", 32, _ROWS_32 + _SSD1306)),
    )
)
