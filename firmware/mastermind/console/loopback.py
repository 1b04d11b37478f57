"""Checks the parts behind the PCB's connector, with jumper wires joining J1's pins 3 to 7.

Each output pulls the joined line low in turn, and both inputs should follow. An output that no
input follows has a fault, and so has an input that follows no output.
"""

from mastermind.config.pins import BOARDS, PINS
from mastermind.drivers.connector import INPUTS, OUTPUTS, Connector

_PCB = BOARDS["pico"].pins
# For each signal, its pin of J1 and the parts on the way there.
_PATHS = {
    "tx": (3, "Q3, Q4, R13 and R15"),
    "rx": (4, "D2 and R16"),
    "arm": (5, "D3 and R17"),
    "strike": (6, "Q1 and R8"),
    "solved": (7, "Q2 and R10"),
}


def check(pins: dict[str, int | None]) -> list[str]:
    """Return what was found. `pins` are those of the settings."""
    if not _are_the_pcbs(pins):
        return ["not run; it is for the PCB, so set the pins to their defaults"]
    connector = Connector(_PCB)
    stuck = connector.low_inputs()
    if len(stuck) == len(INPUTS):
        return [
            "the line is low at rest; look for a short at Q1, Q2, Q3, Q4 or D6 to D10",
            "to find which, take off one jumper at a time and try again",
        ]
    if stuck:
        return [_fault(stuck[0], "is low at rest")]
    followers = {output: connector.low_inputs_while_pulling(output) for output in OUTPUTS}
    if not any(followers.values()):
        return ["no input follows; join J1's pins 3 to 7, or else look at D2 and D3"]
    faults = [_fault(name, "does not pull low") for name in sorted(OUTPUTS) if not followers[name]]
    working = [low for low in followers.values() if low]
    for name in INPUTS:
        if not all(name in low for low in working):
            faults.append(_fault(name, "does not follow"))
    return faults or ["ok"]


def _fault(signal: str, symptom: str) -> str:
    pin, parts = _PATHS[signal]
    return f"{signal.upper()} {symptom}; look at {parts}, and at J1's pin {pin}"


def _are_the_pcbs(pins: dict[str, int | None]) -> bool:
    """Elsewhere these GPIOs may have a key or the display on them. A staff's switch is harmless."""
    read = [_PCB[name] for name in INPUTS]
    others = [use for use in pins if pins[use] in read and use not in INPUTS]
    outputs_fit = all(pins.get(name) == _PCB[name] for name in OUTPUTS)
    return outputs_fit and all(PINS[use].is_input for use in others)
