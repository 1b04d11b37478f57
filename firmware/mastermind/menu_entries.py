"""What the menu offers, from the table of settings, and what the player has picked."""

from mastermind.config.games import GAMES
from mastermind.sheet import clock_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_GAME, _CLEAR = "game", "clear scores"  # entries that are no settings
_OWN_GAME = "Your own"


def _label(name: str, value: "Any") -> str:
    if name == _CLEAR:
        return "yes" if value else "no"
    if isinstance(value, bool):
        return "on" if value else "off"
    if name == "time_limit":
        return clock_text(value) if value else "none"
    if name == "sleep":
        return f"{value} min" if value else "never"
    return str(value)


class Entries:
    def __init__(self, settings: "dict[str, Any]") -> None:
        self._before = settings
        self._rows: list[tuple[str, str, list[Any]]] = [(_GAME, "Game", list(GAMES))]
        self._rows.append((_CLEAR, "Clear the scores", [False, True]))
        self._picked = dict(settings)
        self._picked[_CLEAR] = False
        self._at = 0

    def next_entry(self) -> None:
        self._at = (self._at + 1) % len(self._rows)

    def next_value(self) -> None:
        name, _, values = self._rows[self._at]
        value = self._value(name)
        value = values[(values.index(value) + 1) % len(values) if value in values else 0]
        self._picked.update(GAMES[value] if name == _GAME else {name: value})

    def shown(self) -> tuple[str, str, str]:
        """Return the entry's title, its place in the list, and its value."""
        name, title, _ = self._rows[self._at]
        return title, f"{self._at + 1}/{len(self._rows)}", _label(name, self._value(name))

    def changes(self) -> "dict[str, Any]":
        picked = self._picked
        return {name: picked[name] for name, was in self._before.items() if picked[name] != was}

    def clears_scores(self) -> bool:
        return bool(self._picked[_CLEAR])

    def _value(self, name: str) -> "Any":
        if name != _GAME:
            return self._picked[name]
        for title, rules in GAMES.items():
            if all(self._picked[setting] == value for setting, value in rules.items()):
                return title
        return _OWN_GAME
