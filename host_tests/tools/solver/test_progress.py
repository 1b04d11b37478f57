import json
import sys

from click.testing import CliRunner

from mastermind_tools.cli import main
from mastermind_tools.solver import progress


def test_quick_work_is_silent(capsys):
    assert list(progress.track(range(8), "Counting")) == list(range(8))
    assert capsys.readouterr() == ("", "")


def test_a_pipe_gets_no_bar(capsys, monkeypatch):
    monkeypatch.setattr(progress, "PATIENCE_SECONDS", 2.5)
    monkeypatch.setattr(progress, "monotonic", iter(range(99)).__next__)
    assert list(progress.track(range(8), "Counting")) == list(range(8))
    assert capsys.readouterr() == ("", "")


def test_a_terminal_gets_a_bar(capsys, monkeypatch):
    monkeypatch.setattr(progress, "PATIENCE_SECONDS", -1)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    monkeypatch.setenv("TERM", "xterm")
    assert list(progress.track(range(8), "Counting")) == list(range(8))
    assert "━" in capsys.readouterr().err


def test_each_long_job_of_solve_is_tracked(monkeypatch):
    monkeypatch.setattr(progress, "PATIENCE_SECONDS", -1)
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm")
    arguments = ["solve", "682=1,0", "--next", "entropy", "--reliability", "0.9", "--json"]
    result = CliRunner().invoke(main, arguments)
    assert json.loads(result.stdout)["count"] == 192
    for label in ("Filtering codes", "Rating guesses", "Weighing codes", "Writing codes"):
        assert label in result.stderr
