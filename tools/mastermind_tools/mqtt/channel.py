"""One module's place on the broker. It outlasts the module's coming and going."""

import json
from collections.abc import Callable
from typing import Any

from mastermind_tools.console_lines import Status, parse
from mastermind_tools.mqtt import discovery, messages
from mastermind_tools.mqtt.identity import Identity
from mastermind_tools.mqtt.inbox import Inbox
from mastermind_tools.mqtt.outbox import Outbox

KeepRun = Callable[[str | None, dict[str, Any]], None]  # takes the module's name and the record


class Channel:
    def __init__(self, prefix: str, announce: bool, keep_run: KeepRun | None = None) -> None:
        self.prefix = prefix
        self.outbox = Outbox(prefix)
        self.inbox = Inbox(self.outbox.event)
        self._announce = announce
        self._keep_run = keep_run
        self._online = False
        # The record of the run under way, as last seen.
        self._unfinished: dict[str, Any] | None = None
        self.go_offline()

    def tell(self, module: Identity, line: str) -> None:
        if parse(line).kind == "new run":
            self.follow_run(module, {})
        self.outbox.event(messages.event(line))

    def show(
        self, module: Identity, status: Status, record: dict[str, Any] | None, has_record: bool
    ) -> None:
        """Publish how the module stands, and take commands for it."""
        if self._announce and not self._online:
            config = discovery.message(self.prefix, module, has_record)
            self.outbox.retain(discovery.topic(self.prefix), config)
        state = messages.state(status, record)
        self.outbox.retain(f"{self.prefix}/state", state, even_if_same=not self._online)
        self._set_online(True)

    def go_offline(self) -> None:
        self._set_online(False)

    def follow_run(self, module: Identity, record: dict[str, Any]) -> None:
        """Publish a run as it is solved, or once an empty record shows that it was given up.

        One that was solved before we came may be known already.
        """
        solved = record.get("solved_by") is not None
        before, self._unfinished = self._unfinished, None if solved else record
        if solved and before is not None:
            self._end_run(module, record)
        elif before and any(before.values()) and not any(record.values()):
            self._end_run(module, before)

    def _end_run(self, module: Identity, record: dict[str, Any]) -> None:
        self.outbox.run(json.dumps(record))
        if self._keep_run:
            self._keep_run(module.name, record)

    def _set_online(self, online: bool) -> None:
        self._online = online
        self.inbox.set_online(online)
        self.outbox.retain(f"{self.prefix}/availability", "online" if online else "offline")
