"""Look into the running firmware, or upset it, from outside: it has no test mode.

A boot.py ties snippets of MicroPython to interrupts on GPIOs that the module leaves free.
MicroPython runs a snippet between two of the firmware's bytecodes.
"""

import re
import textwrap

from mastermind_tools.chip.board import ChipBoard
from mastermind_tools.errors import UserError
from mastermind_tools.image.release import installed_files
from mastermind_tools.simulation.board import Build

SPARE_GPIOS = (22, 21, 20, 19, 26, 27, 28)
_READINGS = {
    "heap": "gc.collect()\nprint('probe', gc.mem_alloc())",
    "allocated": "print('probe', gc.mem_alloc())",
}
_READING_MS, _TRIES = 60, 8
_HANDLER = """
def probe_{name}(pin):
{snippet}
machine.Pin({gpio}, machine.Pin.IN, machine.Pin.PULL_UP).irq(probe_{name}, machine.Pin.IRQ_FALLING)
"""


class ProbedBoard(ChipBoard):
    """`snippets` are keyed by name, and may use gc, machine, micropython and sys."""

    def __init__(
        self,
        build: Build,
        snippets: dict[str, str] | None = None,
        *,
        files: dict[str, bytes] | None = None,
        fast_forward: bool = True,
        seeded: bool = True,
    ) -> None:
        snippets = _READINGS | (snippets or {})
        taken = build.parts()["pins"].values()
        spare = [gpio for gpio in (*SPARE_GPIOS, 23, 24, 25) if gpio not in taken]
        self._gpios = dict(zip(snippets, spare[: len(snippets)], strict=True))
        boot = "import gc, machine, micropython, sys\n" + "".join(
            _HANDLER.format(name=name, gpio=gpio, snippet=textwrap.indent(snippets[name], "    "))
            for name, gpio in self._gpios.items()
        )
        files = (installed_files() if files is None else files) | {"boot.py": boot.encode()}
        super().__init__(build, files=files, fast_forward=fast_forward, seeded=seeded)

    def trigger(self, name: str) -> None:
        """Have a snippet run as soon as time passes."""
        self.request("contact", self._gpios[name], True)
        self.request("contact", self._gpios[name], False)

    def heap_in_use(self) -> int:
        """Collect the garbage, and return the bytes that remain, the probes' own included."""
        return self._read("heap")

    def heap_allocated(self) -> int:
        """Return the bytes in use, garbage included."""
        return self._read("allocated")

    def _read(self, name: str) -> int:
        start = len(self.events)
        self.trigger(name)
        for _ in range(_TRIES):  # a save may hold it up
            self.wait(_READING_MS)
            said = "".join(value for _, kind, value in self.events[start:] if kind == "console")
            if reading := re.search(rb"probe (\d+)\r\n", bytes.fromhex(said)):
                return int(reading[1])
        raise UserError("The probe did not answer. Let the chip boot, and the host read, first.")
