"""Making the drag-and-drop images: choosing their MicroPython and naming them."""

from collections.abc import Sequence
from pathlib import Path

from mastermind import VERSION
from mastermind_tools.errors import UserError
from mastermind_tools.image.download import official_runtime
from mastermind_tools.image.models import MODELS
from mastermind_tools.image.runtime import Runtime, read_runtime

ERASES = "erases-all-files"


def image_name(board: str) -> str:
    return f"mastermind-{VERSION}-{ERASES}-{board}.uf2"


def runtimes_for(boards: Sequence[str], files: Sequence[Path]) -> list[Runtime]:
    """Return one for each board or file, or with neither, one for each of the four Picos."""
    given: dict[str, Runtime] = {}
    for path in files:
        runtime = read_runtime(path)
        if runtime.board in given:
            raise UserError(f"{path} is a second runtime for {runtime.board}. Pass one per board.")
        if boards and runtime.board not in boards:
            raise UserError(f"{path} is for {runtime.board}. Leave out --board, or pass another.")
        given[runtime.board] = runtime

    # Every download is tried, so that one message lists all the files to fetch.
    failures = []
    for board in dict.fromkeys(boards or given or MODELS):
        try:
            given[board] = given.get(board) or read_runtime(official_runtime(board))
        except UserError as error:
            failures.append(error.message)
    if failures:
        raise UserError("\n".join(failures))
    return list(given.values())
