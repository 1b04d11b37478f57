"""An emulated board with no room left for a file."""

from mastermind_tools.chip.board import ChipBoard
from mastermind_tools.errors import UserError
from mastermind_tools.image.release import installed_files


def full_board(build):
    for blocks in range(335, 0, -1):
        try:
            return ChipBoard(build, files=installed_files() | {"filler": bytes(4088 * blocks)})
        except UserError:
            continue
