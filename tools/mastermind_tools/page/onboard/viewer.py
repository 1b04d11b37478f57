"""The browser page's side of the bench: keys by name in, what the module shows out."""

import os

import disk
import plugged_in
from bench import Bench

from mastermind.config import FILE
from mastermind.config.settings import load
from mastermind.links import LINKS
from mastermind_tools.simulation.parts.face import Face

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# Of a long gap, as when the tab was frozen, only the end is run pass by pass.
_IN_FULL_US = 100_000
_STRIDE_US = 60_000_000
# A time limit, a lockout and then the wait for sleep, each at its longest, take 6 hours.
_LONGEST_GAP_US = 7 * 3_600_000_000

_bench: Bench
_face: Face
_shown: "dict[str, object]" = {}


def power_on(config: str, saved: dict[str, str], seed: str) -> None:
    """Start a module that has these settings, its plug-ins, and the `saved` files as hex."""
    global _bench, _face
    for path in disk.paths():
        os.remove(path)
    files = {path: source.hex() for path, source in plugged_in.FILES.items()}
    settings = load(config.encode(), plugged_in.SETTINGS).values
    _face = Face(settings["display"], settings["led_order"])
    _shown.clear()
    _bench = Bench(
        {
            "files": saved | files | {FILE: config.encode().hex()},
            "seed": seed,
            "pins": {name: gpio for name, gpio in settings["pins"].items() if gpio is not None},
            "display": settings["display"],
            "display_address": 0x3C,
            "uptime_us": 0,
            "baud": LINKS[settings["link"]].baud,
        }
    )


def saved_files() -> dict[str, str]:
    return {path: disk.read(path).hex() for path in disk.paths() if path.startswith("saved/")}


def choose(name: str, value: object) -> None:
    """Make one choice, as the menu does when it is saved."""
    from mastermind.features import menu

    app: Any = _bench._module  # noqa: SLF001  # nothing else may reach past the pins
    if app and app.module.config.has_menu() and menu.choose(app.module, {name: value}):
        app.module.say("menu: saved")
        _bench.world.now += 1000  # the features hear of a game given up when time has passed


def contact(key: str, closed: bool) -> None:
    if key in _bench.world.pins:  # a two-button build may have given an LED's pin away
        _bench.perform("contact", _bench.world.pins[key], closed)


def type_line(line: str) -> None:
    _bench.perform("console", (line + "\n").encode().hex())


def changes_in(ms: float) -> "dict[str, Any]":
    """Let time pass, and return what changed."""
    changes: dict[str, Any] = {"tones": []}
    began = _bench.world.now
    for time, kind, value in _pass_time(int(ms * 1000)):
        _face.observe(kind, value)
        if kind == "tone":
            changes["tones"].append(((time - began) / 1000, value))
    # The firmware sends both outputs again and again, so an event is no sign of a change.
    if _is_new("lights", list(_face.lights)):
        changes["lights"] = list(zip(_face.color_names(), _face.lights))
    if _is_new("screen", _face.oled.snapshot()):
        changes["screen"] = {"rows": _face.oled.rows(), "contrast": _face.oled.contrast}
    changes["console"] = _face.take_console()
    changes["stopped"] = _bench.stopped
    return changes


def _pass_time(us: int) -> list[tuple[int, str, object]]:
    events = []
    skipped = min(us, _LONGEST_GAP_US) - _IN_FULL_US
    while skipped > 0:
        stride = min(skipped, _STRIDE_US)
        skipped -= stride
        _bench.world.now += stride
        events += _bench.perform("run", stride + 1000)
    return events + _bench.perform("run", min(us, _IN_FULL_US))


def _is_new(output: str, state: object) -> bool:
    new = _shown.get(output) != state
    _shown[output] = state
    return new
