"""`scores`: wins, the streak and the best games, for each choice of colours and queries."""

import json

from mastermind.display.canvas import LINE, Canvas, clock_text, count_text
from mastermind.drivers.storage import whole
from mastermind.feature import Command, Feature, Module
from mastermind.features.score_file import BESTS, COUNTS, ScoreFile, no_scores, summary
from mastermind.game import (
    GIVEN_UP,
    LOST,
    PLAYING,
    SCORES_CLEARED,
    SET_UP,
    STARTED,
    TAKEN_BACK,
    WON,
    Game,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from mastermind.feature import Page

_SHORT_OF_MEMORY = "scores.json: not saved, memory is short; switch off a feature"


class Scores(Feature):
    def __init__(self, module: Module) -> None:
        super().__init__(module)
        module.clock.is_wanted = True
        self._file = ScoreFile(module.say)
        self._rules = (self.game.rules.colors, self.game.rules.queries)
        try:
            self._table, self._is_whole = self._file.table(*self._rules), True
        except MemoryError:
            self._table, self._is_whole = no_scores(), False  # so as not to write over the file
            module.say(_SHORT_OF_MEMORY)
        self._at_stake = False  # a game that counts is under way, and has had a query
        self._resumed = self._new_best = self._unsaved = False
        self._before_reset = (self._table, False)
        module.commands["scores"] = Command(self._tell)

    def hear(self, events: list[int]) -> None:
        game = self.game
        if STARTED in events or GIVEN_UP in events:
            self._before_reset = (dict(self._table), self._resumed)
            if self._at_stake and not (STARTED in events and game.started_by == SET_UP):
                self._count_loss()
            self._resumed = self._new_best = False
        elif TAKEN_BACK in events:
            self._unsaved |= self._table != self._before_reset[0]
            self._table, self._resumed = self._before_reset
        elif WON in events and self._was_earned():
            self._count_win()
        elif LOST in events and self._counts():
            self._count_loss()
        if SCORES_CLEARED in events:
            self._table, self._unsaved = no_scores(), False
        under_way = game.phase == PLAYING and GIVEN_UP not in events
        self._at_stake = under_way and bool(game.guesses) and self._counts()

    def work(self) -> bool:
        if self._file.drafted:
            self._file.commit()
        elif self._unsaved and self._is_whole:
            self._unsaved = False
            try:
                self._file.draft_table(self._rules[0], self._rules[1], self._table)
            except MemoryError:
                self.module.say(_SHORT_OF_MEMORY)
        else:
            return False
        return True

    def pages(self, ended: Game) -> "list[Page]":
        return [self._draw_win] if self._was_earned() else []

    def snapshot(self) -> int:
        return self.module.clock.game_ms

    def restore(self, snapshot: object) -> None:
        clock = self.module.clock
        clock.game_ms = max(clock.game_ms, whole(snapshot or 0))
        self._resumed = self.game.begun  # time may have passed that was never saved

    def _counts(self) -> bool:
        return not self.game.hints and self.module.settings["secret"] != "player"

    def _was_earned(self) -> bool:
        return self._counts() and self.game.solved_by_players()

    def _seconds(self) -> int:
        return max((self.module.clock.game_ms + 999) // 1000, 1)

    def _count_win(self) -> None:
        table = self._table
        for name in COUNTS:
            table[name] += 1
        seconds = None if self._resumed else self._seconds()
        for name, value in zip(BESTS, (len(self.game.guesses), seconds)):
            if value and (table[name] is None or value < table[name]):
                table[name] = value
                self._new_best = True
        self._unsaved = True

    def _count_loss(self) -> None:
        self._table["played"] += 1
        self._table["streak"] = 0
        self._unsaved = True

    def _draw_win(self, canvas: Canvas) -> None:
        this_game = count_text(len(self.game.guesses), "query", "queries")
        if not self._resumed:
            this_game += " in " + clock_text(self._seconds())
        news = "New best!" if self._new_best else "Solved!"
        if canvas.height < 64:
            canvas.paragraph([f"{news} {this_game}"] + summary(self._table), 0, 3 * LINE)
        else:
            canvas.centre(news, 0, 2)
            canvas.paragraph([this_game] + summary(self._table), 2 * LINE + 2, 4 * LINE + 2)

    def _tell(self, module: Module, code: bytes | None) -> str:
        return "scores: " + json.dumps(self._table)
