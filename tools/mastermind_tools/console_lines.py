"""The one parser of the lines that a module prints. docs/console.md says what they mean."""

import json
import re
from typing import Any, NamedTuple

from mastermind.colors import CODE_LENGTH, LETTERS

BANNER = "Mastermind Restricted"
SELF_TEST_ANSWER = "error: the self-test"
LINES_OFF = "lines off"
CODE = f"[{LETTERS}]{{{CODE_LENGTH}}}"
_CLUE = rf"{CODE}=\d,\d"

# These are "KIND: TEXT".
_LABELS = (
    *("leds", "solved", "reveal", "prize", "secret", "status", "settings", "commands", "error"),
    *("display", "colorblind", "self-test", "config.json", "game.json", "scores.json", "menu"),
    *("not solved", "menu.json", "build.json", "puzzles.json"),
)
# These are a whole line.
_WORDS = (
    *("strike", "disarmed", "disabled", "enabled", "lockout over", "time up", "secret chosen"),
    *("asleep", "awake", "new run", LINES_OFF),
)
_FORMS = {
    "new game": r"new game: (?P<left>\d+) left$",
    "resumed": r"resumed: (?P<left>\d+) left$",
    "query": rf"(?:query )?\b(?P<code>{CODE}): "
    r"(?P<exact>\d) exact, (?P<misplaced>\d) misplaced, (?P<left>\d+) left$",
    "history": rf"history: (?P<text>none|{CODE}=.*)",
    "coach": r"coach: (?P<left>\d+) left$",
    "puzzle": r"puzzle (?P<number>\d+), (?P<colors>\d) colours: "
    rf"(?P<text>{_CLUE}(?: {_CLUE})*)$",
    "wrong": rf"wrong: (?P<code>{CODE}) breaks clue (?P<clue>\d+)$",
    "plugin": r"(?P<file>plugins/[^:]+\.py): (?P<text>.*)",
    "dropped": r"dropped \d+ lines?$",
    "hint": r"hint: LED \d",
    "lockout": r"lockout: (?P<seconds>\d+) s$",
    **{kind: rf"(?<!\S){kind}: (?P<text>{{.*)" for kind in ("record", "scores")},
    **{kind: rf"(?<!\S){re.escape(kind)}: (?P<text>.*)" for kind in _LABELS},
    **{kind: f"^{kind}$" for kind in _WORDS},
}
_PATTERNS = {kind: re.compile(form) for kind, form in _FORMS.items()}
_STATUS = re.compile(
    r"(?P<phase>[a-z ]+), leds (?P<leds>\S+), (?P<left>\d+) left"
    r"(?:, last query (?P<exact>\d) exact and (?P<misplaced>\d) misplaced)?"
    # The faults come last, and quote the user's own words.
    r"(?:, (?P<details>.*?))?(?:, (?:config\.json|plugins/[^:]+): .*)?"
)


class Line(NamedTuple):
    """`kind` is the line's first words, or "" if the module prints no such line."""

    kind: str
    fields: dict[str, str]

    def json(self) -> dict[str, Any]:
        """Return the object in a `settings`, `record` or `scores` line, or raise ValueError."""
        value = json.loads(self.fields["text"])
        if not isinstance(value, dict):
            raise ValueError(f"{self.kind} holds no JSON object")
        return value


class Status(NamedTuple):
    phase: str
    leds: str
    left: int
    exact: int | None
    misplaced: int | None
    details: tuple[str, ...]  # such as "disabled" and "lockout 25 s"

    @property
    def lines_off(self) -> bool:
        """A guest has chosen this game in the menu, so its solve must open nothing."""
        return LINES_OFF in self.details

    def seconds(self, clock: str) -> int | None:
        """Return what is left on the clock "lockout" or "time", if that one runs."""
        found = (re.fullmatch(rf"{clock} (\d+) s", detail) for detail in self.details)
        return next((int(each[1]) for each in found if each), None)


def parse(text: str) -> Line:
    """Read a line as the module sent it."""
    for kind, pattern in _PATTERNS.items():
        if found := pattern.match(text):
            return Line(kind, found.groupdict())
    return Line("", {})


def search(text: str) -> Line:
    """Read a line of a log, in which a time or a half-typed command may stand before it."""
    found = {kind: each for kind, pattern in _PATTERNS.items() if (each := pattern.search(text))}
    if not found:
        return Line("", {})
    kind = min(found, key=lambda kind: found[kind].start())
    return Line(kind, found[kind].groupdict())


def status(text: str) -> Status | None:
    """Read a `status:` line. Any other gives None."""
    line = parse(text)
    if line.kind != "status" or not (found := _STATUS.fullmatch(line.fields["text"])):
        return None
    exact, misplaced = (int(count) if count else None for count in found.group(4, 5))
    details = tuple(found["details"].split(", ")) if found["details"] else ()
    return Status(found["phase"], found["leds"], int(found["left"]), exact, misplaced, details)
