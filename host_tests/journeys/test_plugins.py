"""A maker's own features, in the board's folder `plugins`."""

import pytest

from host_tests.helpers.player import ask, ask_json, events, power_cut, screen

HEAD = """\
from mastermind.feature import Command, Feature
from mastermind.game import WON
from mastermind.sheet import Sheet

class Mine(Feature):
"""
COVER = """\
    def draw(self):
        sheet = Sheet(self.module)
        sheet.message("Mine")
        sheet.show()
        return True
"""
FIXED = {"secret": "GYGM", "game_master": True, "prize": "1986", "remember": True}


def plugin(body, name="mine"):
    return {f"plugins/{name}.py": (HEAD + body).encode()}


def test_it_has_its_own_settings_badge_command_and_snapshot(start):
    body = """\
    settings = {"greeting": "hi", "wins": 0}

    def __init__(self, module):
        super().__init__(module)
        self.wins = module.settings["wins"]
        module.commands["wins"] = Command(lambda module, code: f"wins: {self.wins}")

    def hear(self, events):
        self.wins += WON in events

    def badge(self):
        return self.module.settings["greeting"]

    def snapshot(self):
        return self.wins

    def restore(self, snapshot):
        self.wins = snapshot
"""
    plain = screen(start(FIXED))
    board = start(FIXED | {"wins": 5}, files=plugin(body) | {"plugins/._mine.py": b"\0\5"})
    board.wait(500)
    assert screen(board) != plain
    board.type("query GYGM")
    board.wait(400)
    power_cut(board)
    board.wait(300)
    assert (board.face.solved, ask(board, "wins")[-1]) == (True, "wins: 6")


@pytest.mark.parametrize(
    ("config", "covered"),
    [({}, True), ({"game": "classic"}, True), ({"lockout": 60}, False), ({"colour": 1}, False)],
    ids=str,
)
def test_it_draws_over_the_views_and_never_over_a_lockout_or_a_fault(virtual, config, covered):
    assert (screen(virtual(config, files=plugin(COVER))) != screen(virtual(config))) == covered


def test_it_may_choose_to_stand_under_the_scores(virtual):
    screens = []
    for files in ({}, plugin('    layer = "view"\n' + COVER), plugin(COVER)):
        board = virtual({"scores": True, "secret": "GYGM"}, files=files)
        board.type("query GYGM")
        screens.append(screen(board))
    assert screens[0] == screens[1] != screens[2]


BROKEN = {
    "syntax": ("    def (\n", "line 6: SyntaxError"),
    "import": ("    import no_such_module\n", "line 6: "),
    "exit": ("    raise SystemExit\n", "line 6: SystemExit"),
    "layer": ('    layer = "fault"\n', "layer must be"),
    "setting": ('    settings = {"a": []}\n', "must be a bool"),
    "init": ("    def __init__(self, module):\n        1 / 0\n", "line 7: ZeroDivisionError"),
    "advance": ("    def advance(self, ms):\n        1 / 0\n", "line 7: "),
    "draw": ("    def draw(self):\n        1 / 0\n", "line 7: "),
    "snapshot": ("    def snapshot(self):\n        1 / 0\n", "line 7: "),
    "win": ("    def hear(self, events):\n        assert WON not in events\n", "line 7: "),
}


@pytest.mark.parametrize("name", BROKEN)
def test_one_that_fails_is_switched_off_and_the_lock_stays_shut(virtual, name):
    body, named = BROKEN[name]
    other = plugin('    def describe(self):\n        return "other is on"\n', "other")
    board = virtual(FIXED, files=plugin(body) | other)
    said = ask(board, "query GYGM")
    assert (events(board, "solved"), "prize: 1986" in said) == ([], False)
    (fault,) = ask_json(board, "settings")["faults"]
    assert named in fault
    status = ask(board, "status")[-1]
    assert ("plugins/mine.py: switched off" in status, "other is on" in status) == (True, True)
    board.type("solve")
    assert (board.face.solved, events(board, "restart")) == (True, [])


def test_a_command_that_fails_is_a_fault_and_one_that_refuses_is_none(virtual):
    body = """\
    def __init__(self, module):
        super().__init__(module)
        module.commands["no"] = Command(lambda module, code: int("x"))
        module.commands["boom"] = Command(lambda module, code: 1 / 0)
"""
    board = virtual(files=plugin(body))
    assert [line[:6] for line in ask(board, "no")] == ["error:"]
    assert ask_json(board, "settings")["faults"] == []
    assert "plugins/mine.py: switched off at line 9" in " ".join(ask(board, "boom"))
    assert not ask_json(board, "settings")["has_menu"]
