"""The door through which optional behaviour joins the module. features/ has the table of it."""

from mastermind.game import UNARMED, Game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from mastermind.controls import Controls
    from mastermind.display.screen import Screen
    from mastermind.outputs import Outputs
    from mastermind.parts import Parts

    # Returns the answer, or "" if the game's own lines will do. Raises ValueError to refuse.
    Action = Callable[["Module", bytes | None], str]


class Command:
    """`forms` is what may follow the name: nothing, four colours, or either."""

    def __init__(
        self, run: "Action", help: str, forms: tuple[str, ...] = ("",), game_master: bool = False
    ) -> None:
        self.run = run
        self.help = help
        self.forms = forms
        self.game_master = game_master


class Feature:
    """Override what you need. No method may wait, and `advance` and `work` run in every pass."""

    def __init__(self, module: "Module") -> None:
        self.module = module
        self.game = module.game
        self.refusal = ""  # while there is one, keys are dead, and it is a typed move's error
        self.dark = False  # puts out the LEDs and the display
        self.pauses = False  # stops the game's clocks

    def hear(self, events: list[int]) -> None:
        """Learn what has happened in the game, before the face shows it."""

    def advance(self, ms: int) -> None:
        """Learn how much time has passed."""

    def work(self) -> bool:
        """Take a short turn when nothing is more urgent, and return whether you did."""
        return False

    def press(self, key: int) -> bool:
        """Return True to keep a press from the game, and from the features below this one."""
        return bool(self.refusal)

    def release(self, key: int) -> None:
        """Learn that a key has gone up, even one whose press you did not see."""

    def draw(self) -> bool:
        """Return True if you have filled the display, in place of all below this feature."""
        if self.dark:
            self.module.screen.switch_off()
        return self.dark

    def describe(self) -> str:
        """Return a detail for the `status` line, or ""."""
        return ""

    def snapshot(self) -> "Any":
        """Return what `remember` should keep of this feature, as JSON can hold it."""

    def restore(self, snapshot: "Any") -> None:
        """Take a snapshot back; it is None if the file had none. Raise ValueError to refuse it."""


class Module:
    """All that a feature or a command may look at or change."""

    def __init__(
        self,
        parts: "Parts",
        game: Game,
        controls: "Controls",
        screen: "Screen",
        outputs: "Outputs",
        settings: "dict[str, Any]",
        faults: list[str],
        given: list[str],
    ) -> None:
        self.parts = parts
        self.game = game
        self.controls = controls
        self.screen = screen
        self.outputs = outputs
        self.settings = settings
        self.faults = faults
        self.given = given
        self.features: list[Feature] = []
        self.commands: dict[str, Command] = {}
        self.start_again: Callable[[], None] = game.start  # assembly's reads the settings first
        self.unsaved = False  # set it when a feature's snapshot changes with no event of the game
        # What the features ask for, as of the last `react`.
        self.refusal = ""
        self.paused = False

    def say(self, line: str) -> None:
        """Send a line to the console, after those of what has happened so far."""
        self.outputs.reports.say(line, bool(self.game.events))

    def react(self, click: bool = False) -> None:
        """Call this after changing the game, or your `refusal`, `dark`, `pauses` or picture."""
        events = self.game.events
        refusal, dark, paused = "", False, False
        for feature in self.features:
            if events:
                feature.hear(events)
            refusal = refusal or feature.refusal
            dark = dark or feature.dark
            paused = paused or feature.pauses
        self.refusal, self.outputs.dark, self.paused = refusal, dark, paused
        self.outputs.react(click)

    def draw(self) -> None:
        self.outputs.picture_stale = False
        if self.game.phase != UNARMED:
            for feature in self.features:
                if feature.draw():
                    return
        self.outputs.draw()
