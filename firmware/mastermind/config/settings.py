"""The table of settings, and what is in force once config.json has had its say."""

from mastermind.config import Config, Fault, is_fixed, validators
from mastermind.config import pins as pinout
from mastermind.config.games import GAMES
from mastermind.config.validators import between, one_of, switch
from mastermind.drivers.panels import DISPLAYS
from mastermind.links import LINKS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

    from mastermind.config.validators import Validator, Values


# The purposes by which a form or a page of the manual sorts settings and pins.
GROUPS = (("game", "The game"), ("room", "The room"), ("parts", "The build"), ("bomb", "A bomb"))
_MOST_FAULTS = 10  # more would crowd the rest out of the console's backlog


class Setting:
    def __init__(
        self, name: str, default: "Any", validator: "Validator", help: str, group: str = "game"
    ) -> None:
        self.name = name
        self.default = default
        self.validator = validator
        self.help = help
        self.group = group
        self.choices: tuple[str, ...] = ()


def choice(name: str, choices: "Iterable[str]", help: str, group: str = "game") -> Setting:
    """Return a setting that is one of a few words, the first by default."""
    words = tuple(choices)
    setting = Setting(name, words[0], one_of(words), help, group)
    setting.choices = words
    return setting


# A validator may depend on the rows above its own.
# fmt: off
SETTINGS = (
    choice("game", GAMES, "A whole game: it gives the defaults of other settings"),
    Setting("queries", 12, between(1, 99), "Queries in a game, 1 to 99"),
    Setting("colors", 6, between(2, 6), "Play with the first 2 to 6 of W M Y G R B"),
    Setting("secret", "random", validators.secret,
            "Random, player (one player sets it for another), or four colours such as GYGM"),
    choice("view", ("original", "history"), "Three numbers, or a list of the game's queries"),
    Setting("coach", False, switch, "Show how many codes still fit, and review each game"),
    Setting("time_limit", 0, between(0, 3600, "s"), "Seconds for a game, up to 3600; 0 for none"),
    Setting("scores", False, switch, "Keep wins, the streak and best games"),
    Setting("remember", False, switch, "Keep the game through a power cut"),
    Setting("sleep", 0, between(0, 240, "min"),
            "Go dark after so many minutes with no press, up to 240; 0 for never"),
    choice("reset_key", ("press", "hold", "off"), "What it takes for players to start a new game"),
    Setting("menu", True, switch, "Holding Reset for 4 s opens a menu; never in a room or a bomb"),
    Setting("colorblind", False, switch, "Show each LED's letter on the display"),
    Setting("brightness", 20, between(1, 100, "%"), "Of the LEDs, 1 to 100 percent"),
    Setting("sound", True, switch, "Clicks, the chime and the strike's buzz"),

    Setting("game_master", False, switch, "Allow the staff's commands, and guard a solve", "room"),
    Setting("feedback", True, switch, "Show a miss's counts; off, it is only wrong", "room"),
    Setting("lockout", 0, between(0, 3600, "s"),
            "Seconds of dead keys after a strike or a power-on, up to 3600; 0 for none", "room"),
    Setting("prize", None, validators.prize, "Up to 16 characters to show on a solve", "room"),
    Setting("enabled", True, switch, "Off, each run waits for the enable command or wire", "room"),
    Setting("name", None, validators.name, "Tells modules apart: up to 20 of a-z 0-9 _ -", "room"),

    choice("controls", ("auto", "led-keys", "two-button"),
           "A key under each LED, or just two buttons; with auto, the module finds out", "parts"),
    Setting("upside_down", True, switch,
            "Turn the display, as the original does; off suits a build with LED 1 on the left",
            "parts"),
    choice("display", DISPLAYS, "The panel; most 1.3-inch ones are sh1106", "parts"),
    Setting("led_order", "GRB", validators.led_order, "The LEDs' channels, such as RGB or GRBW",
            "parts"),
    choice("link", LINKS, "How the module talks to a bomb", "bomb"),
    Setting("address", 1, validators.link_address, "On a serial link; the link decides the range",
            "bomb"),
    choice("board", pinout.BOARDS, "Decides the default pins, and which are allowed", "parts"),
    Setting("pins", pinout.DEFAULT_PINS, validators.pin_table, "The GPIO of each part", "parts"),
)
# fmt: on
DEFAULTS: "Values" = {setting.name: setting.default for setting in SETTINGS}


def load(raw: bytes | None, extra: "Values | None" = None) -> Config:
    """Return the settings, given the bytes of config.json, or None if there is no such file.

    `extra` has the plug-ins' own settings, each with its default.
    """
    extra = {
        name: value
        for name, value in (extra or {}).items()
        if validators.spell_key(name) not in DEFAULTS
    }
    faults: list[Fault] = []
    chosen, pins = ({}, {}) if raw is None else _choices(raw, extra, faults)
    values = dict(extra, **_in_force(chosen))
    values["pins"] = pinout.assign(pins, _unused_pins(values), pinout.BOARDS[values["board"]].pins)
    given = sorted(chosen) + ["pins." + name for name in sorted(pins)]
    config = Config(values, given, faults[:_MOST_FAULTS])
    of_game = GAMES[values["game"]]
    config.from_game = sorted(
        [name for name in of_game if name not in chosen and values[name] == of_game[name]]
    )
    if values["scores"] and "scores" in config.from_game and "remember" not in chosen:
        config.from_game.append("remember")
    return config


def _choices(raw: bytes, extra: "Values", faults: list[Fault]) -> "tuple[Values, Values]":
    """Return the settings and the pins that the file gives a good value."""
    from mastermind.config import checks, file  # only now: start-up is quicker without

    as_declared = {validators.spell_key(name): name for name in extra}
    written = {as_declared.get(key, key): value for key, value in file.read(raw, faults).items()}
    private = checks.private_texts(written)
    rows = [(setting.name, setting.default, setting.validator) for setting in SETTINGS]
    rows += [(name, extra[name], validators.like(extra[name])) for name in sorted(extra)]
    chosen = checks.good_values(written, rows, private, faults)

    values = _in_force(chosen)
    board, unused = pinout.BOARDS[values["board"]], _unused_pins(values)
    pins = checks.good_pins(chosen.pop("pins", {}), board, unused, private, faults)
    while fault := checks.contradiction(values, chosen, pins):
        faults.append(fault)
        del chosen[fault.key]
        values = _in_force(chosen)
    if values["game"] == "lock":
        checks.require_secret(values, faults)
    return chosen, pins


def _in_force(chosen: "Values") -> "Values":
    """Return the chosen values, with the defaults that follow from them."""
    is_lock = is_fixed(chosen.get("secret", "random")) and (
        chosen.get("queries") == 1 or chosen.get("feedback") is False
    )
    values = dict(DEFAULTS, game=chosen.get("game", "lock" if is_lock else "original"))
    values.update(GAMES[values["game"]])
    values.update(chosen)
    values["remember"] = chosen.get("remember", values["scores"])
    values["address"] = chosen.get("address", LINKS[values["link"]].default_address)
    values["coach"] = values["coach"] and values["feedback"]
    return values


def _unused_pins(values: "Values") -> list[str]:
    of_links = {name for link in LINKS.values() for name in link.pins}
    unused = [name for name in of_links if name not in LINKS[values["link"]].pins]
    return unused + (["led1", "led2", "led3", "led4"] if values["controls"] == "two-button" else [])
