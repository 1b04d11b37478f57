"""The table of settings, and reading them. A fault costs only the setting that has it."""

from mastermind.config import file as config_file
from mastermind.config import pins as pinout
from mastermind.config import validators
from mastermind.config.file import spell_key as spell_key
from mastermind.config.validators import between, one_of, switch
from mastermind.drivers.panels import DISPLAYS
from mastermind.links import LINKS
from mastermind.secret import HIDDEN as HIDDEN
from mastermind.secret import PRIVATE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

    from mastermind.config.validators import Validator, Values


# The purposes by which a form or a page of the manual sorts settings and pins.
GROUPS = (("game", "The game"), ("room", "A room"), ("bomb", "A bomb"), ("parts", "The parts"))


class Setting:
    """`menu` is what the module's own menu offers: a title, and then the values."""

    def __init__(
        self,
        name: str,
        default: "Any",
        validator: "Validator",
        help: str,
        group: str = "game",
        menu: "tuple[Any, ...]" = (),
    ) -> None:
        self.name = name
        self.default = default
        self.validator = validator
        self.help = help
        self.group = group
        self.menu = menu
        self.choices: tuple[str, ...] = ()


def choice(
    name: str,
    choices: "Iterable[str]",
    help: str,
    group: str = "game",
    menu: "tuple[Any, ...]" = (),
) -> Setting:
    """Return a setting that is one of a few words, the first by default."""
    words = tuple(choices)
    setting = Setting(name, words[0], one_of(words), help, group, menu)
    setting.choices = words
    return setting


# A validator may depend on the rows above its own.
# fmt: off
SETTINGS = (
    choice("controls", ("led-keys", "two-button"), "A key under each LED, or just two buttons",
           "parts"),
    Setting("upside_down", True, switch,
            "Turn the display, as the original does; off suits a build with LED 1 on the left",
            "parts"),
    Setting("colorblind", False, switch, "Show each LED's letter on the display",
            menu=("LED letters", False, True)),
    Setting("brightness", 20, between(1, 100, "%"), "Of the LEDs, 1 to 100 percent",
            menu=("Brightness %", 5, 10, 20, 40, 70, 100)),
    Setting("sound", True, switch, "Clicks, the chime and the strike's buzz",
            menu=("Sound", True, False)),
    Setting("queries", 12, between(1, 99), "Queries in a game, 1 to 99",
            menu=("Queries", 5, 6, 8, 10, 12, 20)),
    Setting("colors", 6, between(2, 6), "Play with the first 2 to 6 of W M Y G R B",
            menu=("Colours", 2, 3, 4, 5, 6)),
    Setting("secret", "random", validators.secret,
            "Random, player (one player sets it for another), or four colours such as GYGM",
            menu=("Secret from", "random", "player")),
    choice("view", ("original", "history"), "Three numbers, or a list of the game's queries",
           menu=("View", "original", "history")),
    Setting("time_limit", 0, between(0, 3600, "s"), "Seconds for a game, up to 3600; 0 for none",
            menu=("Time limit", 0, 60, 120, 180, 300, 600)),
    Setting("scores", False, switch, "Keep wins, the streak and best games",
            menu=("Scores", False, True)),
    Setting("sleep", 0, between(0, 240, "min"),
            "Go dark after so many minutes with no press, up to 240; 0 for never",
            menu=("Sleep after", 0, 2, 5, 10, 30, 60)),
    choice("reset_key", ("press", "hold", "off"), "What it takes for players to start a new game",
           menu=("Reset key", "press", "hold")),
    Setting("menu", True, switch, "Holding Reset for 4 s opens a menu; never in a room or a bomb"),
    Setting("remember", False, switch, "Keep the game through a power cut",
            menu=("Save the game", False, True)),
    Setting("game_master", False, switch, "Allow the staff's commands, and guard a solve", "room"),
    Setting("feedback", True, switch, "Show a miss's counts; off, it is only wrong", "room"),
    Setting("lockout", 0, between(0, 3600, "s"),
            "Seconds of dead keys after a strike or a power-on, up to 3600; 0 for none", "room"),
    Setting("prize", None, validators.prize, "Up to 16 characters to show on a solve", "room"),
    Setting("enabled", True, switch, "Off, each run waits for the enable command or wire", "room"),
    Setting("name", None, validators.name, "Tells modules apart: up to 20 of a-z 0-9 _ -", "room"),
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


def parse(raw: bytes) -> "tuple[Values, list[str]]":
    """Return every setting, given the bytes of config.json, and a line for each fault."""
    return load(raw)[:2]


def load(raw: bytes) -> "tuple[Values, list[str], list[str]]":
    """As `parse`, and then the names that the file gives a good value, such as `pins.query`."""
    faults: list[str] = []
    written = {spell_key(key): value for key, value in config_file.read(raw, faults).items()}
    for key in sorted([key for key in written if key not in DEFAULTS]):
        faults.append(f"unknown key {_quote_key(key)}; correct or remove it")
    private = [str(written[name]).lower() for name in PRIVATE if written.get(name)]

    values = dict(DEFAULTS)
    given = []
    for setting in SETTINGS:
        name = setting.name
        if name in written:
            try:
                values[name] = setting.validator(written[name], values)
                given.append(name)
            except ValueError as wanted:
                # Players can read a fault, and a mistyped secret is most of the real one.
                hide = name in PRIVATE or str(written[name]).lower() in private
                found = "not valid" if hide else _quote(written[name])
                faults.append(f"{name} is {found}; use {wanted}")

    if "address" not in given:
        values["address"] = LINKS[values["link"]].default_address
    board = pinout.BOARDS[values["board"]]
    chosen = _chosen_pins(values["pins"] if "pins" in given else {}, board, faults)
    values["pins"] = pinout.assign(chosen, _unused_pins(values), faults, board.pins)
    for name, fault in _contradictions(values):
        faults.append(fault)
        values[name] = DEFAULTS[name]
        given.remove(name)
    given = [name for name in given if name != "pins"] + ["pins." + name for name in sorted(chosen)]
    return values, faults, given


def _contradictions(values: "Values") -> list[tuple[str, str]]:
    """Return each setting that the others make senseless, with its fault."""
    found = []
    if values["secret"] == "player" and (values["link"] != "none" or values["prize"]):
        found.append(("secret", "secret cannot be player with a link or a prize; change one"))
    if not (values["enabled"] or values["game_master"] or values["pins"]["enable"] is not None):
        found.append(("enabled", "enabled is false for good; add game_master or pins.enable"))
    return found


def _chosen_pins(written: "Values", board: pinout.BoardType, faults: list[str]) -> "Values":
    chosen: Values = {}
    for key in sorted(written, key=str):
        name, text = spell_key(key), str(written[key]).strip().lower()
        gpio = validators.whole_number(text.replace("gpio", "").replace("gp", ""))
        if name not in pinout.DEFAULT_PINS:
            faults.append(f"unknown pin {_quote_key(name)}; correct or remove it")
        elif text == "none" and name in pinout.OPTIONAL_PINS:
            chosen[name] = None
        elif board.allows(gpio):
            chosen[name] = gpio
        else:
            allowed = " or ".join([f"{first} to {last}" for first, last in board.spans])
            if name in pinout.OPTIONAL_PINS:
                allowed += ", or none"
            faults.append(f"pin {name} is {_quote(written[key])}; use {allowed}")
    return chosen


def _unused_pins(values: "Values") -> list[str]:
    of_links = {name for link in LINKS.values() for name in link.pins}
    unused = [name for name in of_links if name not in LINKS[values["link"]].pins]
    return unused + (["led1", "led2", "led3", "led4"] if values["controls"] == "two-button" else [])


def _quote_key(key: str) -> str:
    """With a colon missing, a key may have run into its value, as in `"secret GYGM": 1`."""
    for name in PRIVATE:
        if name in key[:-2]:
            key = key[: key.index(name)] + name + "..."
    return _quote(key)


def _quote(value: object) -> str:
    text = str(value)[:24].lower()
    return '"' + "".join([c if " " <= c <= "~" else "?" for c in text]) + '"'
