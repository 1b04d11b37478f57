"""Room software opens a lock on what the bridge says, so only the owner's game may be `solved`."""

import re

import pytest

from host_tests.tools.mqtt.support import LOOPBACK, Room
from mastermind.features.menu_key import OPEN_MS

OPENS_A_LOCK = r'(?<!not )solved[":]|status: solved|solved_by": "|prize:|4 exact|=4,0|"exact": 4'


@pytest.fixture
def join(broker, keep, start_bridge, tmp_path):
    broker.start()

    def join(module):
        room = keep(Room(broker.port, "mastermind/toy"))
        url = f"mqtt://{LOOPBACK}:{broker.port}"
        bridge = start_bridge(url, "--runs", tmp_path / "runs.csv", port=module.url)
        room.sees("online")
        return room, bridge

    return join


def turn_the_menu_s_game(module, taps):
    with module.by_hand() as board:
        board.press("reset", OPEN_MS + 200)
        for _ in range(taps):
            board.press("query")
        board.press("query", 900)


def test_a_guest_s_own_game_opens_nothing(module, join, tmp_path):
    toy = module(name="toy", controls="led-keys")
    room, bridge = join(toy)
    turn_the_menu_s_game(toy, 3)  # two players, in which the guest chooses the code
    room.until(lambda: room.state()["phase"] == "lines off")
    room.ask("query RRGG", "secret chosen")
    room.send("query RRGG")
    room.until(lambda: room.state()["left"] == 11)
    for command in ("status", "history", "record"):
        room.send(command)
    assert "solved, so locked" in room.ask("query WWWW", "error:")

    bridge.close()
    room.sees("offline")
    latecomer, _ = join(toy)
    assert latecomer.state()["phase"] == "lines off"
    assert not re.search(OPENS_A_LOCK, "\n".join(payload for _, payload in room.messages))
    assert "toy" not in (tmp_path / "runs.csv").read_text()

    turn_the_menu_s_game(toy, 2)
    room.until(lambda: room.state()["phase"] == "playing")
    assert room.ask("status", "status:").startswith("status: playing")


def test_a_fault_keeps_the_lock_shut_but_for_the_staff(module, join):
    room, _ = join(module(name="toy", secret="GYGM", prize="4711", lockout="1 min"))
    room.ask("query GYGM", "new game")
    assert "not solved: mend the fault first" in room.all("event")
    room.ask("status", "status: playing")
    assert not re.search(OPENS_A_LOCK, "\n".join(payload for _, payload in room.messages))
    room.ask("solve", "solved: GYGM")
    room.until(lambda: room.state()["phase"] == "solved" and room.all("run"))


@pytest.mark.slow
def test_the_owner_s_puzzles_are_told_and_solved(module, join):
    room, _ = join(module(name="toy", game="puzzles", game_master=True))
    assert room.ask("reset", "puzzle").startswith("puzzle 1, 2 colours")
    room.ask("solve", "solved")
    room.until(lambda: room.state()["phase"] == "solved")


@pytest.mark.slow
def test_the_coach_s_count_is_told(module, join):
    room, _ = join(module(name="toy", coach=True, secret="WGGG"))
    assert room.ask("query WWMM", "coach") == "coach: 256 left"
