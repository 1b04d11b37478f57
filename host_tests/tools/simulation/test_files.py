"""What a board holds beside the firmware."""

import json

from host_tests.helpers.player import FIRST_SECRET, power_cut

OWN = {"notes.txt": b"\x00\xff", "saved/deep/empty": b""}


def own_files(board):
    return {
        path: data
        for path, data in board.files().items()
        if not path.startswith(("mastermind-", "main.py", "boot.py"))
    }


def test_a_board_has_the_files_that_it_was_built_with_and_no_config_unless_given(start):
    assert own_files(start(files=OWN)) == OWN
    assert own_files(start(b"")) == {"config.json": b""}


def test_what_one_board_saved_can_be_given_to_another_while_both_run(start):
    first, untouched = start({"remember": True}), start({"remember": True})
    first.type(f"query {FIRST_SECRET}")
    first.wait(300)
    second = start(files=own_files(first))
    assert json.loads(second.files()["config.json"]) == {"remember": True}
    power_cut(untouched)
    assert (second.show()["solved"], untouched.show()["solved"]) == (True, False)
