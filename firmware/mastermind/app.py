"""One pass of the loop. This decides what runs when, and leaves the work to others."""

from collections import OrderedDict

from mastermind.collector import COMMAND, FEATURE, SAVE
from mastermind.console.commands import COMMANDS
from mastermind.game import DISARMED, PLAYING, POWER_ON, STAFF
from mastermind.interpreter import Interpreter
from mastermind.links import ARM
from mastermind.outputs import Outputs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from mastermind.controls import Controls
    from mastermind.display.screen import Screen
    from mastermind.feature import Feature, Module
    from mastermind.game import Game
    from mastermind.parts import Parts

    Features = Sequence[Callable[[Module], Feature]]


class App:
    def __init__(
        self,
        parts: "Parts",
        game: "Game",
        controls: "Controls",
        screen: "Screen",
        faults: list[str],
        settings: "dict[str, Any] | None" = None,
        given: list[str] | None = None,
        memory: "Any" = None,
        features: "Features" = (),
    ) -> None:
        """`features` are classes. `memory` is deprecated: see features/callers_memory.py."""
        if settings is None:
            from mastermind.config.settings import DEFAULTS

            settings = DEFAULTS
        if memory:
            from mastermind.features.callers_memory import CallersMemory

            features = [lambda module: CallersMemory(module, memory)] + list(features)
        self.parts = parts
        self.begin(game, controls, screen, faults, settings, given or [], features)

    def begin(
        self,
        game: "Game",
        controls: "Controls",
        screen: "Screen",
        faults: list[str],
        settings: "dict[str, Any]",
        given: list[str],
        features: "Features",
    ) -> None:
        """Play this game from now on, on the same parts."""
        parts = self.parts
        self._game = game
        self._controls = controls
        self._outputs = outputs = Outputs(parts, game, controls, screen)
        module = Interpreter(parts, game, controls, screen, outputs, settings, faults, given)
        module.commands = OrderedDict(COMMANDS)
        self._features = module.features = [make(module) for make in features]
        self.module = module
        outputs.collector.per_change += FEATURE * len(features)
        module.react()
        module.draw()

    def step(self) -> None:
        """Never waits, does the most urgent work first, and allocates nothing when idle."""
        parts = self.parts
        if self._serve_keys():
            return
        ms = parts.lap_ms()
        if ms:
            self._advance(ms)
        order = parts.link.poll(ms)
        if order:
            self._obey_bomb(order)
        if not self._serve_keys():  # again, or a key could wait for both the link and the task
            self._do_one_task()

    def _serve_keys(self) -> int:
        """Return whether to come straight back, as when telling a press from a spike."""
        keys = self.parts.keys
        edges = keys.scan()
        if edges:
            self._take_keys(edges)
        return edges or keys.closing

    def _advance(self, ms: int) -> None:
        self._outputs.advance(ms)
        for feature in self._features:  # first, so that a clock starts no sooner than its cause
            feature.advance(ms)
        if not self.module.paused:
            self._game.advance(ms)
        held = self._controls.advance(ms)
        if self._game.events:
            self.module.react(held)

    def _take_keys(self, edges: int) -> None:
        down = self.parts.keys.down
        key = 0
        while edges >> key:
            if edges >> key & 1:
                if down >> key & 1:
                    self._press(key)
                else:
                    self._release(key)
            key += 1

    def _press(self, key: int) -> None:
        for feature in self._features:
            if feature.press(key):
                return
        self.module.react(self._controls.press(key))

    def _release(self, key: int) -> None:
        if self._controls.release(key):
            self.module.react()
        for feature in self._features:
            feature.release(key)

    def _obey_bomb(self, order: int) -> None:
        game = self._game
        if order == ARM:
            game.start(POWER_ON if self.parts.link.rejoined else STAFF)
        else:
            game.disarm()
        if game.events:
            self.module.react()
        else:  # no news to the face, but a round from before the power-on is over
            for feature in self._features:
                feature.hear([DISARMED])

    def _do_one_task(self) -> None:
        parts, outputs = self.parts, self._outputs
        if parts.oled.faulty != outputs.display_faulty:
            outputs.report_display()
        elif outputs.picture_stale:
            self.module.draw()
        elif parts.lights.refresh() or parts.oled.send():
            pass
        elif outputs.reports.waiting:
            outputs.reports.tell_oldest()
        elif parts.console.send():
            pass
        elif self._give_a_turn():  # only now has the player seen the answer
            outputs.collector.garbage += SAVE
        elif line := parts.console.receive():
            self._obey_console(line)
        else:
            outputs.collector.collect_if_due(self._game.phase == PLAYING)

    def _give_a_turn(self) -> bool:
        for feature in self._features:  # noqa: SIM110  # a generator would allocate
            if feature.work():
                return True
        return False

    def _obey_console(self, line: str) -> None:
        self._outputs.collector.garbage += COMMAND
        if answer := self.module.run(line):
            self.parts.console.say(answer)
        if self._game.events:
            self.module.react()
