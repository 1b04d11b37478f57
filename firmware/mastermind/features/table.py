"""The table of optional features. Each is a `Feature`, imported only when it is on."""

from mastermind import import_class
from mastermind.drivers.storage import SealedFile
from mastermind.feature import LAYERS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from mastermind.config import Config
    from mastermind.feature import Feature, Module


class Row:
    """`path` names the class, and `saves_as` its key in the saved game, which must never change."""

    def __init__(
        self, path: str, when: "Callable[[Config], object]", layer: str, saves_as: str = ""
    ) -> None:
        self.path = path
        self.when = when
        self.layer = layer
        self.saves_as = saves_as


def _is_puzzles(config: "Config") -> bool:
    return bool(config["game"] == "puzzles")


def _has_list(config: "Config") -> bool:
    return config["view"] == "history" and not _is_puzzles(config)


def _has_pages(config: "Config") -> object:
    return _has_list(config) or config["scores"] or config["coach"] or config["secret"] == "player"


def _remembers(config: "Config") -> bool:
    """A fault may have hidden the setting, and must not cost a saved game."""
    in_doubt = config.faults and "remember" not in config.given
    return bool(config["remember"] or (in_doubt and SealedFile("game", print).exists()))


# No two rows of one layer draw at the same time, so their order decides nothing that is seen.
FEATURES = (
    Row("notice.Notice", lambda c: c.faults or c.has_plugins, "fault"),
    Row("prize.Prize", lambda c: c["prize"], "prize"),
    Row("enabling.Enabling", lambda c: c["game_master"] or c.wired("enable"), "blank", "Enabling"),
    Row("sleep.Sleep", lambda c: c["sleep"], "blank"),
    Row("lockout.Lockout", lambda c: c["lockout"], "modal"),
    Row("menu_key.MenuKey", lambda c: c.has_menu(), "modal"),
    Row("after_game.AfterGame", _has_pages, "result"),
    Row("scores.Scores", lambda c: c["scores"], "result", "Scores"),
    Row("build.Build", lambda c: c["controls"] == "auto" and not c.in_bomb(), "question"),
    Row("two_players.TwoPlayers", lambda c: c["secret"] == "player", "prompt", "TwoPlayers"),
    Row("history.History", _has_list, "view"),
    Row("puzzles.Puzzles", _is_puzzles, "view", "Puzzles"),
    Row("verdict.Verdict", lambda c: not (c["feedback"] or _has_list(c)), "view"),
    Row("coach.Coach", lambda c: c["coach"], "behind"),
    Row("time_limit.TimeLimit", lambda c: c["time_limit"], "behind", "TimeLimit"),
    Row("staff_wires.StaffWires", lambda c: c.wired("hint", "solve", "restart"), "behind"),
    Row("record.Record", lambda c: c["name"] or c.guards_something(), "behind", "Record"),
    Row("saved_game.SavedGame", _remembers, "behind"),
)


def add_features(module: "Module", plugins: "list[Feature]") -> None:
    """Within a layer, a plug-in comes before our own features."""
    own = []
    for row in FEATURES:
        if row.when(module.config):
            feature = import_class("mastermind.features." + row.path)(module)
            feature.layer, feature.saves_as = row.layer, row.saves_as
            own.append(feature)
    every = plugins + own
    module.features += [feature for layer in LAYERS for feature in every if feature.layer == layer]
    # A plug-in that fails at a win must have done so before that win is shown.
    module.hearers += [feature for feature in own if feature.hears_first] + plugins
    module.hearers += [feature for feature in own if not feature.hears_first]
    if not _remembers(module.config):
        SealedFile("game", module.say).remove()  # or an old solve could come back with `remember`
