"""What a module says of itself, and what its USB port says of it."""

from dataclasses import dataclass

from mastermind_tools.device.ports import serial_number
from mastermind_tools.device.terminal import Terminal


@dataclass(frozen=True)
class Identity:
    name: str | None = None
    serial_number: str | None = None
    game_master: bool = False

    def __str__(self) -> str:
        return f"the module {self.name}" if self.name else "a module with no name"


def identify(terminal: Terminal, port: str) -> Identity:
    values = terminal.settings()["values"]
    return Identity(values.get("name"), serial_number(port), bool(values.get("game_master")))
