"""`expert --port`, against the firmware's game behind a wire that can be made to lie."""

import itertools
import json
import re
from contextlib import nullcontext
from types import SimpleNamespace

import pytest
from serial import SerialException

from mastermind.console import commands, report
from mastermind.game import Game
from mastermind_tools.device import terminal
from mastermind_tools.solver import autoplay

SECRETS = [bytes([5, 4, 3, 2]), bytes([0, 0, 1, 1]), bytes([3, 3, 3, 5])]
DEFAULTS = {"game": "original", "secret": None, "enabled": True, "colors": 6, "queries": 12}


class Wire:
    def __init__(
        self, tamper=lambda text: text, in_bomb=False, deaf_writes=0, typed="", secret=b"", **rules
    ):
        secrets = [secret] if secret else SECRETS[-1:] + SECRETS[:-1]
        self.game = Game(itertools.cycle(secrets).__next__, in_bomb, **rules)
        self.rules = DEFAULTS | rules
        self.tamper = tamper
        self.deaf_writes = deaf_writes
        self.typed = typed
        self.output = b""
        self.tell_events()

    def say(self, line):
        self.output += self.tamper(line + "\r\n").encode("latin-1")

    def tell_events(self):
        game = self.game
        while game.events:
            self.say(report.event_line(game.events.pop(0), game.leds, game.left, game.result))

    def write(self, data):
        self.deaf_writes -= 1
        if self.deaf_writes >= 0:
            return
        *lines, self.typed = (self.typed + data.decode()).split("\r\n")
        for line in filter(None, lines):
            try:
                name, code = commands.parse(line, self.game.colors)
                if name == "settings":
                    self.say("settings: " + json.dumps({"values": self.rules}))
                else:
                    commands.play(self.game, name, code)
            except ValueError as error:
                self.say(f"error: {error}")
            self.tell_events()

    def readline(self):
        """Like a real port, this may time out in the middle of a line."""
        if not self.output:
            self.game.advance(100)
            self.tell_events()
        piece = b"".join(self.output[:9].partition(b"\n")[:2])
        self.output = self.output[len(piece) :]
        return piece


@pytest.fixture
def play(run, monkeypatch):
    clock = itertools.count(0, 0.01).__next__
    monkeypatch.setattr(autoplay, "monotonic", clock)
    monkeypatch.setattr(terminal, "time", SimpleNamespace(monotonic=clock))

    def play(wire, *options, status=0):
        monkeypatch.setattr(autoplay, "open_console", lambda name: nullcontext(wire))
        return run("expert", "--port", "bench", *options, status=status)

    return play


@pytest.mark.parametrize(("strategy", "opening"), [("minimax", "WWMM"), ("entropy", "WMYG")])
def test_it_wins_game_after_game(play, strategy, opening):
    text = play(Wire(), "--games", "3", "--next", strategy)
    assert re.findall(r"Solved in \d quer\w+: (\w+)", text) == ["BRGY", "WWMM", "GGGB"]
    assert text.startswith(f"Game 1 on bench\n  {opening}=")
    assert text.endswith("Passed: the board kept the rules in 3 games.\n")


@pytest.mark.parametrize(
    "trouble",
    [
        {"tamper": lambda text: "display: ok\r\n\xff\xfe\r\n" + text},
        {"tamper": lambda text: "hint: LED 1 is blue\r\nleds: BWWW\r\n" + text},
        {"tamper": lambda text: text.replace("new game", "resumed: 9 left\r\nnew game")},
        {"deaf_writes": 3},
        {"typed": "que"},
    ],
    ids=["other lines", "hints", "resumed", "still starting", "half-typed command"],
)
def test_it_copes_with(play, trouble):
    assert "BRGY\nPassed" in play(Wire(**trouble))


@pytest.mark.parametrize(
    ("true", "false", "message"),
    [
        ("game: 12", "game: 11", "a game starts with 12 queries"),
        ("10 left", "11 left", "10 queries should be left"),
        ("query WWMM", "query MMWW", "no answer to `query WWMM`"),
        (r"\d exact, \d", "0 exact, 0", "no secret fits WWMM=0,0"),
        (r"\d exact, \d", "3 exact, 1", "no secret fits WWMM=3,1"),
        ("solved: BRGY", "solved: YGRB", "the winning query was BRGY"),
        ("solved: BRGY", "", "no `solved` line"),
        (".+", "", "did not answer within 20 s"),
    ],
)
def test_a_faulty_board_fails(play, true, false, message):
    text = play(Wire(lambda text: re.sub(true, false, text)), status=1)
    assert message in text
    assert "Passed" not in text


def test_it_follows_the_boards_queries_and_colours(play):
    text = play(Wire(secret=bytes([2, 0, 1, 2]), queries=30, colors=3))
    assert "YWMY\nPassed" in text
    assert set("".join(re.findall(r"(\w{4})=", text))) == set("WMY")


@pytest.mark.parametrize("reveals", [True, False])
def test_too_few_queries_end_in_a_strike_and_break_no_rule(play, reveals):
    text = play(Wire(secret=SECRETS[0], queries=2, reveals=reveals), "--games", "2")
    assert text.count("Not solved in 2 queries") == 2
    assert "Passed" in text


@pytest.mark.parametrize(
    ("true", "false", "message"),
    [("reveal: BRGY", "reveal: WWWW", "does not fit"), ("strike", "", "no `strike` line")],
)
def test_a_faulty_loss_fails(play, true, false, message):
    wire = Wire(lambda text: text.replace(true, false), secret=SECRETS[0], queries=2)
    assert message in play(wire, status=1)


def test_a_refusal_is_passed_on(play):
    assert 'refused `reset`: "error: not armed' in play(Wire(in_bomb=True), status=1)


def test_a_pulled_cable(play):
    def unplug(text):
        if text.startswith("query"):
            raise SerialException("device disconnected")
        return text

    assert "Lost contact with the board" in play(Wire(unplug), status=1)


def test_a_bare_port_option_looks_for_the_board(run, monkeypatch):
    monkeypatch.setattr("mastermind_tools.device.ports.pico_ports", list)
    assert "No Pico" in run("expert", "--port", status=1)


def test_games_need_a_port(run):
    assert "Add --port" in run("expert", "--games", "2", status=1)
