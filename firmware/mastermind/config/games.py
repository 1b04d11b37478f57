"""The table of games. Each gives the defaults of other settings."""

from collections import OrderedDict

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_TOY = {"sleep": 10, "reset_key": "hold"}
_CLASSIC = dict(_TOY, view="history", coach=True, scores=True)

GAMES: "OrderedDict[str, dict[str, Any]]" = OrderedDict(
    (
        ("original", {}),
        ("classic", _CLASSIC),
        ("easy", dict(_CLASSIC, colors=4)),
        ("two-players", dict(_CLASSIC, secret="player", scores=False)),
        ("puzzles", _TOY),
        ("lock", {"queries": 1, "feedback": False, "lockout": 60}),
    )
)
TITLES = {
    "original": "Original",
    "classic": "Classic",
    "easy": "Easy",
    "two-players": "Two players",
    "puzzles": "Puzzles",
    "lock": "Code lock",
}
