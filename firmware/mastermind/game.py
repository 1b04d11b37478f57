"""The rules. They touch no hardware and read no clock: time and secrets are handed in."""

from mastermind.colors import CODE_LENGTH, DARK, LETTERS, WHITE
from mastermind.scoring import score

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from mastermind.deals import Clue, Deal

QUERIES = 12
REVEAL_MS = 4000
ALL_WHITE = bytes([WHITE] * CODE_LENGTH)
ALL_DARK = bytes([DARK] * CODE_LENGTH)
_BEAT_MS = 125  # in the transition, four LEDs go out, and then four light up

# Phases. Input is locked in all but PLAYING.
UNARMED, DEALING, PLAYING = "not armed", "dealing", "playing"
REVEALING, SOLVED = "revealing", "solved"
# Events.
STARTED, CHANGED, QUERIED, WON, LOST, FADED, REVEALED, STRUCK, DISARMED, HINTED = range(10)
RESUMED, STILL_SOLVED, CLEARED, CHOSEN, TIME_UP, WRONG, WITHHELD = range(10, 17)
# The menu adds three: the game from before its hold is back, it is left for another, or the
# scores are gone. A plug-in that fails adds the last.
TAKEN_BACK, GIVEN_UP, SCORES_CLEARED, FAULT_FOUND = range(17, 21)
# What starts a game. SET_UP is the hold that says that there are only two buttons.
POWER_ON, STAFF, PLAYERS, STRIKE, SET_UP = range(5)


class Rules:
    def __init__(
        self,
        queries: int = QUERIES,
        colors: int = len(LETTERS),
        in_bomb: bool = False,
        fixed_secret: bool = False,
        keeps_solve: bool = False,
        keeps_queries: bool = False,
        shut: bool = False,
    ) -> None:
        self.queries = queries
        self.colors = colors
        self.in_bomb = in_bomb
        self.fixed_secret = fixed_secret  # it is never revealed, and its hints last for a run
        self.keeps_solve = keeps_solve or in_bomb  # players cannot restart a solved game
        self.keeps_queries = keeps_queries  # their Reset only turns the LEDs white
        self.shut = shut  # only the staff can solve


class Game:
    """Unarmed until `start`. Each change appends an event to `events`, which the caller empties."""

    def __init__(self, rules: Rules, deal: "Deal") -> None:
        self.rules = rules
        self.deal = deal
        self.events: list[int] = []
        self.started_by = POWER_ON
        self.new_run = True  # whether this game is the first of its run
        self.secret = b""
        self.colors = rules.colors
        self._clear(UNARMED, ALL_DARK)

    def _clear(self, phase: str, leds: bytes) -> None:
        self.phase = phase
        self.leds = bytearray(leds)
        self.given: Sequence[Clue] = ()  # clues that were dealt, and are no queries
        self.guesses: list[Clue] = []
        self.marked: list[bytes] = []  # guesses that the list of queries marks as ruled out
        self.left = self.rules.queries
        self.last = b""  # the latest query, which may have been a repeat
        self.result: tuple[int, int] | None = None
        self.hints = 0
        self.begun = False  # whether a player has made a move
        self._reveal_ms = 0

    def start(self, by: int = STAFF) -> None:
        """Begin a new game, whatever the phase. In a bomb, this is arming."""
        self._begin_dealing(by)
        self.deal_on()

    def _begin_dealing(self, by: int) -> None:
        self.started_by = by
        self.new_run = by in (POWER_ON, STAFF) or self.phase == SOLVED
        self.phase = DEALING
        self._dealing = self.deal()

    def deal_on(self) -> None:
        """Give the deal a turn. The game starts when it is done."""
        if dealt := next(self._dealing):
            hints = self.hints if self.rules.fixed_secret and not self.new_run else 0
            self._clear(PLAYING, ALL_WHITE)
            self.secret, self.colors, self.given = dealt
            self.events.append(STARTED)
            if hints:
                self.hints = hints
                self.leds[:hints] = self.secret[:hints]
                self.events.append(CHANGED)

    def copy(self) -> "Game":
        other = Game(self.rules, self.deal)
        other.become(self)
        return other

    def become(self, other: "Game") -> None:
        """Stand as another game does. The caller adds the event."""
        self.phase, self.secret, self.colors = other.phase, other.secret, other.colors
        self.leds, self.given = bytearray(other.leds), other.given
        self.guesses, self.marked, self.left = list(other.guesses), other.marked, other.left
        self.last, self.result = other.last, other.result
        self.hints, self.begun = other.hints, other.begun

    def disarm(self) -> None:
        if self.phase != UNARMED:
            self._clear(UNARMED, ALL_DARK)
            self.events.append(DISARMED)

    def may_reset(self) -> bool:
        return self.phase == PLAYING or (self.phase == SOLVED and not self.rules.keeps_solve)

    def reset(self) -> None:
        """The players' Reset."""
        if self.rules.keeps_queries and self.phase == PLAYING:
            self.leds = bytearray(self.secret[: self.hints] + ALL_WHITE[self.hints :])
            self.events.append(CLEARED)
        elif self.may_reset():
            self.start(PLAYERS)

    def next_color(self, led: int) -> None:
        if self.phase == PLAYING:
            self.leds[led] = (self.leds[led] + 1) % self.colors
            self.begun = bool(self.secret)
            self.events.append(CHANGED)

    def set_leds(self, code: bytes) -> None:
        if self.phase == PLAYING:
            self.leds = bytearray(code)
            self.begun = bool(self.secret)
            self.events.append(CHANGED)

    def query(self, code: bytes | None = None) -> None:
        """Score the LEDs, first setting them to `code` if there is one."""
        if self.phase != PLAYING:
            return
        if code:
            self.leds = bytearray(code)
        guess = bytes(self.leds)
        if not self.secret:
            self.secret, self.leds = guess, bytearray(ALL_WHITE)
            self.events += (CHOSEN, CHANGED)
            return
        self.last, self.begun = guess, True
        if self.given and guess != self.secret:  # the clues are all that a puzzle tells
            self.events.append(WRONG)
            return
        exact, misplaced = self.result = score(self.secret, guess)
        if (guess, exact, misplaced) not in self.guesses:
            self.guesses.append((guess, exact, misplaced))
            self.left -= 1
        self.events.append(QUERIED)
        if guess == self.secret:
            self.solve()
            if self.rules.shut:
                self.shut()
        elif not self.left:
            self._lose()

    def hint(self) -> None:
        """Give away the next LED."""
        if self.phase == PLAYING and self.secret and self.hints < CODE_LENGTH:
            self.leds[self.hints] = self.secret[self.hints]
            self.hints += 1
            self.events += (HINTED, CHANGED)

    def solve(self) -> None:
        if self.phase in (PLAYING, REVEALING) and self.secret:
            self.leds = bytearray(self.secret)
            self.phase = SOLVED
            self.events.append(WON)

    def solved_by_players(self) -> bool:
        return self.phase == SOLVED and self.last == self.secret

    def shut(self) -> None:
        """Let players win no more. A win of theirs that has yet to show gives way to a new game."""
        self.rules.shut = True
        if WON in self.events and self.solved_by_players():
            self.events[self.events.index(WON)] = WITHHELD
            self.phase = PLAYING
            self._begin_dealing(STRIKE)

    def run_out_of_time(self) -> None:
        if self.phase == PLAYING:
            self.events.append(TIME_UP)
            self._lose()

    def _lose(self) -> None:
        self.phase = REVEALING
        self.events.append(LOST)

    def advance(self, ms: int) -> None:
        if self.phase != REVEALING:
            return
        before = self._reveal_ms
        self._reveal_ms += ms
        if self._reveal_ms >= REVEAL_MS:
            self.events.append(STRUCK)
            self.start(STRIKE)
            return
        beats = CODE_LENGTH if self.rules.fixed_secret else 2 * CODE_LENGTH
        for beat in range(before // _BEAT_MS, min(self._reveal_ms // _BEAT_MS, beats)):
            led = beat % CODE_LENGTH
            self.leds[led] = DARK if beat < CODE_LENGTH else self.secret[led]
            self.events.append(REVEALED if beat == 2 * CODE_LENGTH - 1 else FADED)
