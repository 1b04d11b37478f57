"""The time that has been played, for the time limit, the scores and the record alike."""

from mastermind.game import PLAYING, REVEALING, STARTED, Game

_LONGEST_GAME_MS = 5999 * 1000  # 99:59
_UNDER_WAY = (PLAYING, REVEALING)


class Clock:
    """A game and a run each count from their first move."""

    def __init__(self, game: Game) -> None:
        self.game_ms = 0
        self.run_seconds = 0
        self.run_begun = False
        self.is_wanted = False  # set by a feature that reads it
        self.matters = False  # set by a feature for which a power cut must not win back time
        self._game = game
        self._run_ms = 0  # below a second, since a whole run's could outgrow a small integer

    def hear(self, events: list[int]) -> None:
        if STARTED in events:
            self.game_ms = 0
            if self._game.new_run:
                self.run_seconds = self._run_ms = 0
                self.run_begun = False
        self.run_begun |= self._game.begun

    def is_running(self) -> bool:
        return self.run_begun and self._game.phase in _UNDER_WAY

    def advance(self, ms: int, can_play: bool = True) -> None:
        """A run also counts the time in which its players cannot play, such as a lockout."""
        if self.run_begun and self._game.phase in _UNDER_WAY:
            self._run_ms += ms
            self.run_seconds += self._run_ms // 1000
            self._run_ms %= 1000
            if can_play and self._game.begun and self._game.phase == PLAYING:
                self.game_ms = min(self.game_ms + ms, _LONGEST_GAME_MS)
