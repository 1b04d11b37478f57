"""Draw a lock on its own supply behind a relay module, for the PCB and for a bare Pico."""

from pathlib import Path

import schemdraw
from schemdraw import elements

from .shell import require_none
from .wiring_sheet import GROUND, SIGNAL, SUPPLY, Point, module, new_sheet, note, wire

TWELVE_VOLTS = "#e07000"
# The heights of the three wires into the relay module.
VCC, IN, GND = 6.0, 4.0, 0.0
COM, NC = (15.0, 6.0), (15.0, 4.0)


def _relay_and_lock(sheet: schemdraw.Drawing) -> None:
    inputs = {(10.0, VCC): "VCC", (10.0, IN): "IN", (10.0, GND): "GND"}
    contacts = {COM: "COM", NC: "NC", (15.0, 2.0): "NO"}
    module(sheet, "5 V relay module, opto-isolated,\non when IN is low", 10, 15, inputs | contacts)
    sheet.add(elements.Switch(nc=True, color=TWELVE_VOLTS).endpoints(COM, (21, 6)))
    note(sheet, "the staff's release switch:\noff opens the magnet", (18.3, 7.1))
    sheet.add(elements.Fuse(color=TWELVE_VOLTS).endpoints((21, 6), (25, 6)).label("fuse"))
    wire(sheet, TWELVE_VOLTS, NC, (17.5, 4), (21, 4))
    wire(sheet, TWELVE_VOLTS, (17.5, 0), (21, 0), (25, 0))
    sheet.add(elements.Diode(fill=True).endpoints((17.5, 0), (17.5, 4)))
    note(sheet, "1N4007,\nband to +", (18.1, 2), "left")
    sheet.add(elements.Inductor2().endpoints((21, 4), (21, 0)))
    note(sheet, "magnetic\nlock", (21.7, 2), "left")
    note(sheet, "+", (21.4, 3.6))
    sheet.add(elements.SourceV().endpoints((25, 0), (25, 6)))
    note(sheet, "the lock's\nown supply,\n12 or 24 V DC", (25.8, 3), "left")
    for at in ((17.5, 4), (21, 0)):
        sheet.add(elements.Dot(color=TWELVE_VOLTS).at(at))
    note(sheet, "No wire joins this side to the other, not even ground.", (21.5, -1))


def _ends(sheet: schemdraw.Drawing, *kinds: type) -> list[set[Point]]:
    places = [part.absanchors for part in sheet.elements if type(part) in kinds]
    return [
        {(round(x, 3), round(y, 3)) for x, y in (each["start"], each["end"])} for each in places
    ]


def _joined_to(start: set[Point], links: list[set[Point]]) -> set[Point]:
    more = start.union(*(link for link in links if link & start))
    return start if more == start else _joined_to(more, links)


def _lies_across(sheet: schemdraw.Drawing, kind: type, links: list[set[Point]]) -> bool:
    """Return whether `links` join both ends of the magnet to a part of this kind."""
    (magnet,) = _ends(sheet, elements.Inductor2)
    return any(magnet <= _joined_to(part, links) for part in _ends(sheet, kind))


def release_faults(sheet: schemdraw.Drawing) -> list[str]:
    """Trace the lock's side as it is drawn, with the module dead, so that COM rests on NC."""
    released = [{COM, NC}, *_ends(sheet, elements.Line, elements.Fuse)]
    switched_on = released + _ends(sheet, elements.Switch)
    faults = {
        "the magnet has no power with the switch on": not _lies_across(
            sheet, elements.SourceV, switched_on
        ),
        "no switch cuts the magnet's power": _lies_across(sheet, elements.SourceV, released),
        "the switch cuts the diode off the magnet": not _lies_across(
            sheet, elements.Diode, released
        ),
    }
    return [fault for fault, found in faults.items() if found]


def _pcb(sheet: schemdraw.Drawing) -> None:
    pins = {(4.0, VCC): "+5V, pin 1", (4.0, IN): "SOLVED, pin 7", (4.0, GND): "GND, pin 2"}
    module(sheet, "The PCB's connector, J1", 0, 4, pins)
    wire(sheet, SUPPLY, (4, VCC), (10, VCC))
    wire(sheet, SIGNAL, (4, IN), (10, IN))
    wire(sheet, GROUND, (4, GND), (10, GND))
    wire(sheet, SUPPLY, (6, VCC), (6, IN + 0.3))
    wire(sheet, SUPPLY, (6, IN - 0.3), (6, 2.5))
    sheet.add(elements.Arc2(k=0.9, color=SUPPLY).at((6, IN + 0.3)).to((6, IN - 0.3)))
    sheet.add(elements.SourceV().endpoints((6, GND), (6, 2.5)))
    note(sheet, "5 V supply,\n1 A", (6.8, 1.25), "left")
    sheet.add(elements.Dot(color=SUPPLY).at((6, VCC)))
    sheet.add(elements.Dot().at((6, GND)))


def _pico(sheet: schemdraw.Drawing) -> None:
    base = 2.8
    pins = {(2.0, VCC): "VBUS, pin 40", (2.0, base): "GP3, pin 5", (2.0, GND): "GND, pin 38"}
    module(sheet, "Pico, on USB", -2, 2, pins)
    wire(sheet, SUPPLY, (2, VCC), (10, VCC))
    wire(sheet, GROUND, (2, GND), (10, GND))
    sheet.add(elements.Resistor().endpoints((2, base), (5.2, base)).label("1 kΩ"))
    sheet.add(elements.Resistor().endpoints((5.2, base), (5.2, GND)))
    note(sheet, "10 kΩ", (4.7, 1.4), "right")
    wire(sheet, GROUND, (5.2, base), (6.3, base))
    transistor = sheet.add(elements.BjtNpn(circle=True).right().at((6.3, base)))
    x, collector = transistor.absanchors["collector"]
    wire(sheet, SIGNAL, (x, collector), (x, IN), (10, IN))
    wire(sheet, GROUND, transistor.absanchors["emitter"], (x, GND))
    note(sheet, "2N3904", (7.7, base), "left")
    for name, at in {"B": (6, 3.2), "C": (6.7, 3.9), "E": (7.4, 1.7)}.items():
        note(sheet, name, at)
    for at in ((5.2, base), (5.2, GND), (x, GND)):
        sheet.add(elements.Dot().at(at))


def export(out: Path) -> None:
    for name, controller in (("pcb", _pcb), ("pico", _pico)):
        sheet = new_sheet()
        controller(sheet)
        _relay_and_lock(sheet)
        require_none(release_faults(sheet), f"lock-{name}.svg is unsafe. Fix lock_pictures.py:")
        sheet.save(str(out / f"lock-{name}.svg"))
