"""The door through which optional behaviour joins the module. features/table.py lists it."""

from mastermind.clock import Clock

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from mastermind.config import Config
    from mastermind.controls import Controls
    from mastermind.display.canvas import Canvas
    from mastermind.display.screen import Screen
    from mastermind.game import Game
    from mastermind.outputs import Outputs
    from mastermind.parts import Parts

    # Returns the answer, or "" if the game's own lines will do. Raises ValueError to refuse.
    Action = Callable[["Module", bytes | None], str]
    Page = Callable[[Canvas], None]

# A feature in an earlier layer is asked first, so it may keep a key or the display from the rest.
LAYERS = (
    "fault",  # what is wrong with the settings
    "prize",  # stays lit while the rest is dark
    "blank",  # darkens the module
    "modal",  # takes the keys: a lockout, the menu
    "overlay",  # a maker's plug-in, unless it chooses
    "result",  # stands after a game
    "question",  # asks which build this is
    "prompt",  # says whose turn it is
    "view",  # shows the game, in place of the three numbers
    "behind",  # draws no more than a badge
)


class Command:
    """`forms` is what may follow the name: nothing, four colours, or either."""

    def __init__(
        self, run: "Action", forms: tuple[str, ...] = ("",), game_master: bool = False
    ) -> None:
        self.run = run
        self.forms = forms
        self.game_master = game_master


class Feature:
    """Override what you need. No method may wait, and `advance` and `work` are called constantly.

    After a key, a command, or True from `advance` or `work`, the module shows what has changed.
    """

    layer = "overlay"
    saves_as = ""  # its key in the saved game
    hears_first = False  # for one that may change the events
    refusal = ""  # while there is one, keys are dead, and it is a typed move's error
    dark = False  # puts out the LEDs and the display
    pauses = False  # stops the game's clocks

    def __init__(self, module: "Module") -> None:
        self.module = module
        self.game = module.game

    def hear(self, events: list[int]) -> None:
        """Learn what has happened in the game, before the module shows it."""

    def advance(self, ms: int) -> bool | None:
        """Learn how much time has passed. Return True if that changes what you show."""

    def work(self) -> bool:
        """Take a short turn when nothing is more urgent, and return whether you did."""
        return False

    def press(self, key: int) -> bool:
        """Return True to keep a press from the game, and from later layers."""
        return bool(self.refusal)

    def release(self, key: int) -> None:
        """Learn that a key has gone up, even one whose press you did not see."""

    def draw(self) -> bool:
        """Return True if you have filled the display, in place of later layers."""
        if self.dark:
            self.module.screen.switch_off()
        return self.dark

    def badge(self) -> str | bytearray:
        """Return a few words for whichever view is up to show, or ""."""
        return ""

    def pages(self, ended: "Game") -> "list[Page]":
        """Return what Query may page through after this game: a function that draws each page."""
        return []

    def describe(self) -> str:
        """Return a detail for the `status` line, or ""."""
        return ""

    def snapshot(self) -> "Any":
        """Return what `remember` should keep of this feature, as JSON can hold it."""

    def restore(self, snapshot: "Any") -> None:
        """Take a snapshot back; it is None if the file had none. Raise ValueError to refuse it."""


class Module:
    """One choice of game on the parts: all that a feature or a command may look at or change."""

    def __init__(
        self,
        parts: "Parts",
        screen: "Screen",
        config: "Config",
        game: "Game",
        controls: "Controls",
        outputs: "Outputs",
    ) -> None:
        self.parts = parts
        self.screen = screen
        self.config = config
        self.settings = config.values
        self.game = game
        self.clock = Clock(game)
        self.controls = controls
        self.outputs = outputs
        self.features: list[Feature] = []  # by layer
        self.hearers: list[Feature] = []  # the same, in the order in which they hear events
        self.commands: dict[str, Command] = {}  # those that features add
        self.build: str | None = "two-button" if controls.two_button else "led-keys"
        self.has_menu = config.has_menu()
        self.prompt = ""  # says which key goes on, in place of the badges
        self.quiet_ms = 0  # since a key last moved, up to a few seconds
        self.unsaved = False  # set it when a feature's snapshot changes with no event of the game
        self.picture_stale = False  # set it when only your picture changes, as a countdown's does
        self.restart_due = False  # set it to have the game set up afresh from `config`
        self.self_test_due = False
        # What the features ask for between them.
        self.refusal = ""
        self.paused = False

    def say(self, line: str) -> None:
        """Send a line to the console, after those of what has happened so far."""
        self.outputs.reports.say(str(line), bool(self.game.events))
