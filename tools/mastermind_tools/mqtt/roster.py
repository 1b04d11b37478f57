"""Which module may appear under which topic. This is what keeps a command from the wrong door."""

import threading
from collections.abc import Iterable

from mastermind_tools.errors import UserError
from mastermind_tools.mqtt.identity import Identity
from mastermind_tools.mqtt.wanted import Wanted


class Refused(UserError):
    """The module answers, but is not to be served."""


class Roster:
    """Each port's thread says what it has met there, and asks again before every command."""

    def __init__(self, wanted: Wanted) -> None:
        self._wanted = wanted
        self._changed = threading.Condition()
        self._unseen: set[str] = set()
        self._modules: dict[str, Identity] = {}  # by port
        self._holders: dict[str, str] = {}  # the port that each prefix is served from
        self._first: Identity | None = None

    def expect(self, ports: Iterable[str]) -> None:
        """Admit no newcomer until these have been looked at, as one may hold its twin."""
        with self._changed:
            self._unseen.update(ports)

    def has_found_nothing(self) -> bool:
        return not (self._unseen or self._first)

    def meet(self, port: str, module: Identity | None) -> None:
        """Note what is on a port now: a module, or none."""
        with self._changed:
            if module != self._modules.get(port):
                self._holders = {key: held for key, held in self._holders.items() if held != port}
                self._modules.pop(port, None)
            if module:
                self._modules[port] = module
            self.give_up_on(port)

    def give_up_on(self, port: str) -> None:
        """The port cannot be looked at just now. What was last met there still counts."""
        with self._changed:
            self._unseen.discard(port)
            self._changed.notify_all()

    def admit(self, port: str) -> str:
        """Return the prefix of the module on `port`, or raise Refused."""
        with self._changed:
            self._changed.wait_for(lambda: port in self._holders.values() or not self._unseen)
            if reason := self.objection(port):
                raise Refused(reason)
            module = self._modules[port]
            self._first = self._first or module
            prefix = self._wanted.prefix(module.name)
            self._holders[prefix] = port
            return prefix

    def objection(self, port: str) -> str | None:
        with self._changed:
            module = self._modules[port]
            if self._wanted.name not in (None, module.name):
                return f"{port} has {module}, not {self._wanted.name}, so it is left alone."
            if not self._is_the_first(module):
                met = self._first if module.name or self._first_name() else "another with no name"
                return (
                    f"{port} now has {module}, but this bridge first met {met}, and keeps to it. "
                    "Plug that one in again, or restart the bridge to take this one."
                )
            return self._rivalry(port, module)

    def _first_name(self) -> str | None:
        return self._first.name if self._first else None

    def _is_the_first(self, module: Identity) -> bool:
        """A bridge for one module keeps to it. A spare board of the same name may stand in."""
        first, wanted = self._first, self._wanted
        if first is None or not (wanted.port or wanted.topic):
            return True
        if first.name or module.name or not wanted.port:
            return first.name == module.name
        numbers = (first.serial_number, module.serial_number)
        return None in numbers or numbers[0] == numbers[1]

    def _rivalry(self, port: str, module: Identity) -> str | None:
        prefix = self._wanted.prefix(module.name)
        rivals = {
            place: other
            for place, other in sorted(self._modules.items())
            if self._wanted.name in (None, other.name)
            and self._wanted.prefix(other.name) == prefix
            and self._is_the_first(other)
        }
        twins = [place for place, other in rivals.items() if other.name == module.name]
        if module.name and len(twins) > 1:
            return (
                f"The modules on {' and '.join(twins)} share the name {module.name}, so none of "
                "them is served. Rename one, as in: "
                f"mastermind config set name={module.name[:19]}2 --port {twins[-1]}"
            )
        if len(rivals) == 1 or self._holders.get(prefix) == port:
            return None
        fix = (
            "Choose one with --name or --port."
            if self._wanted.topic
            else f"Give each a name, as in: mastermind config set name=safe --port {port}"
        )
        return (
            f"The modules on {' and '.join(rivals)} would share {prefix}/, "
            f"so {port} is not served. {fix}"
        )
