"""The keys, which close to ground. They are polled: an interrupt would fire on every bounce."""

from time import sleep_us

from machine import Pin

from mastermind.drivers.debounce import Debouncer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_PULL_UP_US = 500  # for the pull-ups to charge long wires, or a key would seem held at power-on


class Keys(Debouncer):
    def __init__(
        self, gpios: list[int], first_key: int, first_button: int, lap_us: "Callable[[], int]"
    ) -> None:
        self._highest_first = [Pin(gpio, Pin.IN, Pin.PULL_UP) for gpio in reversed(gpios)]
        self._first_key = first_key
        self._all = (1 << len(gpios)) - 1
        self._lap_us = lap_us
        sleep_us(_PULL_UP_US)
        super().__init__(first_key + len(gpios), self._closed(), first_button)

    def scan(self) -> int:
        """Return the keys that went down or up."""
        return self.update(self._closed(), self._lap_us())

    def _closed(self) -> int:
        levels = 0
        for pin in self._highest_first:
            levels = levels << 1 | pin()
        return (levels ^ self._all) << self._first_key
