"""Ready-made games, for the module's menu and the page's form. Each gives the same settings."""

from collections import OrderedDict

from mastermind.config.settings import DEFAULTS

_RULES = ("view", "queries", "colors", "time_limit", "secret", "scores", "sleep", "reset_key")
_ORIGINAL = {name: DEFAULTS[name] for name in _RULES}
_TOY = dict(_ORIGINAL, view="history", scores=True, sleep=10, reset_key="hold")

GAMES = OrderedDict(
    (
        ("Original", _ORIGINAL),
        ("Easy", dict(_TOY, colors=4)),
        ("Classic", _TOY),
        ("Against the clock", dict(_TOY, time_limit=180)),
        ("Two players", dict(_TOY, secret="player", scores=False)),
    )
)
