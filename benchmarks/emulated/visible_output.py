"""Tells the output that changes what a player sees from output that is only sent again."""

from mastermind_tools.simulation.board import Board, Build
from mastermind_tools.simulation.parts.face import Face

KINDS = ("leds", "i2c")


class Seen:
    """Follows a board's events on a face of its own. Times are microseconds, by kind of event."""

    def __init__(self, board: Board, build: Build) -> None:
        parts = build.parts()
        self._events = board.events
        self._face = Face(parts["display"], parts["led_order"])
        self._followed = 0
        self._looks = {kind: self._look(kind) for kind in KINDS}
        self._times: dict[tuple[str, bool], list[int]] = {
            (kind, changed): [] for kind in KINDS for changed in (False, True)
        }

    def changes(self, kind: str, since_us: int) -> list[int]:
        return self._since(kind, True, since_us)

    def repeats(self, kind: str, since_us: int) -> list[int]:
        return self._since(kind, False, since_us)

    def _since(self, kind: str, changed: bool, since_us: int) -> list[int]:
        self._catch_up()
        return [us for us in self._times[kind, changed] if us >= since_us]

    def _catch_up(self) -> None:
        for us, kind, value in self._events[self._followed :]:
            self._face.observe(kind, value)
            if kind in KINDS:
                look = self._look(kind)
                self._times[kind, look != self._looks[kind]].append(us)
                self._looks[kind] = look
        self._followed = len(self._events)

    def _look(self, kind: str) -> object:
        return list(self._face.lights) if kind == "leds" else self._face.oled.rows()
