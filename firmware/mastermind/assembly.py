"""The one place where settings, pins and parts are put together."""

import time

from machine import Pin
from neopixel import NeoPixel

from mastermind import VERSION, PassingImports, import_class
from mastermind.app import App
from mastermind.colors import read_colors
from mastermind.console import Console, report
from mastermind.controls import KEYS, QUERY, RESET, Controls
from mastermind.display.screen import Screen
from mastermind.drivers.buzzer import Buzzer
from mastermind.drivers.i2c import Bus
from mastermind.drivers.keys import Keys
from mastermind.drivers.lights import LIGHTS, Lights
from mastermind.drivers.lines import Lines
from mastermind.drivers.oled import Oled
from mastermind.drivers.stopwatch import stopwatch
from mastermind.features import switched_on
from mastermind.game import Game
from mastermind.links import LINKS, Link
from mastermind.parts import Parts
from mastermind.secret import is_fixed, secret_source

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from mastermind.console import Stream
    from mastermind.selftest import SelfTest


def assemble(usb: "Stream", entropy: "Callable[[int], bytes]") -> "App | SelfTest":
    with PassingImports():
        settings, faults, given = _read_settings()
        blocks = _bus_blocks(settings["pins"])
    parts = _make_parts(settings, blocks, usb)
    try:
        module = _make_module(parts, settings, faults, given, entropy)
    except KeyboardInterrupt:
        parts.stop()  # the LEDs may be lit already
        raise
    # Last, and not in the self-test, so that there is always a way in.
    if settings["game_master"] and isinstance(module, App):
        usb.ignore_ctrl_c()
    return module


def _make_module(
    parts: Parts,
    settings: "dict[str, Any]",
    faults: list[str],
    given: list[str],
    entropy: "Callable[[int], bytes]",
) -> "App | SelfTest":
    parts.console.say("Mastermind Restricted " + VERSION)
    for fault in faults:
        parts.console.say(report.fault_line(fault))

    held = parts.keys.down
    if held >> QUERY & 1:
        from mastermind.selftest import SelfTest

        return SelfTest(parts, settings["pins"])

    def start_again() -> None:
        """Take up the settings of play afresh. Those of the wiring wait for a power-on."""
        with PassingImports():
            new, faults, given = _read_settings()
        parts.lights.set_brightness(new["brightness"])
        game, controls, screen = _make_play(parts, new, entropy)
        game.events.clear()
        game.start()  # as the staff's reset, so that no remembered game comes back
        app.begin(game, controls, screen, faults, new, given, switched_on(new))
        app.module.start_again = start_again

    game, controls, screen = _make_play(parts, settings, entropy)
    screen.colorblind ^= bool(held >> RESET & 1)
    app = App(parts, game, controls, screen, faults, settings, given, None, switched_on(settings))
    app.module.start_again = start_again
    if faults:
        from mastermind.display.text import fault_notice

        screen.show_notice(fault_notice(faults))
    return app


def _make_play(
    parts: Parts, settings: "dict[str, Any]", entropy: "Callable[[int], bytes]"
) -> tuple[Game, Controls, Screen]:
    parts.buzzer.play(())
    parts.buzzer.muted = not settings["sound"]
    game = _make_game(settings, entropy)
    two_button = settings["controls"] == "two-button"
    return game, Controls(game, two_button), Screen(parts.oled, settings["colorblind"], two_button)


def _make_game(settings: "dict[str, Any]", entropy: "Callable[[int], bytes]") -> Game:
    fixed = read_colors(settings["secret"]) if is_fixed(settings["secret"]) else b""
    random = settings["secret"] == "random"
    return Game(
        secret_source(entropy, settings["colors"]) if random else (lambda: fixed),
        in_bomb=settings["link"] != "none",
        queries=settings["queries"],
        colors=settings["colors"],
        reveals=not fixed,  # it is the next game's secret too
        keeps_solve=settings["game_master"] or settings["pins"]["restart"] is not None,
        keeps_queries=bool(fixed and (settings["lockout"] or settings["time_limit"])),
        keeps_hints=bool(fixed),
    )


def _read_settings() -> "tuple[dict[str, Any], list[str], list[str]]":
    from mastermind.config.settings import load

    try:
        with open("config.json", "rb") as file:
            from mastermind.config.file import MAX_BYTES

            size = file.seek(0, 2)  # after the menu, the heap may have no gap of MAX_BYTES
            file.seek(0)
            raw: bytes | None = bytes(file.read(min(size, MAX_BYTES + 1)))
    except OSError:
        raw = None
    config = load(raw)
    return config.values, [str(fault) for fault in config.faults], config.given


def _bus_blocks(pins: dict[str, int]) -> tuple[int, int]:
    """Return the chip's I2C controller and UART that have these pins."""
    from mastermind.config.pins import i2c_block, uart_block

    uart = uart_block(pins["tx"], pins["rx"]) if "tx" in pins and "rx" in pins else 0
    return i2c_block(pins["sda"], pins["scl"]) or 0, uart or 0


def _make_parts(settings: "dict[str, Any]", blocks: tuple[int, int], usb: "Stream") -> Parts:
    pins = settings["pins"]
    i2c, uart = blocks
    lines = Lines(pins["strike"], pins["solved"])
    first_key = QUERY if settings["controls"] == "two-button" else 0
    keys = Keys(
        [pins[name] for name in KEYS[first_key:]],
        first_key,
        stopwatch(time.ticks_us, time.ticks_diff),
    )
    bus = Bus(i2c, pins["sda"], pins["scl"])
    pixels = NeoPixel(pins["led_data"], LIGHTS, auto_write=False, pixel_order=settings["led_order"])
    return Parts(
        keys,
        Lights(pixels, settings["brightness"]),
        Oled(bus, settings["display"], settings["upside_down"]),
        Buzzer(pins["buzzer"]),
        lines,
        Console(usb),
        _make_link(settings["link"], settings["address"], pins, uart),
        stopwatch(time.ticks_ms, time.ticks_diff),
    )


def _make_link(name: str, address: int, pins: dict[str, int], uart: int) -> Link:
    """Import only the link in use: the others would cost memory and start-up time."""
    kind = LINKS[name]
    make: Callable[..., Link] = import_class(kind.path)
    if not kind.baud:
        return make(*[Pin(pins[use], Pin.IN, Pin.PULL_UP).value for use in kind.pins])

    from mastermind.drivers.uart import Port

    return make(Port(uart, pins["tx"], pins["rx"], kind.baud), address)
