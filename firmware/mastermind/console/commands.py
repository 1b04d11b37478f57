"""The table of console commands. The first few are after those of the original mod's chat."""

import json
from collections import OrderedDict

from mastermind import VERSION
from mastermind.colors import CODE_LENGTH, LETTERS, NAMES, list_colors, read_colors, spell
from mastermind.console import report
from mastermind.feature import Command as Command
from mastermind.game import PLAYING, REVEALING, SOLVED, UNARMED, Game
from mastermind.scoring import score
from mastermind.secret import HIDDEN, is_fixed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from mastermind.feature import Action as Action
    from mastermind.feature import Module

_LOCKS = {
    UNARMED: "not armed; wait for the bomb to arm the module",
    REVEALING: "locked while the secret is shown; wait for the new game",
    SOLVED: "solved, so locked; a new game needs reset, or in a bomb its controller",
}
# Commands that a feature adds, and what switches it on.
NEEDS = {
    "enable": "the setting game_master",
    "disable": "the setting game_master",
    "record": "a room's setting, such as name or game_master",
    "scores": "the setting scores",
}
_BARE, _CODE = "", " W M Y G"


def _example(form: str, colors: int) -> str:
    """Return a form with colours that this game has."""
    return "".join([" " + LETTERS[led % colors] for led in range(4)]) if form == _CODE else form


def _in_phase(game: Game, *phases: str) -> Game:
    if game.phase not in phases:
        if game.phase == REVEALING and not game.reveals:
            raise ValueError("locked until the strike; wait for the new game")
        raise ValueError(_LOCKS[game.phase])
    return game


def _open_to_moves(module: "Module") -> Game:
    game = _in_phase(module.game, PLAYING)
    if module.refusal:
        raise ValueError(module.refusal)
    return game


def _with_secret(module: "Module", *phases: str) -> Game:
    game = _in_phase(module.game, *phases)
    if not game.secret:
        raise ValueError("there is no secret yet; wait for a player to choose it")
    return game


def _query(module: "Module", code: bytes | None) -> str:
    _open_to_moves(module).query(code)
    return ""


def _set(module: "Module", code: bytes | None) -> str:
    assert code
    _open_to_moves(module).set_leds(code)
    return ""


def _reset(module: "Module", code: bytes | None) -> str:
    game = module.game
    if game.phase == SOLVED:
        if game.in_bomb and not module.settings["game_master"]:
            raise ValueError(_LOCKS[SOLVED])
    elif not (game.phase == REVEALING and module.refusal):  # such a reveal may never end
        _in_phase(game, PLAYING)
    game.start()
    return ""


def _colorblind(module: "Module", code: bytes | None) -> str:
    module.screen.colorblind = not module.screen.colorblind
    module.react()
    return "colorblind: " + ("on" if module.screen.colorblind else "off")


def _status(module: "Module", code: bytes | None) -> str:
    details = [
        "colorblind " + ("on" if module.screen.colorblind else "off"),
        "display " + ("not answering" if module.outputs.display_faulty else "ok"),
        "version " + VERSION,
    ]
    details += filter(None, [feature.describe() for feature in module.features])
    faults = [report.fault_line(fault) for fault in module.faults]
    return report.status_line(module.game, details + faults)


def _help(module: "Module", code: bytes | None) -> str:
    return _help_line(module.commands, module.settings["game_master"], module.game.colors)


def _history(module: "Module", code: bytes | None) -> str:
    game = module.game
    clues = ["{}={},{}".format(spell(guess), *score(game.secret, guess)) for guess in game.queried]
    return "history: " + (" ".join(clues) or "none")


def _settings(module: "Module", code: bytes | None) -> str:
    values = dict(module.settings)
    private = ["secret"] * is_fixed(values["secret"]) + ["prize"] * bool(values["prize"])
    hidden = [] if values["game_master"] else private
    for name in hidden:
        values[name] = HIDDEN
    return "settings: " + json.dumps(
        {"values": values, "given": module.given, "faults": module.faults, "hidden": hidden}
    )


def _stop(module: "Module", code: bytes | None) -> str:
    raise KeyboardInterrupt


def _hint(module: "Module", code: bytes | None) -> str:
    game = _with_secret(module, PLAYING)
    if module.paused:
        raise ValueError(module.refusal)
    led = game.hints
    if led == CODE_LENGTH:
        raise ValueError("every LED has been given away; try solve")
    game.hint()
    return f"hint: LED {led + 1} is {NAMES[game.secret[led]]}"


def _solve(module: "Module", code: bytes | None) -> str:
    _with_secret(module, PLAYING, REVEALING).solve()
    return ""


def _secret(module: "Module", code: bytes | None) -> str:
    if module.settings["secret"] == "player" and module.game.phase != SOLVED:
        raise ValueError("the secret is a player's own; ask that player")
    return "secret: " + spell(_in_phase(module.game, PLAYING, REVEALING, SOLVED).secret)


COMMANDS = OrderedDict(
    (
        ("query", Command(_query, "Queries the LEDs, or the colours given", (_BARE, _CODE))),
        ("set", Command(_set, "Sets the LEDs, LED 1 first", (_CODE,))),
        ("reset", Command(_reset, "Starts a new game")),
        ("colorblind", Command(_colorblind, "Flips colour-blind mode until the next power-on")),
        ("status", Command(_status, "Gives the state of the game and of the module")),
        ("help", Command(_help, "Lists the commands")),
        ("history", Command(_history, "Lists this game's queries with their results")),
        ("settings", Command(_settings, "Gives the settings in force, as JSON")),
        ("stop", Command(_stop, "Stops the module at MicroPython's prompt")),
        ("hint", Command(_hint, "Gives away the next LED", game_master=True)),
        ("solve", Command(_solve, "Solves the module", game_master=True)),
        ("secret", Command(_secret, "Tells the secret", game_master=True)),
    )
)


def _help_line(commands: dict[str, Command], game_master: bool, colors: int) -> str:
    usages = [
        name + _example(form, colors)
        for name, command in commands.items()
        for form in command.forms
        if game_master or not command.game_master
    ]
    return "commands: " + ", ".join(usages) + "; colours: " + list_colors(colors)


HELP = _help_line(COMMANDS, False, len(LETTERS))  # with no settings


def parse(
    line: str, colors: int = len(LETTERS), commands: dict[str, Command] = COMMANDS
) -> tuple[str, bytes | None]:
    """Return a command's name and its colours, or raise ValueError naming the fix."""
    words = line.lower().replace(",", " ").split() or [line]
    name, rest = words[0].replace("colour", "color"), " ".join(words[1:])
    if name not in commands:
        if name in NEEDS:
            raise ValueError(f"{name} needs {NEEDS[name]}; switch that on")
        raise ValueError(f'unknown command "{words[0]}"; try help')
    forms = commands[name].forms
    if not rest and _BARE in forms:
        return name, None
    if _CODE not in forms:
        raise ValueError(f"{name} takes nothing after it")
    code = read_colors(rest, colors)
    if len(code) != CODE_LENGTH:
        example = name + _example(_CODE, colors)
        raise ValueError(f"{name} needs 4 colours, not {len(code)}; try {example}")
    return name, code


def play(game: Game, name: str, code: bytes | None) -> None:
    """Deprecated: carry out `query`, `set` or `reset`. The console runs the rows of COMMANDS."""
    if name == "reset" and game.may_reset():
        game.reset()
    elif name == "query":
        _in_phase(game, PLAYING).query(code)
    elif _in_phase(game, PLAYING) and code:
        game.set_leds(code)
