"""Starting the module again, and seeing that it did."""

from typing import NamedTuple

from mastermind_tools.console_lines import BANNER, SELF_TEST_ANSWER, parse
from mastermind_tools.device.connection import Connection
from mastermind_tools.errors import UserError

_PROMPT_BANNER = 'Type "help()"'
_IN_SELF_TEST = "It is in the self-test, because Query is held down or shorted."


class Started(NamedTuple):
    status: str
    faults: list[str]  # the module's lines about its settings and plug-ins


def start_module(connection: Connection) -> Started:
    """Restart the board, and return the module's own account of its state."""
    connection.restart()
    said: list[str] = []
    for line in connection.lines():
        if line.startswith(("status:", SELF_TEST_ANSWER)):
            faults = [each for each in said if parse(each).kind in ("config.json", "plugin")]
            return Started(line if line.startswith("status:") else _IN_SELF_TEST, faults)
        if line.startswith(BANNER):
            connection.send_line("status")
        said.append(line)
        # A traceback ends with its first line that is not indented.
        after_traceback = len(said) > 1 and said[-2].startswith(("Traceback", "  File"))
        if (after_traceback and not line.startswith(" ")) or line.startswith(_PROMPT_BANNER):
            break
    raise UserError(
        "The files are in place, but the module did not start. The board said:\n"
        + "\n".join(said[-12:] or ["nothing"])
        + "\nIf it has a boot.py, remove that. Otherwise please report this."
    )
