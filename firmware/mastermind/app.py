"""One turn of the loop. This decides what runs when, and leaves the work to others."""

import gc

from mastermind.console.commands import run
from mastermind.controls import QUERY
from mastermind.display.guide import how_to_play_again, instructions
from mastermind.game import DEALING, DISARMED, PLAYING, POWER_ON, SOLVED, STAFF, UNARMED
from mastermind.links import ARM

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from mastermind.feature import Module
    from mastermind.parts import Parts
    from mastermind.selftest import SelfTest

# Left alone, MicroPython would collect garbage when the heap is full, and so in the middle of a
# press. The loop does it when idle: after so many changes, or after any while input is locked.
CHANGES_PER_COLLECTION = 20
_AMPLE_BYTES = 128 * 1024  # free before the features are loaded, as on a Pico but not on a Pico W
_MOST_GARBAGE_BYTES = 18 * 1024  # in a heap that is not ample
_LONGEST_QUIET_MS = 10_000


class App:
    def __init__(self, parts: "Parts", make_module: "Callable[[], Module]") -> None:
        self.parts = parts
        self._make_module = make_module
        self._self_test: SelfTest | None = None
        gc.collect()
        self._heap_is_short = gc.mem_free() < _AMPLE_BYTES

    def restart(self, by: int = STAFF) -> None:
        """Set up a game and its features, at power-on or when the menu has chosen another."""
        if self._heap_is_short:
            self._collect()
        module = self.module = self._make_module()
        self._game, self._controls, self._outputs = module.game, module.controls, module.outputs
        self._features = module.features
        self._changes = CHANGES_PER_COLLECTION
        if not self._game.rules.in_bomb:
            self._game.start(by)
        self._react()
        self._draw()

    def start_self_test(self, pins: dict[str, int | None]) -> None:
        from mastermind.selftest import SelfTest

        self._self_test = SelfTest(self.parts, pins)

    def step(self) -> None:
        """Never waits, does the most urgent work first, and allocates nothing when idle."""
        parts = self.parts
        if self._self_test:
            self._self_test.step()
            return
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
        key = 0
        while edges >> key:
            if edges >> key & 1:
                self._react(self._press(key) if keys.down >> key & 1 else self._release(key))
                self.module.quiet_ms = 0
                self.module.screen.keep_awake()
            key += 1
        return edges or keys.closing

    def _press(self, key: int) -> bool:
        """Return whether the game took it."""
        for feature in self._features:
            if feature.press(key):
                return False
        accepted = self._controls.press(key)
        if key < QUERY:
            self._outputs.show_lights()  # before the features hear of it
        return accepted

    def _release(self, key: int) -> bool:
        self._controls.release(key)
        for feature in self._features:
            feature.release(key)
        return False

    def _advance(self, ms: int) -> None:
        module, game = self.module, self._game
        self._outputs.advance(ms)
        module.screen.advance(ms)
        if module.quiet_ms < _LONGEST_QUIET_MS:
            module.quiet_ms += ms
        for feature in self._features:  # first, so that a clock starts no sooner than its cause
            if feature.advance(ms) or game.events:
                module.screen.keep_awake()
                self._react()
        if module.clock.is_wanted and not module.paused:
            # Only a time limit runs on in the dark, or waiting for sleep would stop it.
            asleep = self._outputs.dark and not module.settings["time_limit"]
            module.clock.advance(ms, not (module.refusal or asleep))
        if not module.paused:
            game.advance(ms)
        held = self._controls.advance(ms)
        if held or game.events:
            self._react(held)

    def _obey_bomb(self, order: int) -> None:
        game = self._game
        if order == ARM:
            game.start(POWER_ON if self.parts.link.rejoined else STAFF)
        else:
            game.disarm()
        if game.events:
            self._react()
        else:  # no news to the players, but a round from before the power-on is over
            for feature in self._features:
                feature.hear([DISARMED])

    def _do_one_task(self) -> None:
        parts, outputs, module = self.parts, self._outputs, self.module
        if parts.oled.faulty != outputs.display_faulty:
            outputs.report_display()
        elif module.picture_stale:
            self._draw()
        elif parts.lights.refresh() or parts.oled.send():
            pass
        elif outputs.reports.waiting:
            outputs.reports.tell_oldest()
        elif parts.console.send():
            pass
        elif self._game.phase == DEALING:
            self._game.deal_on()
            if self._game.events:
                self._react()
        elif self._give_a_turn():  # only now has the player seen the answer
            self._react()
        elif module.restart_due:
            self.restart()
        elif module.self_test_due:
            self.start_self_test(module.settings["pins"])
        elif line := parts.console.receive():
            self._obey_console(line)
        elif self._changes >= (CHANGES_PER_COLLECTION if self._game.phase == PLAYING else 1):
            self._collect()

    def _collect(self) -> None:
        gc.collect()
        self._changes = 0
        if self._heap_is_short:
            # Or what is kept would lie strewn among garbage, with no gap for a picture or a file.
            gc.threshold(min(gc.mem_free() // 2, _MOST_GARBAGE_BYTES))

    def _obey_console(self, line: str) -> None:
        if answer := run(self.module, line):
            self.parts.console.say(answer)
        self._react()

    def _give_a_turn(self) -> bool:
        for feature in self._features:  # noqa: SIM110  # a generator would allocate
            if feature.work():
                return True
        return False

    def _react(self, click: bool = False) -> None:
        """Tell the features what has happened, and then show it."""
        module, events = self.module, self._game.events
        if events:
            module.clock.hear(events)
            for feature in module.hearers:
                feature.hear(events)
        refusal, dark, paused = "", False, False
        for feature in self._features:
            refusal = refusal or feature.refusal
            dark = dark or feature.dark
            paused = paused or feature.pauses
        if events or dark != self._outputs.dark:  # a question on the console is no sign of life
            module.screen.keep_awake()
        module.refusal, self._outputs.dark, module.paused = refusal, dark, paused
        self._outputs.react(click)
        module.picture_stale = True
        self._changes += 1

    def _draw(self) -> None:
        module, game = self.module, self._game
        module.picture_stale = False
        self._gather_badges()
        for feature in self._features:
            if (game.phase != UNARMED or feature.layer == "fault") and feature.draw():
                return
        guide = instructions(game, self._controls, module.has_menu, module.screen.lines)
        module.screen.show(game, self._controls, guide)

    def _gather_badges(self) -> None:
        module = self.module
        badges = module.screen.badges
        badges.clear()
        if module.prompt or self._game.phase == SOLVED:
            if prompt := module.prompt or how_to_play_again(self._controls):
                badges.append(prompt)
            return
        for feature in self._features:
            if badge := feature.badge():
                badges.append(badge)
