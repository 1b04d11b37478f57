"""The browser page's side of the bench: keys by name in, what the face shows out."""

import json
import os

from bench import Bench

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
_FOLDER = 0x4000
_RUNTIME_FILES = os.listdir()

_bench: Bench
_face: Face
_shown: "dict[str, object]" = {}


def power_on(config: str, seed: str) -> None:
    global _bench, _face
    settings = load(config.encode()).values
    _face = Face(settings["display"], settings["led_order"])
    _shown.clear()
    _bench = Bench(
        {
            "config": config.encode().hex(),
            "seed": seed,
            "pins": {name: gpio for name, gpio in settings["pins"].items() if gpio is not None},
            "display": settings["display"],
            "display_address": 0x3C,
            "uptime_us": 0,
            "baud": LINKS[settings["link"]].baud,
        }
    )


def forget() -> None:
    """Remove all that the firmware has saved, so that the next power-on is that of a new module."""
    for name in os.listdir():
        if name not in _RUNTIME_FILES:
            _remove(name)


def _remove(path: str) -> None:
    if os.stat(path)[0] & _FOLDER:
        for name in os.listdir(path):
            _remove(f"{path}/{name}")
        os.rmdir(path)
    else:
        os.remove(path)


def install(config: str) -> None:
    """Make this a new module, with these settings."""
    forget()
    with open("config.json", "w") as file:
        file.write(config)


def installed() -> str:
    """Return the module's config.json, which its menu may have changed."""
    with open("config.json") as file:
        return str(file.read())


def contact(key: str, closed: bool) -> None:
    if key in _bench.world.pins:  # a two-button build may have given an LED's pin away
        _bench.perform("contact", _bench.world.pins[key], closed)


def type_line(line: str) -> None:
    _bench.perform("console", (line + "\n").encode().hex())


def run(ms: float) -> str:
    """Deprecated: let time pass, and return what changed, as JSON. The page calls `page_calls`."""
    return json.dumps(changes_in(ms))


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
