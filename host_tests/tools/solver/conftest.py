import json
from contextlib import ExitStack

import pytest
from click.testing import CliRunner

from mastermind_tools.cli import main
from mastermind_tools.simulation.board import Build
from mastermind_tools.solver import progress


@pytest.fixture(autouse=True)
def plain_surroundings(tmp_path, monkeypatch):
    """Each test has a folder of its own, and output that neither load nor settings change."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(progress, "PATIENCE_SECONDS", float("inf"))
    for setting in ("FORCE_COLOR", "TTY_COMPATIBLE", "NO_COLOR"):
        monkeypatch.delenv(setting, raising=False)


@pytest.fixture
def run():
    """Run `mastermind`, check its exit status and return what it printed."""

    def run(*arguments, typed=None, status=0):
        result = CliRunner().invoke(main, arguments, input=typed, catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result.output

    return run


@pytest.fixture
def solve(run):
    def solve(*arguments, **how):
        *_notes, result = run("solve", "--json", *arguments, **how).splitlines()
        return json.loads(result)

    return solve


@pytest.fixture
def lock():
    return ["738=0,0", "380=0,1", "206=0,2", "682=1,0", "614=0,1"]


@pytest.fixture
def module(virtual_backend):
    """Switch on a virtual module with these settings, and wait until it is up."""
    with ExitStack() as boards:

        def module(**settings):
            config = json.dumps({"controls": "led-keys"} | settings).encode()
            board = boards.enter_context(virtual_backend(Build(config, seed=1)))
            board.wait(500)
            return board

        yield module
