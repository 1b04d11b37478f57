"""What the keys mean, in both control schemes."""

from mastermind.colors import CODE_LENGTH
from mastermind.game import PLAYING, Game

KEYS = ("led1", "led2", "led3", "led4", "query", "reset")
QUERY, RESET = 4, 5
HOLD_MS = {QUERY: 600, RESET: 2000}


class Controls:
    """`reset_key` is the setting: a new game takes a "press" or a "hold", or it is "off"."""

    def __init__(self, game: Game, two_button: bool, reset_key: str = "press") -> None:
        self.two_button = two_button
        self.reset_key = reset_key
        self.pointer = 0  # the LED that a tap on Query steps, with two buttons
        self._game = game
        # Only a press that was accepted gets here, so that no other can act later as a tap.
        self._hold_left_ms: dict[int, int] = {}

    def selected(self) -> int:
        """Return the LED to mark, or -1 for none."""
        return self.pointer if self.two_button and self._game.phase == PLAYING else -1

    def may_play_again(self) -> bool:
        return self.reset_key != "off" and self._game.may_reset()

    def start_over(self) -> None:
        self.pointer = 0
        self.drop_holds()

    def drop_holds(self) -> None:
        """Keys that are down now will do nothing more."""
        self._hold_left_ms.clear()

    def press(self, key: int) -> bool:
        """Return whether the press was accepted."""
        game = self._game
        playing = game.phase == PLAYING
        if key == RESET and not (self.may_play_again() or (playing and self.two_button)):
            return False
        if key != RESET and not playing:
            return False
        if key < QUERY:
            game.next_color(key)
        elif self.two_button or not playing or (key == RESET and self.reset_key == "hold"):
            self._hold_left_ms[key] = HOLD_MS[key]
        else:
            self._act(key)
        return True

    def release(self, key: int) -> None:
        if self._hold_left_ms.pop(key, 0) and self.selected() >= 0:  # a tap
            if key == QUERY:
                self._game.next_color(self.pointer)
            else:
                self.pointer = (self.pointer + 1) % CODE_LENGTH

    def advance(self, ms: int) -> bool:
        """Return whether a hold has just acted."""
        holds = self._hold_left_ms
        if holds:
            for key in holds:
                holds[key] -= ms
            for key in holds:
                if holds[key] <= 0:
                    del holds[key]
                    return self._act(key)
        return False

    def _act(self, key: int) -> bool:
        acts = self._game.phase == PLAYING if key == QUERY else self.may_play_again()
        if acts and key == QUERY:
            self._game.query()
        elif acts:
            self._game.reset()
        return acts
