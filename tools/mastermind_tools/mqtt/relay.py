"""Between one running module and its channel: lines and state go out, and commands come in."""

import time
from collections.abc import Callable, Iterable
from typing import Any

from mastermind_tools import console_lines
from mastermind_tools.console_lines import BANNER, LINES_OFF, parse
from mastermind_tools.device.terminal import Terminal
from mastermind_tools.mqtt import messages
from mastermind_tools.mqtt.channel import Channel
from mastermind_tools.mqtt.identity import Identity

HEARTBEAT_S = 2.0


class Relay:
    """News waits for the next status, which tells whether it came from a guest's own game."""

    def __init__(self, terminal: Terminal, module: Identity, channel: Channel) -> None:
        self._terminal = terminal
        self._module = module
        self._channel = channel
        self._news: list[str | dict[str, Any]] = []  # lines and records, in their order
        self._has_record = True  # until the module refuses the command
        self._restarted = False

    def run(self, check_admission: Callable[[], object]) -> None:
        """Go on until the module restarts, or gives no status."""
        inbox, was_off = self._channel.inbox, False
        while True:
            record = self._record()
            status = console_lines.status(self._ask("status"))
            if status is None or self._restarted:
                self._pass_on(guests=True)
                return
            guests = was_off or status.lines_off or LINES_OFF in self._news
            # A line may have come after the record or the status was given.
            changed = bool(self._news) and isinstance(self._news[-1], str)
            self._pass_on(guests)
            self._channel.show(self._module, status, None if guests else record, self._has_record)
            was_off = status.lines_off
            check_admission()
            if command := inbox.take():
                self._hear(self._terminal.ask(command))
                continue
            due = time.monotonic() + HEARTBEAT_S
            while not (changed or self._news or inbox.has_commands() or time.monotonic() > due):
                self._hear(self._terminal.listen())

    def _record(self) -> dict[str, Any] | None:
        answer = parse(self._ask("record") if self._has_record else "")
        self._has_record = answer.kind == "record"
        return answer.json() if self._has_record else None

    def _ask(self, command: str) -> str:
        """Return the answer or the refusal, which nobody else asked for, and keep the rest."""
        answer = ""
        for text in self._terminal.ask(command.encode()):
            line = parse(text)
            if line.kind in (command, "error"):
                answer = text
            else:
                self._hear([text])
            if line.kind == command == "record":
                self._news.append(line.json())
        return answer

    def _hear(self, lines: Iterable[str]) -> None:
        for line in lines:
            if BANNER in line and not parse(line).kind:
                self._restarted = True
                self._channel.go_offline()
            self._news.append(line)

    def _pass_on(self, guests: bool) -> None:
        news, self._news = self._news, []
        # A fault keeps the lock shut against the right code too.
        shut = guests or "not solved" in [parse(str(each)).kind for each in news]
        for each in news:
            if isinstance(each, dict):
                if not guests:
                    self._channel.follow_run(self._module, each)
            elif not (shut and messages.may_open_a_lock(each)):
                self._channel.tell(self._module, each)
