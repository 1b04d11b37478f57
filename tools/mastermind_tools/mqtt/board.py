"""One port's side: wait for a module there, and serve it if the roster admits it."""

import threading
import time
from collections.abc import Callable

from mastermind_tools.device.ports import PortBusy, open_console
from mastermind_tools.device.terminal import InSelfTest, Terminal
from mastermind_tools.device.unanswered import Unanswered
from mastermind_tools.mqtt.channel import Channel
from mastermind_tools.mqtt.identity import identify
from mastermind_tools.mqtt.relay import Relay
from mastermind_tools.mqtt.roster import Refused, Roster

ANSWER_WAIT_S = 10.0
RETRY_S = 1.0
# A board that is not ours to serve is left to other programs for so long between two looks.
LOOK_AGAIN_S = 15.0


class BoardSide:
    """`run` has a thread of its own, and ends once `unplugged` is set."""

    def __init__(
        self,
        port: str,
        roster: Roster,
        channel_at: Callable[[str], Channel],
        log: Callable[[str], None],
    ) -> None:
        self.unplugged = threading.Event()
        # Whether this port should hold a module, and is not just any Pico.
        self.is_expected = False
        self._port = port
        self._roster = roster
        self._channel_at = channel_at
        self._log = log

    def run(self) -> None:
        unanswered = Unanswered(self._port)
        while not self.unplugged.is_set():
            try:
                with open_console(self._port) as opened:
                    terminal = Terminal(opened, ANSWER_WAIT_S, unanswered)
                    while True:
                        self._serve(terminal)
            except Refused as reason:
                self._log(str(reason))
                self._rest(lambda: self._roster.objection(self._port) is not None)
            except PortBusy as error:
                self._roster.give_up_on(self._port)
                self._log(f"Waiting for the board. {error}")
                self._rest(lambda: False)
            except Exception as error:  # a port that vanishes fails in each system's own way
                self.is_expected |= isinstance(error, InSelfTest)
                self._roster.meet(self._port, None)
                self._log(f"Waiting for the board on {self._port}. {error}")
                self._rest(lambda: not self.is_expected)
        self._roster.meet(self._port, None)

    def _rest(self, no_hurry: Callable[[], bool]) -> None:
        due = time.monotonic() + LOOK_AGAIN_S
        while not self.unplugged.wait(RETRY_S) and no_hurry() and time.monotonic() < due:
            pass

    def _serve(self, terminal: Terminal) -> None:
        """Return if the module restarts, as it may have other settings then."""
        module = identify(terminal, self._port)
        self._roster.meet(self._port, module)
        channel = self._channel_at(self._roster.admit(self._port))
        self.is_expected = True
        self._log(f"Serving {module} on {self._port}, under {channel.prefix}/.")
        try:
            Relay(terminal, module, channel).run(lambda: self._roster.admit(self._port))
        finally:
            channel.go_offline()  # now, since closing a port can be slow
