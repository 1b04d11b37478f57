"""`remember`: keeps the game and the other features' snapshots through a power cut."""

import json

from mastermind.colors import CODE_LENGTH, LETTERS, read_colors, spell
from mastermind.drivers.storage import WRONG_SHAPE, SealedFile, whole
from mastermind.feature import Feature, Module
from mastermind.game import (
    ALL_WHITE,
    CHANGED,
    FADED,
    POWER_ON,
    RESUMED,
    REVEALED,
    REVEALING,
    SOLVED,
    STARTED,
    STILL_SOLVED,
    UNARMED,
    Game,
)
from mastermind.scoring import score

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_VERSION = 2
_RULES = ("secret", "queries", "colors", "link")  # under other values of these, it is another game
_NOT_WORTH_A_WRITE = (CHANGED, FADED, REVEALED)
# A clock that matters is saved at least this often, so a power-on charges it this much.
CHARGE_MS = 30_000
_DUE_MS, _OVERDUE_MS = 24_000, 29_000
_LULL_MS = 1500  # a save could swallow a quick tap


def snapshot_of(game: Game) -> "dict[str, Any]":
    lost = game.phase == REVEALING
    dealt = {"colors": game.colors, "given": " ".join([spell(clue[0]) for clue in game.given])}
    return (dealt if game.given else {}) | {
        "secret": spell(game.secret),
        # In a reveal the LEDs are changing, and the last guess is what must come back.
        "leds": spell((game.last or ALL_WHITE) if lost else game.leds),
        "queries": " ".join([spell(clue[0]) for clue in game.guesses]),
        "last": spell(game.last),
        "hints": game.hints,
        "begun": game.begun,
        "solved": game.phase == SOLVED,
        "lost": lost,
    }


def resume(game: Game, saved: "dict[str, Any]") -> None:
    """Make a new game stand as a snapshot says. One that no game could have given raises."""
    game.colors = whole(saved.get("colors", game.colors), len(LETTERS))
    given = [_code(guess, game) for guess in saved.get("given", "").split()]
    secret, leds, last = (_code(saved[name], game) for name in ("secret", "leds", "last"))
    queried = [_code(guess, game) for guess in saved["queries"].split()]
    hints = whole(saved["hints"], CODE_LENGTH)
    begun, solved, lost = (saved[name] for name in ("begun", "solved", "lost"))
    sound = (
        all(type(flag) is bool for flag in (begun, solved, lost))
        and leds
        and len(set(queried)) == len(queried) <= game.rules.queries
        and bool(given) == bool(game.given)
        and (given or (last in queried if queried else not last))
        and (secret or not (queried or hints or solved or lost or game.secret))
    )
    if not sound:
        raise ValueError
    game.given = [(guess,) + score(secret, guess) for guess in given]
    game.guesses = [(guess,) + score(secret, guess) for guess in queried]
    game.secret, game.leds, game.last = secret, bytearray(leds), last
    game.left -= len(queried)
    game.hints, game.begun = hints, begun
    game.result = score(secret, last) if last in queried else None
    game.events[:] = [RESUMED, CHANGED]
    if solved:
        game.phase = SOLVED
        game.events.append(STILL_SOLVED)
    elif lost or not game.left:  # it has its reveal again, and then its strike
        game.phase = REVEALING


def _code(letters: str, game: Game) -> bytes:
    code = read_colors(letters, game.colors)
    if len(code) not in (0, CODE_LENGTH):
        raise ValueError
    return code


def _from_version_1(saved: "dict[str, Any]") -> "dict[str, Any]":
    last = saved["queries"].rpartition(" ")[2]
    return dict(saved, version=2, last=last, begun=bool(last), lost=False, features={})


class SavedGame(Feature):
    hears_first = True

    def __init__(self, module: Module) -> None:
        super().__init__(module)
        self._file = SealedFile("game", module.say)
        self._rules = " ".join([str(module.settings[name]) for name in _RULES])
        # So that a win in a puzzle, or in a game from the menu, cannot come back as the owner's.
        self._rules += " puzzles" * (module.settings["game"] == "puzzles")
        if module.config.lines_off():
            self._rules += " menu {game} {time_limit}".format(**module.settings)
        self._settled = False  # in a bomb, the link first has to say if the round is the same
        self._written = ""
        self._saved_begun = False
        self._unsaved_ms = 0

    def hear(self, events: list[int]) -> None:
        module, game = self.module, self.game
        if not self._settled:
            self._settled = True
            if STARTED in events and game.started_by == POWER_ON:
                self._resume()
                if RESUMED in events or game.rules.shut:  # a fault must not cost the old game
                    return
        for event in events:
            module.unsaved |= event not in _NOT_WORTH_A_WRITE

    def advance(self, ms: int) -> None:
        module = self.module
        if module.clock.matters and module.clock.is_running() and not module.paused:
            self._unsaved_ms += ms
            is_due = self._unsaved_ms >= _DUE_MS or self.game.begun > self._saved_begun
            if (is_due and module.quiet_ms >= _LULL_MS) or self._unsaved_ms >= _OVERDUE_MS:
                module.unsaved = True

    def work(self) -> bool:
        file = self._file
        if file.drafted:
            file.commit()
        elif self.module.unsaved and self._settled:
            self.module.unsaved = False
            self._unsaved_ms, self._saved_begun = 0, self.game.begun
            if not self._begin_save():
                return False
        else:
            return False
        if file.faulty and not file.drafted:
            self._forget()  # an old game must not come back in this one's place: it may be solved
        return True

    def _begin_save(self) -> bool:
        if self.game.phase == UNARMED:  # the round is over
            self._forget()
            return True
        features = {each.saves_as: each.snapshot() for each in self.module.features}
        kept = {name: snapshot for name, snapshot in features.items() if snapshot is not None}
        saved = dict(snapshot_of(self.game), version=_VERSION, rules=self._rules, features=kept)
        text = json.dumps(saved)
        if text == self._written:
            return False
        self._written = text
        self._file.draft([text[:-1]])
        return True

    def _forget(self) -> None:
        self._written = ""
        self._file.remove()

    def _resume(self) -> None:
        module, game = self.module, self.game
        fresh = game.copy()
        try:
            saved = self._file.read()
            if saved["version"] == 1:
                saved = _from_version_1(saved)
            if saved["version"] != _VERSION or saved["rules"] != self._rules:
                return
            resume(game, saved)
            for feature in module.features:
                feature.restore(saved["features"].get(feature.saves_as))
        except WRONG_SHAPE + (MemoryError,):
            game.become(fresh)
            game.events[:] = [STARTED]
        module.clock.hear(game.events)
        self._saved_begun = game.begun
        paused = any(feature.pauses for feature in module.features)
        if module.clock.matters and module.clock.is_running() and not paused:
            module.clock.advance(CHARGE_MS)
            module.unsaved = True
