"""game.json: when it is written, and which files are believed."""

import errno
import json
import os
from pathlib import Path

import pytest

from host_tests.helpers.bare_module import BareModule
from host_tests.helpers.saved_files import sealed
from mastermind.game import PLAYING, REVEALING, SOLVED

FILE = Path("saved/game.json")
# As the first release with `remember` wrote it. It must open in every later one.
VERSION_1 = (
    b'{"hints": 1, "version": 1, "rules": "random 12 6 none", "secret": "GYGM", "leds": "GMYG", '
    b'"queries": "BBBB WMYG", "solved": false, "crc32": 1857914048}\n'
)
VERSION_2 = (
    b'{"version": 2, "hints": 1, "solved": false, "rules": "random 12 6 none", "last": "MMMM",'
    b' "lost": false, "begun": true, "queries": "WMYG MMMM", "leds": "RMMM", "features": {"Rec'
    b'ord": {"strikes": 0, "hints": 1, "seconds": 6, "resets": 0, "begun": 1, "queries": 2}, "'
    b'TimeLimit": 6686, "Enabling": false, "Scores": 6686}, "secret": "RMYW", "crc32": 4149122'
    b"761}\n"
)


@pytest.fixture(autouse=True)
def _own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


class Module(BareModule):
    settings = (("remember", True), ("name", "desk"))

    def record(self):
        return self.ask("record")


def rewrite(content, **changed):
    FILE.write_bytes(sealed(json.loads(content) | changed))


def failing(number):
    def fail(*arguments):
        raise OSError(number, "")

    return fail


def solved_file():
    module = Module()
    module.game.solve()
    module.saves()
    return FILE.read_bytes()


def test_version_1_opens():
    FILE.parent.mkdir()
    FILE.write_bytes(VERSION_1)
    module = Module()
    game = module.game
    assert (game.secret, game.left, game.hints, game.result) == (b"\x03\x02\x03\x01", 10, 1, (0, 3))
    assert (module.record()["queries"], module.record()["hints"]) == (2, 1)


def test_version_2_opens_with_all_that_its_features_kept():
    FILE.parent.mkdir()
    FILE.write_bytes(VERSION_2)
    module = Module(time_limit=600, scores=True, game_master=True)
    assert (module.game.left, module.game.hints, module.game.result) == (10, 1, (1, 0))
    assert [feature.describe() for feature in module.inner.features if feature.describe()] == [
        "disabled",
        "time 594 s",
        "name desk",
    ]
    assert (module.record()["seconds"], module.record()["queries"]) == (6, 2)


def test_it_is_written_only_when_the_game_changes():
    module = Module()
    assert module.saves()
    module.game.start()  # to the same secret
    assert not module.saves()
    module.game.next_color(0)
    assert not module.saves()
    for change in (module.game.query, module.game.hint, module.game.solve):
        change()
        assert module.saves()
    assert not Module().saves()
    assert os.listdir("saved") == ["game.json"]


def test_the_longest_game_fits():
    module = Module(queries=99)
    for number in range(98):
        module.game.query(bytes([0, number // 36, number // 6 % 6, number % 6]))
    module.saves()
    assert Module(queries=99).game.left == 1


def test_no_damage_is_believed():
    whole = solved_file()
    assert Module().game.phase == SOLVED
    flipped = [
        whole[:at] + bytes([whole[at] ^ 1 << bit]) + whole[at + 1 :]
        for at in range(len(whole))
        for bit in (at % 8, 7 - at % 8)
    ]
    for damaged in flipped + [whole[:end] for end in range(len(whole))] + [whole * 2, b"[" * 9999]:
        FILE.write_bytes(damaged)
        assert Module().game.phase == PLAYING


@pytest.mark.parametrize(
    "changed", [{"secret": "BRBR"}, {"queries": 5}, {"colors": 5}, {"link": "wires"}]
)
def test_other_rules_give_a_new_game(changed):
    solved_file()
    assert Module(brightness=50, game_master=True).game.phase == SOLVED
    assert Module(**changed).game.phase == PLAYING


def test_a_later_version_gives_a_new_game():
    rewrite(solved_file(), version=3)
    assert Module().game.phase == PLAYING


@pytest.mark.parametrize("wrong", [None, True, -1, 10**12, 1.5, "?", "WW", ["WWWW"], {"a": 1}])
def test_a_good_checksum_on_the_wrong_shape_gives_a_new_game(wrong):
    whole = solved_file()
    record = json.loads(whole)["features"]["Record"]
    changes = [{key: wrong} for key in json.loads(whole) if key not in ("crc32", "features")]
    changes += [{"features": {"Record": record | {"hints": wrong}}}, {"features": [wrong]}]
    changes += [{"version": 1, "queries": wrong}]
    for change in changes:
        if wrong is not True or not change.keys() & {"begun", "solved", "lost", "version"}:
            rewrite(whole, **change)
            game = Module().game
            assert (game.phase, game.left, game.hints) == (PLAYING, 12, 0), change


def test_a_repeated_query_comes_back_as_the_last():
    module = Module()
    for guess in (b"\5\0\0\0", b"\0\0\0\0", b"\5\0\0\0"):
        module.game.query(guess)
        module.saves()
    game = Module().game
    assert (game.result, game.left) == ((1, 0), 10)


def test_a_changed_secret_is_saved():
    secret = bytearray([5, 4, 5, 4])
    module = Module(secret)
    module.saves()
    secret[:] = [1, 1, 2, 2]
    module.game.start()
    module.saves()
    assert Module().game.secret == bytes([1, 1, 2, 2])


def test_a_game_lost_on_time_never_resumes_play_with_its_secret_shown():
    module = Module()
    module.game.run_out_of_time()
    module.game.advance(2000)
    module.saves()
    game = Module().game
    assert (game.phase, bytes(game.leds)) == (REVEALING, bytes(4))


def test_a_full_disk_is_named_once_each_time_and_leaves_no_old_solve_behind(monkeypatch):
    solved_file()
    module = Module()
    for _ in range(2):
        module.said.clear()
        with monkeypatch.context() as patch:
            patch.setattr(os, "rename", failing(errno.ENOSPC))
            for change in (module.game.start, module.game.query):
                change()
                module.saves()
        assert module.said == [
            "new run",
            "game.json: not saved, the disk is full; free some room on the board",
        ]
        assert os.listdir("saved") == []
        module.game.hint()
        module.saves()
        assert Module().game.hints == 1


def test_another_failure_is_not_blamed_on_a_full_disk(monkeypatch):
    Path("saved").touch()
    module = Module()
    module.saves()
    assert module.said == [
        "game.json: not saved, a file or folder is in its way; remove saved from the board"
    ]
    Path("saved").unlink()
    monkeypatch.setattr(os, "rename", failing(errno.EIO))
    module = Module()
    module.saves()
    assert module.said == ["game.json: not saved, the flash gave error 5; flash it again"]
