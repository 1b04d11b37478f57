"""Loads a maker's own features from the folder `plugins`, and switches off any that fails."""

import io
import json
import sys

from mastermind.config import Fault
from mastermind.feature import Command, Feature, Module
from mastermind.game import FAULT_FOUND

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_FOLDER = "plugins"
_LAYERS = ("overlay", "result", "view")  # none of which can hide a lockout or a fault
_FAILURES = (Exception, SystemExit)


def _fault(path: str, error: BaseException) -> Fault:
    trace = io.StringIO()
    sys.print_exception(error, trace)
    _, found, rest = trace.getvalue().rpartition(path + '", line ')
    where = " at line " + rest.split()[0].rstrip(",") if found else ""
    cause = " ".join(f"{type(error).__name__}: {error}".split())[:80]
    detail = f"switched off{where}: {cause}"
    return Fault(path, "it failed" + where, "mend or remove it", detail, path)


class Plugins:
    def __init__(self, names: list[str]) -> None:
        self.faults: list[Fault] = []
        self.settings: dict[str, Any] = {}
        self._kinds: list[tuple[str, Any]] = []
        for name in names:
            try:
                self._load(name)
            except _FAILURES as error:
                self.faults.append(_fault(f"{_FOLDER}/{name}", error))

    def _load(self, name: str) -> None:
        code = __import__(f"{_FOLDER}.{name[:-3]}", None, None, ("__name__",))
        for kind in [getattr(code, word) for word in sorted(dir(code))]:
            is_feature = isinstance(kind, type) and issubclass(kind, Feature)
            if is_feature and kind.__module__ == code.__name__:
                if kind.layer not in _LAYERS:
                    raise ValueError("layer must be " + " or ".join(_LAYERS))
                for key, default in getattr(kind, "settings", {}).items():
                    if type(key) is not str or type(default) not in (bool, int, str):
                        raise ValueError("a setting's default must be a bool, an int or a str")
                    self.settings[key] = default
                self._kinds.append((f"{_FOLDER}/{name}", kind))

    def start(self, module: Module) -> list[Feature]:
        return [_Contained(module, path, kind) for path, kind in self._kinds]


class _Contained(Feature):
    """Stands between the module and a plug-in, whose every mistake becomes a fault."""

    def __init__(self, module: Module, path: str, kind: "Any") -> None:
        super().__init__(module)
        self.layer, self.saves_as = kind.layer, f"{path} {kind.__name__}"
        self._path = path
        self._inner = self._nothing = Feature(module)
        others = dict(module.commands)
        self._inner = self._try(lambda _, module: kind(module), module) or self._nothing
        self._take_flags()
        for name, command in list(module.commands.items()):
            if command is not others.get(name):
                module.commands[name] = self._contain(command)

    def hear(self, events: list[int]) -> None:
        self._try(lambda inner, events: inner.hear(events), events)

    def advance(self, ms: int) -> bool:
        return bool(self._try(lambda inner, ms: inner.advance(ms), ms))

    def work(self) -> bool:
        return bool(self._try(lambda inner, _: inner.work()))

    def press(self, key: int) -> bool:
        return bool(self._try(lambda inner, key: inner.press(key), key))

    def release(self, key: int) -> None:
        self._try(lambda inner, key: inner.release(key), key)

    def draw(self) -> bool:
        return bool(self._try(lambda inner, _: inner.draw()))

    def badge(self) -> str:
        return str(self._try(lambda inner, _: inner.badge()) or "")

    def describe(self) -> str:
        return str(self._try(lambda inner, _: inner.describe()) or "")

    def snapshot(self) -> "Any":
        return self._try(lambda inner, _: json.loads(json.dumps(inner.snapshot())))

    def restore(self, snapshot: "Any") -> None:
        self._try(lambda inner, snapshot: inner.restore(snapshot), snapshot)

    def _try(self, call: "Callable[[Any, Any], Any]", argument: object = None) -> "Any":
        try:
            answer = call(self._inner, argument)
            self._take_flags()
            return answer
        except _FAILURES as error:
            self._fail(error)

    def _fail(self, error: BaseException) -> None:
        module, fault = self.module, _fault(self._path, error)
        self._inner = self._nothing
        self._take_flags()
        module.has_menu = False
        if fault.line() not in [each.line() for each in module.config.faults]:
            module.config.faults.append(fault)
            module.say(fault.line())
        if not self.game.rules.in_bomb:
            self.game.shut()
        self.game.events.append(FAULT_FOUND)

    def _take_flags(self) -> None:
        inner = self._inner
        self.refusal, self.dark, self.pauses = str(inner.refusal or ""), inner.dark, inner.pauses

    def _contain(self, command: Command) -> Command:
        def run(module: Module, code: bytes | None) -> str:
            if self._inner is not self._nothing:
                try:
                    return str(command.run(module, code) or "")
                except ValueError:
                    raise  # a refusal
                except _FAILURES as error:
                    self._fail(error)
                finally:
                    self._take_flags()
            raise ValueError(f"{self._path} is switched off; mend or remove it")

        return Command(run, command.forms, command.game_master)
