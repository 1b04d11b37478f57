"""Which GPIO does what, and which other choices the chip allows."""

from collections import OrderedDict

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class PinUse:
    """An input closes to ground. With no `gpio`, a pin is `none` until a setting gives it one."""

    def __init__(
        self,
        help: str,
        gpio: int | None = None,
        is_input: bool = False,
        optional: bool = False,
        group: str = "parts",
    ) -> None:
        self.help = help
        self.gpio = gpio
        self.is_input = is_input
        self.optional = optional or gpio is None
        self.group = group


# Give a new row no GPIO: someone's config.json may have put another part there.
PINS = OrderedDict(
    (
        ("led1", PinUse("The key under LED 1", 10, is_input=True)),
        ("led2", PinUse("The key under LED 2", 11, is_input=True)),
        ("led3", PinUse("The key under LED 3", 12, is_input=True)),
        ("led4", PinUse("The key under LED 4", 13, is_input=True)),
        ("query", PinUse("The Query button", 14, is_input=True)),
        ("reset", PinUse("The Reset button", 15, is_input=True)),
        ("led_data", PinUse("Data to the first LED", 16)),
        ("sda", PinUse("The display's data", 4)),
        ("scl", PinUse("The display's clock", 5)),
        ("buzzer", PinUse("A passive buzzer", 18, optional=True)),
        ("strike", PinUse("High for 100 ms at a strike", 2, optional=True)),
        ("solved", PinUse("High while solved", 3, optional=True)),
        ("arm", PinUse("Arms the module on the link wires", 6, is_input=True, group="bomb")),
        ("tx", PinUse("To the bomb, on a serial link", 8, group="bomb")),
        ("rx", PinUse("From the bomb, on a serial link", 9, group="bomb")),
        ("hint", PinUse("The staff's switch for a hint", is_input=True, group="room")),
        ("solve", PinUse("The staff's switch for a solve", is_input=True, group="room")),
        ("restart", PinUse("The staff's switch for a new run", is_input=True, group="room")),
        ("enable", PinUse("Enables the module while closed", is_input=True, group="room")),
    )
)
DEFAULT_PINS = {name: use.gpio for name, use in PINS.items()}
OPTIONAL_PINS = tuple(name for name, use in PINS.items() if use.optional)  # may be None: not fitted


class BoardType:
    """`spans` are the GPIOs that are free to use, and `moved` the defaults unlike a Pico's."""

    def __init__(self, spans: tuple[tuple[int, int], ...], **moved: int | None) -> None:
        self.spans = spans
        self.pins: dict[str, Any] = dict(DEFAULT_PINS, **moved)

    def allows(self, gpio: int) -> bool:
        return any(first <= gpio <= last for first, last in self.spans)


# Eleven pins leave none for the optional outputs. No link uses both `arm` and `rx`.
# fmt: off
_XIAO = BoardType(
    ((0, 4), (6, 7), (26, 29)),
    led1=26, led2=27, led3=28, led4=29, query=2, reset=4, sda=6, scl=7, led_data=3,
    tx=0, rx=1, arm=1, buzzer=None, strike=None, solved=None,
)
# fmt: on
BOARDS = OrderedDict(
    (
        ("pico", BoardType(((0, 22), (26, 28)))),
        ("rp2040-zero", BoardType(((0, 15), (17, 29)), led_data=26, buzzer=27)),
        ("xiao-rp2040", _XIAO),
        ("other", BoardType(((0, 29),))),
    )
)


def i2c_block(sda: int, scl: int) -> int | None:
    """Return the I2C controller that has these two pins, if one has."""
    block = sda // 2 % 2
    return block if sda % 2 == 0 and scl % 4 == 2 * block + 1 else None


def uart_block(tx: int, rx: int) -> int | None:
    """Return the UART that has these two pins, if one has."""
    block = (tx + 4) // 8 % 2
    return block if tx % 4 == 0 and rx % 4 == 1 and (rx + 4) // 8 % 2 == block else None
