"""All that the page may ask of the firmware, with JSON going in and out."""

import json

import settings_form
import viewer

from mastermind import colors, controls
from mastermind.config import settings
from mastermind.config.games import GAMES
from mastermind.config.pins import PINS
from mastermind.display import screen
from mastermind.features import menu_key
from mastermind.secret import PRIVATE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


def facts() -> "dict[str, Any]":
    return {
        "fields": settings_form.fields(),
        "groups": settings.GROUPS,
        "defaults": settings_form.flatten(settings.DEFAULTS),
        "private": PRIVATE,
        "games": [{"name": name, "values": values} for name, values in GAMES.items()],
        "wires": [
            {"name": name, "help": use.help}
            for name, use in PINS.items()
            if use.is_input and name not in controls.KEYS and use.group != "bomb"
        ],
        "colors": [
            {"letter": letter, "name": name, "channels": channels}
            for letter, name, channels in zip(colors.LETTERS, colors.NAMES, colors.CHANNELS)
        ],
        "queryHoldMs": controls.HOLD_MS[controls.QUERY],
        "resetHoldMs": controls.HOLD_MS[controls.RESET],
        "menuHoldMs": menu_key.OPEN_MS,
        "dimMs": screen.DIM_MS,
        "darkMs": screen.OFF_MS,
    }


_CALLS: "dict[str, Callable[..., object]]" = {
    "facts": facts,
    "judge": settings_form.judge,
    "from_file": settings_form.from_file,
    "from_answer": settings_form.from_answer,
    "merge": settings_form.merge,
    "install": viewer.install,
    "installed": lambda: settings_form.from_file(viewer.installed().encode().hex()),
    "power_on": lambda seed: viewer.power_on(viewer.installed(), seed),
    "contact": viewer.contact,
    "type_line": viewer.type_line,
    "run": viewer.changes_in,
}


def call(name: str, arguments: str) -> str:
    return json.dumps(_CALLS[name](*json.loads(arguments)))
