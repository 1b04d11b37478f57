"""What is measured, on which builds, and what it must reach."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from itertools import count as seeds

from benchmarks.emulated import keys, links, resources, saving, suspended, toy, two_button
from benchmarks.emulated.rig import Rig, Subject, rig_for
from mastermind.drivers.debounce import BUTTON_DEBOUNCE_US, LED_DEBOUNCE_US, RELEASE_DEBOUNCE_US
from mastermind_tools.errors import UserError

_TOY = {"view": "history", "time_limit": 3600, "scores": True, "sleep": 240, "remember": True}
_ROOM = {"game_master": True, "feedback": False, "lockout": 1, "prize": "Drawer 1986", "name": "a"}
_WIRES = {"pins": {"hint": 19, "solve": 20, "restart": 21}}
_PARTS = {"link": "dserial", "colorblind": True, "led_order": "GRBW", "queries": 99}
_SIX_KEY_FEATURES: dict[str, object] = {**_TOY, **_ROOM, **_WIRES, **_PARTS}
_REMEMBERING = {"remember": True, "secret": saving.SECRET}

PLAIN = Subject()
LETTERS = Subject({"display": "sh1106", "colorblind": True})
WIRES = Subject({"link": "wires"})
DSERIAL = Subject({"link": "dserial"})
RING = Subject({"link": "ring"})
LARGEST = Subject(_SIX_KEY_FEATURES | {"controls": "two-button", "reset_key": "hold"})
BASELINE = Subject(baseline=True)
EVERY_KIND = (PLAIN, LETTERS, WIRES, DSERIAL, RING)
BASELINE_SAMPLES = 24
_LARGEST_WITH_SIX_KEYS = Subject(_SIX_KEY_FEATURES)
_HISTORY = Subject({"view": "history", "time_limit": 3600})
_LOCKED_OUT = Subject({"lockout": 3600})
_TWO_BUTTON = Subject({"controls": "two-button"})
_TWO_BUTTON_LETTERS = Subject(LETTERS.settings | _TWO_BUTTON.settings)
_SOURCES = Subject(plain_sources=True)
_SAVING = Subject(_REMEMBERING)
_SAVING_SLOWLY = Subject(_REMEMBERING, slow_flash=True)
_SAVING_DSERIAL = Subject(_REMEMBERING | DSERIAL.settings)
_SAVING_RING = Subject(_REMEMBERING | RING.settings)


@dataclass(frozen=True)
class Measure:
    name: str
    title: str
    take: Callable[[Rig, int], list[float]]
    subjects: tuple[Subject, ...]
    count: int
    # With None the figure is only shown.
    target: float | None
    unit: str = "ms"
    # How many times better than the baseline's its worst case must be. With 0 the baseline is
    # only shown, and with None it has no such measure.
    gain: int | None = None
    # Clock jumps are harmless where no time is measured.
    fast_forward: bool = False
    # The probes' boot.py would lengthen start-up, and take room among the files.
    probed: bool = True
    # The part of the time that the firmware waits on purpose, to tell a press from noise.
    debounce_us: int = 0

    def sample(self, subject: Subject) -> list[float]:
        """A run in which a guess happens to be right is taken again, with other secrets."""
        count = min(self.count, BASELINE_SAMPLES) if subject.baseline else self.count
        for seed in seeds():
            with rig_for(subject, self.fast_forward, self.probed, seed) as rig:
                rig.start()
                try:
                    samples = self.take(rig, count)
                except UserError:
                    if not _won_by_chance(rig):
                        raise
                if not _won_by_chance(rig):
                    break
        return [sample for sample in samples if not math.isnan(sample)]


def _won_by_chance(rig: Rig) -> bool:
    won = any(kind == "solved" for _, kind, _ in rig.board.events)
    return won and "secret" not in rig.subject.settings


_KEYS = {
    "led": ("LED key", LED_DEBOUNCE_US),
    "reset": ("Reset", BUTTON_DEBOUNCE_US),
    "query": ("Query", BUTTON_DEBOUNCE_US),
}
_IDLE_MS = {"led": 3, "reset": 8.5}
_BUSY_MS = {"led": 6, "reset": 11.5}
_QUERY_MS = {"query": 22}


def _by_key(
    name: str,
    when: str,
    take: Callable[..., list[float]],
    subjects: tuple[Subject, ...],
    count: int,
    targets: Mapping[str, float],
    gains: dict[str, int] | None = None,
) -> list[Measure]:
    """One measure for each kind of key that has a target."""
    return [
        Measure(
            name,
            f"{_KEYS[kind][0]}, {when}",
            partial(take, kind=kind),
            subjects,
            count,
            target,
            gain=(gains or {}).get(kind),
            debounce_us=_KEYS[kind][1],
        )
        for kind, target in targets.items()
    ]


# fmt: off
MEASURES = (
    Measure("led", "LED key to last LED bit",
            keys.led_key, (PLAIN, LETTERS), 40, _IDLE_MS["led"], gain=10, debounce_us=LED_DEBOUNCE_US),
    Measure("reset", "Reset to last LED bit",
            keys.reset_key, (PLAIN, LETTERS), 20, _IDLE_MS["reset"], gain=0,
            debounce_us=BUTTON_DEBOUNCE_US),
    Measure("query", "Query to last display byte",
            keys.query_key, (PLAIN,), 24, _QUERY_MS["query"], gain=0, debounce_us=BUTTON_DEBOUNCE_US),
    Measure("query", "Query to last display byte, colour-blind on an SH1106",
            keys.query_key, (LETTERS,), 24, _QUERY_MS["query"], debounce_us=BUTTON_DEBOUNCE_US),
    *_by_key("deaf", "with a USB host that does not read",
             keys.with_deaf_host, (PLAIN,), 16, _IDLE_MS),
    *_by_key("suspended", "with the USB bus suspended",
             suspended.key, (PLAIN,), 16, _IDLE_MS | _QUERY_MS),
    *_by_key("probe", "while the panel is healed",
             keys.on_display_probe, (PLAIN,), 20, _BUSY_MS | _QUERY_MS),
    *_by_key("refresh", "while the LEDs are healed",
             keys.on_led_refresh, (PLAIN,), 8, _BUSY_MS),
    *_by_key("second", "just after an LED key",
             keys.after_another_key, (LETTERS,), 26, _BUSY_MS),
    *_by_key("busy", "while the display updates",
             keys.during_display_update, (PLAIN, LETTERS), 30, _BUSY_MS, {"led": 10, "reset": 0}),
    *_by_key("command", "while `status` is answered",
             keys.during_command, (PLAIN,), 30, _BUSY_MS),
    *_by_key("bus", "with the bus saturated",
             links.key_on_saturated_bus, (DSERIAL, RING), 20, _BUSY_MS),
    *_by_key("bus-busy", "bus saturated and display updating",
             links.key_on_saturated_bus_during_update, (DSERIAL, RING), 26, _BUSY_MS),
    # MicroPython cannot interrupt a collection.
    *_by_key("collection", "on a collection",
             keys.on_longest_pass, (PLAIN,), 500, {"led": 25, "reset": 25.5}),
    *_by_key("collection", "on a collection, with every feature on",
             keys.on_longest_pass, (_LARGEST_WITH_SIX_KEYS,), 500, {"led": 40, "reset": 40}),
    *_by_key("history", "with the history view and the clock",
             toy.key, (_HISTORY,), 16, {"led": 6, "query": 45}),
    Measure("history", "LED key, while the history view updates",
            keys.during_display_update, (_HISTORY,), 20, None, debounce_us=LED_DEBOUNCE_US),
    Measure("menu", "A step in the menu to last display byte", toy.menu_step, (PLAIN,), 28, 60),
    # These targets are those of six keys during background work, with the guards exchanged.
    Measure("tap", "Two buttons: release to last LED bit",
            two_button.tap, (_TWO_BUTTON, _TWO_BUTTON_LETTERS), 40, 16,
            debounce_us=RELEASE_DEBOUNCE_US),
    Measure("hold", "Two buttons: end of Query's hold to last display byte",
            partial(two_button.hold, kind="query"), (_TWO_BUTTON_LETTERS,), 12, 17),
    Measure("hold", "Two buttons: end of Reset's hold to last LED bit",
            partial(two_button.hold, kind="reset"), (_TWO_BUTTON_LETTERS,), 5, 6),
    Measure("dserial", "dserial reply starts, display updating",
            links.reply_during_display_update, (DSERIAL,), 40, 10),
    Measure("ring", "ring forwarding starts, display updating",
            links.reply_during_display_update, (RING,), 40, 10),
    Measure("start", "Power-on to playable",
            resources.power_on, (PLAIN,), 1, 450, gain=0, probed=False),
    Measure("start", "Power-on to playable, with a link or colour-blind mode",
            resources.power_on, (LETTERS, WIRES, DSERIAL, RING), 1, 450, probed=False),
    Measure("start", "Power-on to playable, with every feature on",
            resources.power_on, (LARGEST,), 1, 700, probed=False),
    Measure("start", "Power-on to a remembered game",
            saving.resumed_start, (_SAVING,), 11, 450, probed=False),
    Measure("sources", "Power-on to playable, from plain sources",
            resources.power_on, (_SOURCES,), 1, None, probed=False),
    Measure("heap", "Heap in use after a collection",
            resources.heap_in_use, (PLAIN,), 3, 96, "KB", 0, fast_forward=True),
    Measure("heap", "Heap in use after a collection, with every feature on",
            resources.heap_in_use, (LARGEST,), 3, 150, "KB", fast_forward=True),
    Measure("growth", "Heap growth over 300 random presses",
            resources.heap_growth, (_LARGEST_WITH_SIX_KEYS,), 300, 0, "B",
            fast_forward=True),
    Measure("idle", "Garbage left by 6 s of idle passes",
            resources.idle_allocation, (*EVERY_KIND, LARGEST, _HISTORY, _LOCKED_OUT), 1, 0, "B", 0,
            fast_forward=True),
    Measure("unplanned", "Unplanned collections in 400 presses",
            resources.unplanned_collections, (_LARGEST_WITH_SIX_KEYS, _HISTORY), 400, 0, "",
            fast_forward=True),
    Measure("save", "Longest pass of a save",
            saving.pause, (_SAVING,), 22, None, probed=False),
    Measure("save", "Longest pass of a save, slowest flash",
            saving.pause, (_SAVING_SLOWLY,), 11, None, probed=False),
    Measure("save", "LED key, held down as a save begins",
            saving.held_key, (_SAVING,), 22, None, debounce_us=LED_DEBOUNCE_US, probed=False),
    Measure("save", "Taps of 33 ms lost, as a save begins",
            saving.lost_taps, (_SAVING,), 22, None, "%", probed=False),
    Measure("save", "dserial reply starts, as a save begins",
            saving.reply, (_SAVING_DSERIAL,), 11, None, probed=False),
    Measure("save", "ring forwarding starts, as a save begins",
            saving.reply, (_SAVING_RING,), 11, None, probed=False),
    Measure("save", "ring messages lost in a save, bus saturated",
            saving.lost_requests, (_SAVING_RING,), 11, None, "", probed=False),
    Measure("erases", "Sector erases in a game of 12 queries",
            saving.erases, (_SAVING,), 4, None, "", probed=False),
)
# fmt: on

# Targets that docs/limits.md owns up to missing. A run fails only beyond these figures.
KNOWN_MISSES = {
    "Query to last display byte": 23.5,  # only when a sample meets the healing of the panel
    "Query to last display byte, colour-blind on an SH1106": 23.5,
    "LED key, with a USB host that does not read": 3.2,
    "Query, while the panel is healed": 23.5,
    "Reset, on a collection, with every feature on": 47,
    "Power-on to playable": 500,
    "Power-on to playable, with a link or colour-blind mode": 570,
    "Power-on to playable, with every feature on": 1030,
    "Power-on to a remembered game": 640,
}
